"""The results store. Every write is committed before it returns."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic_core import PydanticSerializationError

from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.graders import rubric_hash
from clinsuite.judges.grades import SCORES, Grade, Usage
from clinsuite.judges.protocols import Reply
from clinsuite.judges.rubric.ceiling import label_counts
from clinsuite.runners.contestants import titled
from clinsuite.runners.database import connect, store_error
from clinsuite.runners.records import Contestant, Override, Run, Stale
from clinsuite.validators.cleaning import storable

_REPLY = "text, reasoning, truncated, calls, input_tokens, output_tokens, seconds, cost"
_RUN_IS = "case_id = ? AND request_hash = ? AND contestant = ? AND repeat = ?"


class Slot(NamedTuple):
    """Where one run is stored."""

    case_id: str
    request_hash: str
    contestant: int
    repeat: int

    @classmethod
    def of(cls, case: Case, contestant: int, repeat: int) -> "Slot":
        return cls(case.id, case.request_hash, contestant, repeat)


class SlotState(NamedTuple):
    answer_key: str | None = None
    grade_key: str | None = None


class Store:
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self._database = database
        self.path = path

    @classmethod
    def open(cls, path: Path, create: bool = True) -> Self:
        """Without `create`, a file that is absent reads as an empty store."""
        return cls(connect(path, create), path)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All reads inside see one state, whatever another process writes meanwhile."""
        with self._transaction("DEFERRED"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All writes inside are kept together, or none is."""
        with self._transaction("IMMEDIATE"):
            yield

    def contestants(self) -> list[Contestant]:
        """Those with runs, by title.

        Settings that never gave an answer, such as a mistyped URL, are left out once the same
        name has been run with others.
        """
        answered = dict(self._rows("SELECT contestant, count(answer_key) FROM runs GROUP BY 1"))
        by_name = defaultdict(list)
        for id, name, key, settings in self._rows(
            "SELECT id, name, key, settings FROM contestants ORDER BY last_use DESC"
        ):
            if answered.get(id) or (id in answered and name not in by_name):
                by_name[name].append({"id": id, "name": name, "key": key, **json.loads(settings)})
        return titled(by_name.values())

    def runs(self, cases: Iterable[Case]) -> Iterator[Run]:
        """The runs of each case's current prompt: case by case, then by contestant and repeat."""
        contestants = {contestant.id: contestant for contestant in self.contestants()}
        for case in cases:
            rubric = None
            for id, repeat, key, error, graded_under, grade, *rest in self._rows(
                "SELECT contestant, repeat, runs.answer_key, error, rubric_hash, grade, "
                f"label, reason, author, received_at, version, {_REPLY} FROM runs "
                "LEFT JOIN replies ON replies.key = runs.answer_key "
                "LEFT JOIN grades ON grades.key = grade_key "
                "LEFT JOIN overrides USING (case_id, answer_key) "
                "WHERE case_id = ? AND request_hash = ? ORDER BY contestant, repeat",
                (case.id, case.request_hash),
            ):
                if id not in contestants:
                    continue
                if key is None:
                    yield Run(case.id, contestants[id], repeat, "call_failed", error=error)
                    continue
                rubric = rubric or rubric_hash(case)
                current = Grade.model_validate_json(grade) if graded_under == rubric else None
                override = Override(*rest[:3]) if rest[0] and current else None
                final = _overruled(current, override) if current and override else current
                yield Run(
                    case.id,
                    contestants[id],
                    repeat,
                    final.status if final else "awaiting_judge",
                    answer_key=key,
                    answer=_reply(*rest[5:]),
                    answered_at=rest[3],
                    version=rest[4],
                    grade=final,
                    override=override,
                    overruled=current.label if current and override else None,
                )

    def stale(self, catalog: Catalog) -> list[Stale]:
        contestants = {contestant.id: contestant for contestant in self.contestants()}
        counts: dict[tuple[str, int, Any], int] = defaultdict(int)
        for case_id, id, request, rubric, count in self._rows(
            "SELECT case_id, contestant, request_hash, rubric_hash, count(*) FROM runs "
            "LEFT JOIN grades ON grades.key = grade_key WHERE answer_key IS NOT NULL "
            "GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4"
        ):
            case = catalog.cases.get(case_id)
            if case is None:
                counts[case_id, id, "case_removed"] += count
            elif request != case.request_hash:
                counts[case_id, id, "prompt_changed"] += count
            elif rubric and rubric != rubric_hash(case):
                counts[case_id, id, "rubric_changed"] += count
        return [
            Stale(case_id, contestants[id], cause, count)
            for (case_id, id, cause), count in counts.items()
            if id in contestants
        ]

    def state(self, slot: Slot) -> SlotState:
        row = self._row(f"SELECT answer_key, grade_key FROM runs WHERE {_RUN_IS}", slot)
        return SlotState(*row or ())

    def answered_repeats(self, case: Case, contestant: int) -> list[int]:
        rows = self._rows(
            "SELECT repeat FROM runs WHERE case_id = ? AND request_hash = ? AND contestant = ? "
            "AND answer_key IS NOT NULL",
            (case.id, case.request_hash, contestant),
        )
        return [repeat for (repeat,) in rows]

    def contestant_id(self, name: str, key: str) -> int | None:
        row = self._row("SELECT id FROM contestants WHERE name = ? AND key = ?", (name, key))
        return row[0] if row else None

    def reply(self, key: str) -> Reply | None:
        row = self._row(f"SELECT {_REPLY} FROM replies WHERE key = ?", (key,))
        return _reply(*row) if row else None

    def grade_status(self, key: str) -> str | None:
        row = self._row("SELECT status FROM grades WHERE key = ?", (key,))
        return row[0] if row else None

    def exam(self, key: str) -> Any:
        row = self._row("SELECT result FROM exams WHERE key = ?", (key,))
        return json.loads(row[0]) if row else None

    def add_contestant(
        self,
        name: str,
        key: str,
        model: str = "",
        endpoint: str = "",
        sampling: Mapping[str, object] | None = None,
        track: str | None = None,
        billion_parameters: float | None = None,
    ) -> int:
        """Returns its id, which is the same for the same name and key."""
        settings = {
            "model": model or name,
            "endpoint": endpoint,
            "sampling": sampling or {},
            "track": track,
            "billion_parameters": billion_parameters,
        }
        with self.writing():
            self._row(
                "INSERT INTO contestants (name, key, settings, last_use) "
                "VALUES (?, ?, ?, (SELECT coalesce(max(last_use), 0) + 1 FROM contestants)) "
                "ON CONFLICT (name, key) DO UPDATE "
                "SET settings = excluded.settings, last_use = excluded.last_use",
                (name, key, json.dumps(settings, sort_keys=True)),
            )
            id = self.contestant_id(name, key)
        assert id is not None
        return id

    def add_reply(self, key: str, reply: Reply) -> Reply:
        """Returns the stored reply: another process may have been first."""
        usage = reply.usage
        text, reasoning = storable(reply.text), storable(reply.reasoning)
        fields = (
            *(text, reasoning, reply.truncated, usage.calls),
            *(usage.input_tokens, usage.output_tokens, usage.seconds, usage.cost),
        )
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self.writing():
            if first := self.reply(key):
                return first
            self._row(
                f"INSERT INTO replies (key, {_REPLY}, received_at, version) VALUES "
                "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (key, *fields, now, _release()),
            )
        return Reply(text, reasoning, reply.truncated, usage)

    def add_answer(self, slot: Slot, key: str, reply: Reply) -> Reply:
        """Returns the stored answer: another process may have been first."""
        with self.writing():
            self._row(
                "INSERT INTO runs (case_id, request_hash, contestant, repeat, answer_key) "
                "VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE "
                "SET answer_key = ?5, error = '', grade_key = NULL WHERE answer_key IS NOT ?5",
                (*slot, key),
            )
            return self.add_reply(key, reply)

    def add_failure(self, slot: Slot, error: str) -> None:
        self._row(
            "INSERT INTO runs (case_id, request_hash, contestant, repeat, error) "
            "VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET error = excluded.error "
            "WHERE answer_key IS NULL",
            (*slot, storable(error)),
        )

    def add_grade(self, slot: Slot, key: str, rubric_hash: str, grade: Grade) -> None:
        # A panel's grade with a vote missing is made again by the next run, like a judge error.
        status = "judge_error" if any(vote.error for vote in grade.votes) else grade.status
        with self.writing():
            self._row(
                "INSERT INTO grades VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET status = excluded.status, grade = excluded.grade",
                (key, rubric_hash, status, _grade_json(grade)),
            )
            self.use_grade(slot, key)

    def use_grade(self, slot: Slot, key: str) -> None:
        self._row(f"UPDATE runs SET grade_key = ? WHERE {_RUN_IS}", (key, *slot))

    def add_exam(self, key: str, result: object) -> None:
        self._row("INSERT OR REPLACE INTO exams VALUES (?, ?)", (key, json.dumps(result)))

    def set_override(self, case_id: str, answer_key: str, override: Override | None) -> None:
        if override is None:
            self._row(
                "DELETE FROM overrides WHERE case_id = ? AND answer_key = ?", (case_id, answer_key)
            )
        else:
            self._row(
                "INSERT OR REPLACE INTO overrides VALUES (?, ?, ?, ?, ?)",
                (case_id, answer_key, override.label, override.reason, override.author),
            )

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[None]:
        if self._database.in_transaction:
            yield
            return
        try:
            with self._database:
                self._database.execute(f"BEGIN {mode}")
                yield
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None

    def _rows(self, statement: str, values: tuple[Any, ...] = ()) -> Iterator[Any]:
        try:
            # `yield from` would close the cursor, which fails once the store is closed.
            for row in self._database.execute(statement, values):  # noqa: UP028
                yield row
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None

    def _row(self, statement: str, values: tuple[Any, ...]) -> Any:
        try:
            return self._database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None


@cache
def _release() -> str:
    from importlib.metadata import version

    return version("clinsuite")


def _reply(text: str, reasoning: str, truncated: int, *usage: Any) -> Reply:
    return Reply(text, reasoning, bool(truncated), Usage(*usage))


def _grade_json(grade: Grade) -> str:
    try:
        return grade.model_dump_json(exclude_defaults=True)
    except PydanticSerializationError:
        # JSON escapes in an answer or a verdict can spell lone surrogates.
        return storable(json.dumps(grade.model_dump(exclude_defaults=True), ensure_ascii=False))


def _overruled(grade: Grade, override: Override) -> Grade:
    label = override.label
    changes = {"label": label, "score": SCORES[label], "counts": label_counts(label)}
    return grade.model_copy(update={"status": "graded", **changes})
