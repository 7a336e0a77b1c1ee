"""A model as a judge. Its verdicts are stored on arrival, like answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.catalog.hashing import digest
from clinsuite.judges.core import NoVerdict, Reply
from clinsuite.judges.grades import JudgeInfo
from clinsuite.runners.caller import Caller, CallFailed
from clinsuite.store.store import Store


@dataclass(frozen=True)
class StoredJudge:
    info: JudgeInfo
    caller: Caller
    store: Store
    cache_scope: str = ""
    """Two repeats with the same text are still judged one by one."""

    async def ask(
        self, messages: list[Message], schema: dict[str, Any], accept: Callable[[Reply], object]
    ) -> Reply:
        key = digest("verdict", self.info.key, messages, self.cache_scope)
        if reply := self.store.reply(key):
            return reply
        try:
            reply = await self.caller.call(messages, schema, lambda r: r.withheld or accept(r))
        except CallFailed as failure:
            raise NoVerdict(str(failure), failure.usage, failure.unreachable) from None
        if reply.withheld:
            cause = "the judge's provider withheld the verdict"
            raise NoVerdict(cause, reply.usage, unreachable=True)
        return self.store.add_reply(key, reply)
