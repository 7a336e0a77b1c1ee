"""Uses a model as a judge, and stores its verdicts on arrival, like answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from clinsuite.catalog.base import Message
from clinsuite.catalog.hashing import digest
from clinsuite.judges.grades import JudgeInfo
from clinsuite.judges.question import NoVerdict
from clinsuite.judges.replies import Reply
from clinsuite.runners.caller import Caller, CallFailed
from clinsuite.store.calls import Calls


@dataclass(frozen=True)
class StoredJudge:
    info: JudgeInfo
    caller: Caller
    calls: Calls
    cache_scope: str = ""
    """The answer's key, so that two repeats with the same text are still judged one by one."""
    scope: str = ""
    """What the verdicts are deleted with, if not the answer of `cache_scope`."""

    async def ask(
        self, messages: list[Message], schema: dict[str, Any], accept: Callable[[Reply], object]
    ) -> Reply:
        key = digest("verdict", self.info.key, messages, self.cache_scope)
        if reply := self.calls.reply(key):
            return reply
        try:
            reply = await self.caller.call(messages, schema, lambda r: r.withheld or accept(r))
        except CallFailed as failure:
            raise NoVerdict(str(failure), failure.usage, failure.unreachable) from None
        if reply.withheld:
            cause = "the judge's provider withheld the verdict"
            raise NoVerdict(cause, reply.usage, unreachable=True)
        return self.calls.add(key, messages, reply, scope=self.scope or self.cache_scope)
