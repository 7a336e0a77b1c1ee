"""The results store. Every write is committed before it returns."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from clinsuite.catalog.cases import Case
from clinsuite.catalog.hashing import digest
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import Reply, Served, kind_of, rubric_hash
from clinsuite.judges.grades import Grade, JudgeInfo, Usage
from clinsuite.store.contestants import Roster
from clinsuite.store.database import connect, damaged, store_error
from clinsuite.store.records import Contestant, Missing, Override, Review, Run, Stale, Status
from clinsuite.validators.cleaning import storable
from clinsuite.validators.reasoning import split_reasoning

_REPLY = (
    "text, reasoning, truncated, withheld, calls, input_tokens, output_tokens, seconds, cost, "
    "replies.served_model, served_fingerprint, served_file, served_revision"
)
_RUN = "case_id, request_hash, contestant, repeat"
_RUN_IS = "case_id = ? AND request_hash = ? AND contestant = ? AND repeat = ?"
_COPY_RUN = """
    INSERT OR IGNORE INTO runs
    SELECT NULL, :new, request_hash, contestant, repeat, answer_key, served_model, error
    FROM runs WHERE id = :run
"""
_COPY_GRADE = """
    INSERT INTO grades
    SELECT :copy, rubric_hash, fingerprint, panel, state, grade FROM grades WHERE run = :run
"""
_COPY_REVIEWS = """
    INSERT INTO reviews
    SELECT NULL, :new, answer_key, rubric_hash, label, reason, author, source, stored_at
    FROM reviews WHERE case_id = :old AND answer_key = :answer ORDER BY id
"""


class RunId(NamedTuple):
    """Where one run is stored."""

    case_id: str
    request_hash: str
    contestant: int
    repeat: int

    @classmethod
    def of(cls, case: Case, contestant: int, repeat: int) -> "RunId":
        return cls(case.id, case.request_hash, contestant, repeat)


GradeState = Literal["graded", "vote_missing", "judge_error", "awaiting_judge"]
"""A grade's status, but that a panel's grade which lacks a vote is `vote_missing`."""


class Basis(NamedTuple):
    """What a grade was made from, beside the answer."""

    rubric_hash: str
    fingerprint: str
    """Of the code and the settings that graded."""


class RunState(NamedTuple):
    answer_key: str | None = None
    error: str = ""
    basis: Basis | None = None
    panel: str = ""
    """The hash of the judges that voted, or empty."""
    grade: GradeState | None = None


def grade_state(grade: Grade) -> GradeState:
    lacks_vote = grade.status == "graded" and any(vote.error for vote in grade.votes)
    return "vote_missing" if lacks_vote else grade.status


def panel_hash(judges: Iterable[JudgeInfo]) -> str:
    members = sorted((judge.key, judge.name, judge.exam) for judge in judges)
    return digest(members)[:24] if members else ""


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
        """Return those that have runs, by title."""
        return self._roster().contestants

    def runs(self, cases: Iterable[Case]) -> Iterator[Run]:
        """Yield the runs of each case's current prompt: by case, contestant and repeat."""
        roster = self._roster()
        for case in cases:
            rubric = None
            for id, repeat, key, error, graded_under, grade, reviewed, *rest in self._rows(
                "SELECT contestant, repeat, answer_key, error, rubric_hash, grade, "
                "EXISTS (SELECT 1 FROM reviews WHERE reviews.answer_key = runs.answer_key), "
                f"received_at, version, {_REPLY} FROM runs "
                "LEFT JOIN replies ON replies.key = answer_key LEFT JOIN grades ON run = id "
                "WHERE case_id = ? AND request_hash = ? ORDER BY contestant, repeat",
                (case.id, case.request_hash),
            ):
                answer = _reply(*rest[2:]) if key else None
                if not (contestant := roster.find(id, answer.served.model if answer else None)):
                    continue
                if answer is None:
                    yield Run(case.id, contestant, repeat, "call_failed", error=error)
                    continue
                rubric = rubric or rubric_hash(case)
                current = self._parsed(grade) if graded_under == rubric and not error else None
                status = current.status if current else "awaiting_judge"
                shown: Status = "check_failed" if error else status
                when, release = rest[:2]
                run = Run(
                    case.id, contestant, repeat, shown, key, answer, when, release, error, current
                )
                history = self.reviews(case, key) if reviewed else ()
                yield _reviewed(case, run, history[-1], rubric) if history else run

    def missing(self, cases: Iterable[Case]) -> Iterator[Missing]:
        roster = self._roster()
        for case in cases:
            for id, count in self._rows(
                "SELECT contestant, repeats - (SELECT count(*) FROM runs "
                "WHERE case_id = ?1 AND request_hash = ?2 AND runs.contestant = plans.contestant "
                "AND repeat <= repeats) FROM plans WHERE case_id = ?1 AND request_hash = ?2",
                (case.id, case.request_hash),
            ):
                if count and (contestant := roster.find(id)):
                    yield Missing(case.id, contestant, count)

    def stale(self, catalog: Catalog) -> list[Stale]:
        roster = self._roster()
        # The runs of a renamed case live on under its new id.
        requests = {case.request_hash for case in catalog.cases.values()}
        counts: dict[tuple[str, Contestant, Any], int] = defaultdict(int)
        for case_id, id, served, request, rubric, count in self._rows(
            "SELECT case_id, contestant, served_model, request_hash, rubric_hash, count(*) "
            "FROM runs LEFT JOIN grades ON run = id WHERE answer_key IS NOT NULL "
            "GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5"
        ):
            case, contestant = catalog.cases.get(case_id), roster.find(id, served)
            if contestant is None or (case is None and request in requests):
                continue
            if case is None:
                counts[case_id, contestant, "case_removed"] += count
            elif request != case.request_hash:
                counts[case_id, contestant, "prompt_changed"] += count
            elif rubric and rubric != rubric_hash(case):
                counts[case_id, contestant, "rubric_changed"] += count
        return [Stale(*entry, count) for entry, count in counts.items()]

    def reviews(self, case: Case, answer_key: str) -> list[Review]:
        """Return the history of an answer's overrides, the one in force last."""
        rows = self._rows(
            "SELECT id, label, reason, author, rubric_hash, source FROM reviews "
            "WHERE answer_key = ? AND (case_id = ? OR rubric_hash = ?) ORDER BY id",
            (answer_key, case.id, rubric_hash(case)),
        )
        return [
            Review(id, Override(label, reason, author) if label else None, *rest)
            for id, label, reason, author, *rest in rows
        ]

    def state(self, run_id: RunId) -> RunState:
        row = self._row(
            "SELECT answer_key, error, rubric_hash, fingerprint, panel, state FROM runs "
            f"LEFT JOIN grades ON run = id WHERE {_RUN_IS}",
            run_id,
        )
        if row is None or row[2] is None:
            return RunState(*(row or ())[:2])
        return RunState(row[0], row[1], Basis(*row[2:4]), *row[4:])

    def grade(self, run_id: RunId, rubric_hash: str) -> Grade | None:
        """Return the run's grade, if it was given under these criteria."""
        row = self._row(
            f"SELECT grade FROM runs JOIN grades ON run = id WHERE {_RUN_IS} AND rubric_hash = ?",
            (*run_id, rubric_hash),
        )
        return self._parsed(row[0]) if row else None

    def outdated(self, case: Case, basis: Basis) -> list[tuple[RunId, str]]:
        """Return the answers, with their keys, that have no grade on this basis."""
        rows = self._rows(
            "SELECT contestant, repeat, answer_key FROM runs LEFT JOIN grades ON run = id "
            "WHERE case_id = ? AND request_hash = ? AND answer_key IS NOT NULL AND error = '' "
            "AND (rubric_hash IS NOT ? OR fingerprint IS NOT ?)",
            (case.id, case.request_hash, *basis),
        )
        return [(RunId.of(case, id, repeat), key) for id, repeat, key in rows]

    def reply_count(self) -> int:
        return int(self._row("SELECT count(*) FROM replies", ())[0])

    def case_ids(self) -> list[str]:
        """Return the ids of the cases that have runs, or were to have some."""
        rows = self._rows("SELECT case_id FROM runs UNION SELECT case_id FROM plans")
        return [id for (id,) in rows]

    def requests(self) -> list[tuple[str, str]]:
        """Return each case id and request hash that has runs."""
        return list(self._rows("SELECT DISTINCT case_id, request_hash FROM runs"))

    def contestants_of(self, cases: Iterable[Case]) -> set[int]:
        """Return the ids of those that were asked any of these cases, or were to be."""
        return {
            id
            for case in cases
            for (id,) in self._rows(
                "SELECT contestant FROM runs WHERE case_id = ?1 AND request_hash = ?2 UNION "
                "SELECT contestant FROM plans WHERE case_id = ?1 AND request_hash = ?2",
                (case.id, case.request_hash),
            )
        }

    def contestant_id(self, key: str) -> int | None:
        row = self._row("SELECT id FROM contestants WHERE key = ?", (key,))
        return row[0] if row else None

    def answered_repeats(self, case: Case, contestant: int) -> list[int]:
        rows = self._rows(
            "SELECT repeat FROM runs WHERE case_id = ? AND request_hash = ? AND contestant = ? "
            "AND answer_key IS NOT NULL",
            (case.id, case.request_hash, contestant),
        )
        return [repeat for (repeat,) in rows]

    def reply(self, key: str) -> Reply | None:
        row = self._row(f"SELECT {_REPLY} FROM replies WHERE key = ?", (key,))
        return _reply(*row) if row else None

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
        router: bool = False,
    ) -> int:
        """Return its id, which is the same for the same key. It goes by its latest name."""
        settings = {
            "model": model or name,
            "endpoint": endpoint,
            "sampling": sampling or {},
            "track": track,
            "billion_parameters": billion_parameters,
            "router": router,
        }
        with self.writing():
            self._row(
                "INSERT INTO contestants (name, key, settings, last_use) "
                "VALUES (?, ?, ?, (SELECT coalesce(max(last_use), 0) + 1 FROM contestants)) "
                "ON CONFLICT (key) DO UPDATE SET name = excluded.name, "
                "settings = excluded.settings, last_use = excluded.last_use",
                (name, key, json.dumps(settings, sort_keys=True)),
            )
            id = self.contestant_id(key)
            assert id is not None
            self.add_name(id, name)
        return id

    def add_name(self, contestant: int, name: str) -> None:
        self._row("INSERT OR IGNORE INTO names VALUES (?, ?)", (contestant, name))

    def add_plan(self, cases: Iterable[Case], contestant: int, repeats: int) -> None:
        """Note the runs that a command sets out to make, so that none can go missing unseen."""
        with self.writing():
            self._database.executemany(
                "INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?)",
                ((case.id, case.request_hash, contestant, repeats) for case in cases),
            )

    def add_reply(self, key: str, reply: Reply, received_at: str | None = None) -> Reply:
        """Return the stored reply: another process may have been first."""
        reply = replace(reply, text=storable(reply.text), reasoning=storable(reply.reasoning))
        fields = (
            *(key, reply.text, reply.reasoning, reply.truncated, reply.withheld),
            *(*astuple(reply.usage), *map(storable, astuple(reply.served))),
            *(received_at or _now(), _release()),
        )
        with self.writing():
            if first := self.reply(key):
                return first
            self._row(
                f"INSERT INTO replies (key, {_REPLY.replace('replies.', '')}, received_at, "
                f"version) VALUES ({', '.join('?' * len(fields))})",
                fields,
            )
        return reply

    def add_answer(
        self, run_id: RunId, key: str, reply: Reply, received_at: str | None = None
    ) -> Reply:
        """Return the stored answer: another process may have been first."""
        with self.writing():
            reply = self.add_reply(key, reply, received_at)
            self._row(
                f"INSERT INTO runs ({_RUN}, answer_key, served_model) VALUES (?, ?, ?, ?, ?, ?) "
                f"ON CONFLICT ({_RUN}) DO UPDATE SET answer_key = excluded.answer_key, "
                "served_model = excluded.served_model, error = '' WHERE answer_key IS NULL",
                (*run_id, key, storable(reply.served.model)),
            )
        return reply

    def add_failure(self, run_id: RunId, error: str) -> None:
        self._row(
            f"INSERT INTO runs ({_RUN}, error) VALUES (?, ?, ?, ?, ?) "
            f"ON CONFLICT ({_RUN}) DO UPDATE SET error = excluded.error WHERE answer_key IS NULL",
            (*run_id, storable(error)),
        )

    def add_check_failure(self, run_id: RunId, error: str) -> None:
        """Leave the answer without a score. Its verdicts are kept for when the check works."""
        self._row(f"UPDATE runs SET error = ? WHERE {_RUN_IS}", (storable(error), *run_id))

    def add_grade(self, run_id: RunId, basis: Basis, grade: Grade) -> None:
        panel = panel_hash(vote.judge for vote in grade.votes)
        with self.writing():
            self._row(f"UPDATE runs SET error = '' WHERE {_RUN_IS} AND error != ''", run_id)
            self._row(
                f"INSERT OR REPLACE INTO grades SELECT id, ?, ?, ?, ?, ? FROM runs WHERE {_RUN_IS}",
                (*basis, panel, grade_state(grade), _grade_json(grade), *run_id),
            )

    def add_review(
        self,
        case: Case,
        answer_key: str,
        override: Override | None,
        source: str = "",
        under: str | None = None,
    ) -> None:
        """Put an override in force, or with None withdraw one. Earlier ones are kept.

        `under` is the hash of the criteria that the reviewer saw, if not the present ones.
        """
        criteria = rubric_hash(case) if under is None else under
        fields = astuple(override) if override else (None, "", "")
        self._row(
            "INSERT INTO reviews VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            (case.id, answer_key, criteria, *fields, source, _now()),
        )

    def follow_rename(self, old_id: str, case: Case) -> None:
        """Give the case the runs of its prompt under another id, with grades and overrides."""
        names = {"old": old_id, "new": case.id, "request": case.request_hash}
        lacking = self._rows(
            "SELECT id, answer_key FROM runs AS old WHERE case_id = :old "
            "AND request_hash = :request AND NOT EXISTS (SELECT 1 FROM runs WHERE case_id = :new "
            "AND request_hash = :request AND contestant = old.contestant AND repeat = old.repeat)",
            names,
        )
        if not (runs := list(lacking)):
            return
        with self.writing():
            for run, answer_key in runs:
                values = {**names, "run": run, "answer": answer_key}
                if (copy := self._database.execute(_COPY_RUN, values)).rowcount:
                    self._row(_COPY_GRADE, {**values, "copy": copy.lastrowid})
                    self._row(_COPY_REVIEWS, values)
            self._row(
                "INSERT OR IGNORE INTO plans SELECT :new, request_hash, contestant, repeats "
                "FROM plans WHERE case_id = :old AND request_hash = :request",
                names,
            )

    def _roster(self) -> Roster:
        served: dict[int, list[str]] = {}
        for id, model, answers in self._rows(
            "SELECT contestant, served_model, count(answer_key) FROM runs "
            "GROUP BY 1, 2 ORDER BY max(id)"
        ):
            served.setdefault(id, []).extend([model] if answers else [])
        names = defaultdict(list)
        for id, name in self._rows("SELECT contestant, name FROM names"):
            names[id].append(name)
        entries = (
            {"id": id, "name": name, "key": key, "names": tuple(names[id]), **json.loads(settings)}
            for id, name, key, settings in self._rows(
                "SELECT id, name, key, settings FROM contestants WHERE id IN "
                "(SELECT contestant FROM plans) OR id IN (SELECT contestant FROM runs) "
                "ORDER BY last_use DESC"
            )
        )
        return Roster(entries, served)

    def _parsed(self, grade: str) -> Grade:
        try:
            return Grade.model_validate_json(grade)
        except ValidationError:
            raise damaged(self.path, "a grade cannot be read") from None

    def add_exam(self, key: str, result: object) -> None:
        self._row("INSERT OR REPLACE INTO exams VALUES (?, ?)", (key, json.dumps(result)))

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

    def _rows(self, statement: str, values: Any = ()) -> Iterator[Any]:
        try:
            # `yield from` would close the cursor, which fails once the store is closed.
            for row in self._database.execute(statement, values):  # noqa: UP028
                yield row
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None

    def _row(self, statement: str, values: Any) -> Any:
        try:
            return self._database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            raise store_error(self.path, error) from None


@cache
def _release() -> str:
    from importlib.metadata import version

    return version("clinsuite")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _reply(text: str, reasoning: str, truncated: int, withheld: int, *rest: Any) -> Reply:
    usage, served = Usage(*rest[:5]), Served(*rest[5:])
    # An earlier release stored the reasoning of formats that it did not know as part of the text.
    more, text = split_reasoning(text, is_split=bool(reasoning))
    reasoning = "\n\n".join(filter(None, [reasoning, more]))
    return Reply(text, reasoning, bool(truncated), usage, bool(withheld), served)


def _grade_json(grade: Grade) -> str:
    try:
        return grade.model_dump_json(exclude_defaults=True)
    except PydanticSerializationError:
        # JSON escapes in an answer or a verdict can spell lone surrogates.
        return storable(json.dumps(grade.model_dump(exclude_defaults=True), ensure_ascii=False))


def _reviewed(case: Case, run: Run, review: Review, rubric_hash: str) -> Run:
    override = review.override
    if override and review.rubric_hash != rubric_hash:
        return replace(run, suspended=override)
    if not (override and run.grade):
        return run
    grade = kind_of(case).with_label(run.grade, override.label)
    return replace(run, status="graded", grade=grade, override=override, overruled=run.grade.label)
