"""Writes to the store. Every write is committed before it returns."""

import json
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import Self

from pydantic_core import PydanticSerializationError

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import Attempt, kind_of
from clinsuite.judges.grades import Grade
from clinsuite.store.calls import Calls, now, usage_columns
from clinsuite.store.database import connect
from clinsuite.store.deleting import Deleter
from clinsuite.store.reader import RUN_IS, RunDeleted, StoreReader
from clinsuite.store.records import Opinion, Override, Variant
from clinsuite.store.sql import Sql
from clinsuite.store.states import Basis, GuideState, Observation, RunId, grade_state, panel_hash
from clinsuite.validators.cleaning import storable, storable_json

_RUN = "case_id, request_hash, contestant, repeat"
_ATTEMPT = (
    "answer_key, served_model, error, messages, stop, observed, inputs, environment, "
    "calls, input_tokens, output_tokens, seconds, cost"
)
_COPY_RUN = f"""
    INSERT OR IGNORE INTO runs ({_RUN}, {_ATTEMPT})
    SELECT :new, request_hash, contestant, repeat, {_ATTEMPT} FROM runs WHERE id = :run
"""
_COPY_DEPENDENT_ROWS = (
    """INSERT INTO grades SELECT :copy, rubric_hash, fingerprint, panel, state, label, score,
        harmful, grade FROM grades WHERE run = :run""",
    "INSERT INTO violations SELECT :copy, criterion FROM violations WHERE run = :run",
    """INSERT INTO reviews SELECT NULL, :new, answer_key, rubric_hash, criterion, label, reason,
        author, is_override, source, stored_at, harmful, blind FROM reviews
        WHERE case_id = :old AND answer_key = :answer ORDER BY id""",
)


class Store(StoreReader):
    @classmethod
    def open(cls, path: Path, create: bool = True) -> Self:
        """Open the store. Without `create`, a file that is absent reads as an empty store."""
        return cls(Sql(connect(path, create), path))

    @property
    def calls(self) -> Calls:
        return self._calls

    @property
    def deleter(self) -> Deleter:
        return Deleter(self._sql)

    def calls_of(self, run_id: RunId) -> Calls:
        """Return the calls, to which nothing can be added once this run is deleted."""
        return Calls(self._sql, partial(self.check_not_deleted, run_id))

    def check_not_deleted(self, run_id: RunId, answer_key: str | None = None) -> None:
        """Raise RunDeleted unless the run is stored or planned, and has its answer if given."""
        is_wanted = self._sql.row(
            "SELECT 1 FROM plans WHERE case_id = ?1 AND request_hash = ?2 AND contestant = ?3 "
            "UNION ALL SELECT 1 FROM runs "
            "WHERE case_id = ?1 AND request_hash = ?2 AND contestant = ?3 AND repeat = ?4 LIMIT 1",
            run_id,
        )
        if not is_wanted or (answer_key and not self._calls.has(answer_key)):
            raise RunDeleted

    def close(self) -> None:
        self._sql.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def writing(self) -> AbstractContextManager[None]:
        """Keep all writes inside together, or none of them."""
        return self._sql.transaction()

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
        *,
        tag: str = "",
        untagged_key: str = "",
        variant: Variant | None = None,
        code: str = "",
        version: str = "",
        tool_calling: str = "native",
    ) -> int:
        """Store the contestant under its latest name, and return its id, which its key fixes."""
        settings = {
            "model": model or name,
            "endpoint": endpoint,
            "sampling": sampling or {},
            "track": track,
            "billion_parameters": billion_parameters,
            "router": router,
            "untagged_key": untagged_key,
            "variant": astuple(variant) if variant else None,
            "code": code,
            "version": version,
            "tool_calling": tool_calling,
        }
        with self.writing():
            self._sql.execute(
                "INSERT INTO contestants (name, key, tag, settings, last_use) "
                "VALUES (?, ?, ?, ?, (SELECT coalesce(max(last_use), 0) + 1 FROM contestants)) "
                "ON CONFLICT (key) DO UPDATE SET name = excluded.name, "
                "settings = excluded.settings, last_use = excluded.last_use",
                (name, key, tag, json.dumps(settings, sort_keys=True)),
            )
            id = self.contestant_id(key)
            assert id is not None
            self.add_name(id, name)
        return id

    def add_name(self, contestant: int, name: str) -> None:
        self._sql.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", (contestant, name))

    def add_plan(self, cases: Iterable[Case], contestant: int, repeats: int) -> None:
        """Note the runs that a command sets out to make, so that none can go missing unseen."""
        self._sql.execute_each(
            "INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?)",
            ((case.id, case.request_hash, contestant, repeats) for case in cases),
        )

    def add_attempt(
        self,
        run_id: RunId,
        answer_key: str,
        attempt: Attempt,
        observation: Observation = Observation(),  # noqa: B008 (a tuple)
    ) -> None:
        """Store the attempt that ends with this stored call. An earlier grade is made again."""
        served = storable(attempt.served.model)
        observed = None if attempt.observed is None else json.dumps(storable_json(attempt.observed))
        with self.writing():
            messages = self._calls.keep(attempt.messages) or None
            values = (answer_key, served, "", messages, attempt.stop, observed, *observation)
            self._sql.execute(
                f"INSERT INTO runs ({_RUN}, {_ATTEMPT}) VALUES ({', '.join('?' * 17)}) "
                f"ON CONFLICT ({_RUN}) DO UPDATE SET "
                + ", ".join(f"{name} = excluded.{name}" for name in _ATTEMPT.split(", ")),
                (*run_id, *values, *usage_columns(attempt.usage)),
            )
            (id,) = self._sql.row(f"SELECT id FROM runs WHERE {RUN_IS}", run_id)
            self._sql.execute("UPDATE grades SET fingerprint = '' WHERE run = ?", (id,))
            self._sql.execute(
                "INSERT INTO served VALUES (?, ?, ?) ON CONFLICT (contestant, model) "
                "DO UPDATE SET last_run = max(last_run, excluded.last_run)",
                (run_id.contestant, served, id),
            )

    def add_failure(self, run_id: RunId, error: str) -> None:
        self._sql.execute(
            f"INSERT INTO runs ({_RUN}, error) VALUES (?, ?, ?, ?, ?) "
            f"ON CONFLICT ({_RUN}) DO UPDATE SET error = excluded.error WHERE answer_key IS NULL",
            (*run_id, storable(error)),
        )

    def add_check_failure(self, run_id: RunId, error: str) -> None:
        """Leave the answer without a score. Its verdicts are kept for when the check works."""
        self._sql.execute(f"UPDATE runs SET error = ? WHERE {RUN_IS}", (storable(error), *run_id))

    def add_grade(self, case: Case, run_id: RunId, basis: Basis, grade: Grade) -> None:
        panel = panel_hash(vote.judge for vote in grade.votes)
        columns = (panel, grade_state(grade), grade.label, grade.score, grade.harmful)
        with self.writing():
            if not (row := self._sql.row(f"SELECT id, error FROM runs WHERE {RUN_IS}", run_id)):
                raise RunDeleted
            id, error = row
            if error:
                self._sql.execute("UPDATE runs SET error = '' WHERE id = ?", (id,))
            self._sql.execute(
                "INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (id, *basis, *columns, _grade_json(grade)),
            )
            self._sql.execute("DELETE FROM violations WHERE run = ?", (id,))
            violated = ((id, criterion) for criterion in kind_of(case).violated(case, grade))
            self._sql.execute_each("INSERT INTO violations VALUES (?, ?)", violated)

    def set_guides(self, case: Case, guides: GuideState) -> None:
        """Note the case's guides. With other content, checks that failed are tried again."""
        if (before := self.guides(case)) == guides:
            return
        with self.writing():
            values = (case.id, *map(storable, guides))
            self._sql.execute("INSERT OR REPLACE INTO guides VALUES (?, ?, ?, ?)", values)
            if before.hash != guides.hash:
                self._sql.execute(
                    "UPDATE runs SET error = '' WHERE case_id = ? AND answer_key IS NOT NULL",
                    (case.id,),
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
        criteria = self.rubric_hash(case) if under is None else under
        fields = astuple(override) if override else (None, "", "", None)
        self._sql.execute(
            "INSERT INTO reviews (case_id, answer_key, rubric_hash, label, reason, author, "
            "harmful, source, stored_at) SELECT ?, key, ?, ?, ?, ?, ?, ?, ? "
            "FROM calls WHERE key = ?",  # Another process may have deleted the answer.
            (case.id, criteria, *fields, source, now(), answer_key),
        )

    def add_opinion(self, case: Case, answer_key: str, opinion: Opinion) -> None:
        """Store a row for the label, and after it one for each criterion. Earlier ones are kept."""
        rows: list[tuple[str, str, str, bool | None]] = [
            ("", opinion.label, storable(opinion.comment), opinion.harmful)
        ]
        rows += [(id, str(applies).lower(), "", None) for id, applies in opinion.criteria.items()]
        shared = (case.id, self.rubric_hash(case), storable(opinion.reviewer), opinion.blind)
        self._sql.execute_each(
            "INSERT INTO reviews (criterion, label, reason, harmful, case_id, rubric_hash, author, "
            "blind, source, stored_at, is_override, answer_key) "
            "SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, key FROM calls WHERE key = ?",
            [(*row, *shared, opinion.source, now(), answer_key) for row in rows],
        )

    def add_to_sample(self, answers: Iterable[tuple[str, str]]) -> None:
        """Append answers, each as its case's id and its key, to those that reviewers are given."""
        self._sql.execute_each("INSERT OR IGNORE INTO sample VALUES (NULL, ?, ?)", answers)

    def follow_rename(self, old_id: str, case: Case) -> None:
        """Give the case the runs of its prompt under another id, with grades and overrides."""
        names = {"old": old_id, "new": case.id, "request": case.request_hash}
        lacking = self._sql.rows(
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
                if (copy := self._sql.execute(_COPY_RUN, values)).rowcount:
                    for statement in _COPY_DEPENDENT_ROWS:
                        self._sql.execute(statement, {**values, "copy": copy.lastrowid})
            self._sql.execute(
                "INSERT OR IGNORE INTO guides SELECT :new, hash, tx, problem FROM guides "
                "WHERE case_id = :old",
                names,
            )
            self._sql.execute(
                "INSERT OR IGNORE INTO plans SELECT :new, request_hash, contestant, repeats "
                "FROM plans WHERE case_id = :old AND request_hash = :request",
                names,
            )

    def add_exam(self, key: str, result: object) -> None:
        self._sql.execute("INSERT OR REPLACE INTO exams VALUES (?, ?)", (key, json.dumps(result)))


def _grade_json(grade: Grade) -> str:
    try:
        return grade.model_dump_json(exclude_defaults=True)
    except PydanticSerializationError:
        # JSON escapes in an answer or a verdict can spell lone surrogates.
        return storable(json.dumps(grade.model_dump(exclude_defaults=True), ensure_ascii=False))
