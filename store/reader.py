"""Reads the store. Pages get only this reader, so they cannot write."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache, partial
from typing import Any

from pydantic import ValidationError

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.catalog.loader import Catalog
from clinsuite.judges.core import Attempt, kind_of, rubric_hash
from clinsuite.judges.grades import Grade, Usage
from clinsuite.store.calls import REPLY, Calls
from clinsuite.store.contestants import Roster, stored_fields
from clinsuite.store.database import damaged
from clinsuite.store.records import (
    Contestant,
    Missing,
    Opinion,
    Override,
    Review,
    Run,
    Stale,
    Status,
    StoredModel,
)
from clinsuite.store.sql import Sql
from clinsuite.store.states import Basis, GuideState, Observation, RunId, RunState, valid_inputs

RUN_IS = "case_id = ? AND request_hash = ? AND contestant = ? AND repeat = ?"

Among = Mapping[str, Collection[int]]
"""By case id, the ids of the contestants whose runs are wanted."""
Fingerprint = Callable[[Case], str]

_MAX_KNOWN_MESSAGES = 100
_ATTEMPT = (
    "runs.messages, runs.stop, observed, runs.calls, runs.input_tokens, runs.output_tokens, "
    f"runs.seconds, runs.cost, {REPLY}"
)
_WITH_LAST_CALL = (
    "runs LEFT JOIN calls ON calls.key = answer_key LEFT JOIN messages ON messages.key = reply"
)
_RUNS = (
    "SELECT contestant, repeat, answer_key, error, rubric_hash, fingerprint, grade, "
    "EXISTS (SELECT 1 FROM reviews WHERE reviews.answer_key = runs.answer_key), "
    f"received_at, version, {_ATTEMPT} FROM {_WITH_LAST_CALL} LEFT JOIN grades ON run = id "
)


class RunDeleted(Exception):
    """Another process has deleted the run that this one was working on."""


class StoreReader:
    def __init__(self, sql: Sql) -> None:
        self._sql, self._calls = sql, Calls(sql)
        self.path = sql.path

    def snapshot(self) -> AbstractContextManager[None]:
        """Let all reads inside see one state, whatever another process writes meanwhile."""
        return self._sql.transaction("DEFERRED")

    def contestants(self) -> list[Contestant]:
        """Return the contestants that have runs, sorted by title."""
        return self._roster().contestants

    def version(self) -> tuple[int, int]:
        """Return a value that changes whenever anyone writes to the store."""
        version: tuple[int, int] = self._sql.row(
            "SELECT data_version, total_changes() FROM pragma_data_version"
        )
        return version

    def run_count(self) -> int:
        return int(self._sql.row("SELECT count(*) FROM runs")[0])

    def stamps(self) -> dict[tuple[str, int], int]:
        """Return by case id and contestant id a number that changes with their results."""
        rows = self._sql.rows("SELECT case_id, contestant, stamp FROM stamps")
        return {(case_id, id): stamp for case_id, id, stamp in rows}

    def runs(
        self,
        cases: Iterable[Case],
        among: Among | None = None,
        fingerprint: Fingerprint | None = None,
    ) -> Iterator[Run]:
        """Yield the runs of each case's current prompt: by case, contestant and repeat.

        With `fingerprint`, a grade that has another one is left out.
        """
        roster = self._roster()
        for case in cases:
            rows = self._sql.rows(
                f"{_RUNS} WHERE case_id = ? AND request_hash = ? {_only(among, case.id)} "
                "ORDER BY contestant, repeat",
                (case.id, case.request_hash),
            )
            yield from self._runs_of(case, rows, roster, fingerprint)

    def run(self, case: Case, contestant: int, repeat: int) -> Run | None:
        """Return one run, and read no other."""
        rows = self._sql.rows(f"{_RUNS} WHERE {RUN_IS}", RunId.of(case, contestant, repeat))
        return next(self._runs_of(case, rows, self._roster()), None)

    def picked_runs(
        self, case: Case, picks: Iterable[tuple[int, int]], fingerprint: Fingerprint | None = None
    ) -> Iterator[Run]:
        """Yield the case's runs with these contestant ids and repeats, in this order."""
        statement = f"{_RUNS} WHERE {RUN_IS}"
        rows = (row for pick in picks for row in self._sql.rows(statement, RunId.of(case, *pick)))
        return self._runs_of(case, rows, self._roster(), fingerprint)

    def attempt(self, run_id: RunId) -> Attempt:
        """Return the attempt of a run that has an answer."""
        row = self._sql.row(f"SELECT {_ATTEMPT} FROM {_WITH_LAST_CALL} WHERE {RUN_IS}", run_id)
        if row is None:
            raise RunDeleted
        return self._attempt(row, {})

    def missing(self, cases: Iterable[Case], among: Among | None = None) -> Iterator[Missing]:
        roster = self._roster()
        for case in cases:
            for id, count in self._sql.rows(
                "SELECT contestant, repeats - (SELECT count(*) FROM runs "
                "WHERE case_id = ?1 AND request_hash = ?2 AND runs.contestant = plans.contestant "
                "AND repeat <= repeats) FROM plans WHERE case_id = ?1 AND request_hash = ?2 "
                + _only(among, case.id),
                (case.id, case.request_hash),
            ):
                if count and (contestant := roster.find(id)):
                    yield Missing(case.id, contestant, count)

    def stale(self, catalog: Catalog, among: Among | None = None) -> list[Stale]:
        roster = self._roster()
        # The runs of a renamed case live on under its new id.
        requests = {case.request_hash for case in catalog.cases.values()}
        counts: dict[tuple[str, Contestant, Any], int] = defaultdict(int)
        for case_id in sorted(self.case_ids() if among is None else among):
            case = catalog.cases.get(case_id)
            present = cache(partial(self.rubric_hash, case)) if case else str
            for id, served, request, rubric, count in self._sql.rows(
                "SELECT contestant, served_model, request_hash, rubric_hash, count(*) "
                "FROM runs LEFT JOIN grades ON run = id WHERE answer_key IS NOT NULL "
                f"AND case_id = ? {_only(among, case_id)} GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4",
                (case_id,),
            ):
                contestant = roster.find(id, served)
                if contestant is None or (case is None and request in requests):
                    continue
                if case is None:
                    counts[case_id, contestant, "case_removed"] += count
                elif request != case.request_hash:
                    counts[case_id, contestant, "prompt_changed"] += count
                elif rubric and rubric != present():
                    counts[case_id, contestant, "rubric_changed"] += count
        return [Stale(*entry, count) for entry, count in counts.items()]

    def reviews(self, case: Case, answer_key: str) -> list[Review]:
        """Return the history of an answer's overrides, the one in force last."""
        rows = self._sql.rows(
            "SELECT id, label, reason, author, harmful, rubric_hash, source FROM reviews "
            "WHERE answer_key = ? AND is_override AND (case_id = ? OR rubric_hash = ?) ORDER BY id",
            (answer_key, case.id, self.rubric_hash(case)),
        )
        return [
            Review(id, Override(label, reason, author, _flag(harmful)) if label else None, *rest)
            for id, label, reason, author, harmful, *rest in rows
        ]

    def opinions(self, case: Case, answer_key: str) -> list[Opinion]:
        """Return all that reviewers have said of an answer under the present criteria, in order."""
        found: list[Opinion] = []
        criteria: dict[str, bool] = {}
        for criterion, author, label, harmful, comment, blind, *rest in self._sql.rows(
            "SELECT criterion, author, label, harmful, reason, blind, source, stored_at, id "
            "FROM reviews WHERE answer_key = ? AND NOT is_override AND rubric_hash = ? ORDER BY id",
            (answer_key, self.rubric_hash(case)),
        ):
            if criterion:
                criteria[criterion] = label == "true"
            else:
                criteria = {}
                found.append(
                    Opinion(author, label, bool(harmful), comment, criteria, bool(blind), *rest)
                )
        return found

    def sample(self) -> list[tuple[str, str]]:
        """Return the case id and the key of each answer that reviewers are given, in order."""
        return list(self._sql.rows("SELECT case_id, answer_key FROM sample ORDER BY position"))

    def answers_with_opinions(self) -> list[tuple[str, str]]:
        """Return the case id and the key of each answer that a reviewer has labelled."""
        return list(
            self._sql.rows(
                "SELECT case_id, answer_key FROM reviews WHERE NOT is_override "
                "GROUP BY 1, 2 ORDER BY min(id)"
            )
        )

    def runs_with(self, answer_key: str) -> list[RunId]:
        """Return the runs that have this answer. Cases with the same prompt share their answers."""
        rows = self._sql.rows(
            "SELECT case_id, request_hash, contestant, repeat FROM runs WHERE answer_key = ?",
            (answer_key,),
        )
        return [RunId(*row) for row in rows]

    def labelled_answers(self, case: Case) -> list[tuple[str, int, str | None]]:
        """Return the key, the contestant's id and the grade's own label of each current answer."""
        return list(
            self._sql.rows(
                "SELECT answer_key, contestant, label FROM runs JOIN grades ON run = id "
                "WHERE case_id = ? AND request_hash = ? AND rubric_hash = ? AND error = ''",
                (case.id, case.request_hash, self.rubric_hash(case)),
            )
        )

    def guides(self, case: Case) -> GuideState:
        row = self._sql.row("SELECT hash, tx, problem FROM guides WHERE case_id = ?", (case.id,))
        return GuideState(*row or ())

    def rubric_hash(self, case: Case) -> str:
        """Return the hash of the case's criteria, and of its guides as they were last loaded."""
        return rubric_hash(case, self.guides(case).hash)

    def state(self, run_id: RunId) -> RunState:
        row = self._sql.row(
            "SELECT answer_key, error, inputs, environment, rubric_hash, fingerprint, panel, state "
            f"FROM runs LEFT JOIN grades ON run = id WHERE {RUN_IS}",
            run_id,
        )
        if row is None:
            return RunState()
        basis = None if row[4] is None else Basis(*row[4:6])
        return RunState(row[0], row[1], Observation(*row[2:4]), basis, row[6] or "", row[7])

    def grade(self, run_id: RunId, rubric_hash: str) -> Grade | None:
        """Return the run's grade, if it was given under these criteria."""
        row = self._sql.row(
            f"SELECT grade FROM runs JOIN grades ON run = id WHERE {RUN_IS} AND rubric_hash = ?",
            (*run_id, rubric_hash),
        )
        return self._parsed(row[0]) if row else None

    def outdated(self, case: Case, basis: Basis) -> list[RunId]:
        """Return the runs that have a valid attempt, and no grade on this basis."""
        rows = self._sql.rows(
            "SELECT contestant, repeat FROM runs LEFT JOIN grades ON run = id "
            "WHERE case_id = ? AND request_hash = ? AND answer_key IS NOT NULL AND error = '' "
            "AND inputs IN (?, ?) AND (rubric_hash IS NOT ? OR fingerprint IS NOT ?)",
            (case.id, case.request_hash, *valid_inputs(case), *basis),
        )
        return [RunId.of(case, id, repeat) for id, repeat in rows]

    def case_ids(self) -> list[str]:
        """Return the ids of the cases that have runs, or were to have some."""
        rows = self._sql.rows("SELECT case_id FROM runs UNION SELECT case_id FROM plans")
        return [id for (id,) in rows]

    def requests(self) -> list[tuple[str, str]]:
        """Return each case id and request hash that has runs."""
        return list(self._sql.rows("SELECT DISTINCT case_id, request_hash FROM runs"))

    def contestants_of(self, cases: Iterable[Case]) -> set[int]:
        """Return the ids of the contestants that were asked any of these cases, or were to be."""
        return {
            id
            for case in cases
            for (id,) in self._sql.rows(
                "SELECT contestant FROM runs WHERE case_id = ?1 AND request_hash = ?2 UNION "
                "SELECT contestant FROM plans WHERE case_id = ?1 AND request_hash = ?2",
                (case.id, case.request_hash),
            )
        }

    def contestant_id(self, key: str) -> int | None:
        row = self._sql.row("SELECT id FROM contestants WHERE key = ?", (key,))
        return row[0] if row else None

    def answered_repeats(self, case: Case, contestant: int) -> list[int]:
        rows = self._sql.rows(
            "SELECT repeat FROM runs WHERE case_id = ? AND request_hash = ? AND contestant = ? "
            "AND answer_key IS NOT NULL",
            (case.id, case.request_hash, contestant),
        )
        return [repeat for (repeat,) in rows]

    def most_repeats(self, cases: Iterable[Case], contestant: int) -> int:
        """Return the highest repeat among the contestant's runs of these cases."""
        asked = {(case.id, case.request_hash) for case in cases}
        rows = self._sql.rows(
            "SELECT case_id, request_hash, max(repeat) FROM runs WHERE contestant = ? "
            "GROUP BY 1, 2",
            (contestant,),
        )
        return max((most for id, request, most in rows if (id, request) in asked), default=0)

    def stored_models(self) -> list[StoredModel]:
        """Return each contestant with the number of its runs, stale ones included."""
        roster = self._roster()
        found = {contestant: StoredModel(contestant) for contestant in roster.contestants}
        for id, served, is_failed, runs, last in self._sql.rows(
            "SELECT contestant, runs.served_model, answer_key IS NULL, count(*), max(received_at) "
            "FROM runs LEFT JOIN calls ON calls.key = answer_key GROUP BY 1, 2, 3 ORDER BY 2"
        ):
            if contestant := roster.find(id, None if is_failed else served):
                own = found[contestant]
                found[contestant] = StoredModel(
                    contestant,
                    own.runs + runs,
                    own.failed_calls + runs * is_failed,
                    max(filter(None, [own.last_answer, last]), default=None),
                    (*own.served, served) if served else own.served,
                )
        return list(found.values())

    def has_exams(self) -> bool:
        return bool(self._sql.row("SELECT 1 FROM exams LIMIT 1"))

    def exam(self, key: str) -> Any:
        row = self._sql.row("SELECT result FROM exams WHERE key = ?", (key,))
        return json.loads(row[0]) if row else None

    def _runs_of(
        self,
        case: Case,
        rows: Iterable[Any],
        roster: Roster,
        fingerprint: Fingerprint | None = None,
    ) -> Iterator[Run]:
        rubric, guides = "", GuideState()
        known: dict[str, Message] = {}
        for row in rows:
            id, repeat, key, error, graded_under, code, grade, reviewed, when, release, *rest = row
            attempt = self._attempt(rest, known) if key else None
            if not (contestant := roster.find(id, attempt.served.model if attempt else None)):
                continue
            if not rubric:
                guides = self.guides(case)
                rubric = rubric_hash(case, guides.hash)
            made = partial(
                Run, case.id, contestant, repeat, rubric_hash=rubric, guides_missing=guides.problem
            )
            if attempt is None:
                yield made("call_failed", error=error)
                continue
            fits = graded_under == rubric and not error
            # Without its guides, a case keeps the grades that they last gave.
            outdated = bool(
                fits and fingerprint and not guides.problem and code != fingerprint(case)
            )
            current = self._parsed(grade) if fits and not outdated else None
            waiting: Status = "check_failed" if error else "awaiting_judge"
            status = current.status if current else waiting
            run = made(status, key, attempt, when, release, error, current, outdated=outdated)
            history = self.reviews(case, key) if reviewed else ()
            yield _reviewed(case, run, history[-1], rubric) if history else run

    def _attempt(self, row: Sequence[Any], known: dict[str, Message]) -> Attempt:
        keys, stop, observed = row[:3]
        if row[8] is None:
            raise damaged(self.path, "an answer is lost")
        reply = self._calls.reply_of(row[8:])
        if len(known) > _MAX_KNOWN_MESSAGES:
            known.clear()
        return replace(
            Attempt.of(reply),
            messages=self._calls.messages(keys, known),
            stop=stop,
            observed=observed and self._calls.parsed(observed),
            usage=Usage(*row[3:8]),
        )

    def _roster(self) -> Roster:
        served = defaultdict(list)
        for id, model in self._sql.rows("SELECT contestant, model FROM served ORDER BY last_run"):
            served[id].append(model)
        names = defaultdict(list)
        for id, name in self._sql.rows("SELECT contestant, name FROM names"):
            names[id].append(name)
        entries = (
            {"id": id, "name": name, "key": key, "tag": tag, "names": tuple(names[id])}
            | stored_fields(settings)
            for id, name, key, tag, settings in self._sql.rows(
                "SELECT id, name, key, tag, settings FROM contestants "
                "WHERE EXISTS (SELECT 1 FROM plans WHERE contestant = contestants.id) "
                "OR EXISTS (SELECT 1 FROM runs WHERE contestant = contestants.id) "
                "ORDER BY last_use DESC"
            )
        )
        return Roster(entries, served)

    def _parsed(self, grade: str) -> Grade:
        try:
            return Grade.model_validate_json(grade)
        except ValidationError:
            raise damaged(self.path, "a grade cannot be read") from None


def _only(among: Among | None, case_id: str) -> str:
    if among is None:
        return ""
    return f"AND contestant IN ({', '.join(f'{id:d}' for id in among[case_id])})"


def _flag(value: int | None) -> bool | None:
    return None if value is None else bool(value)


def _reviewed(case: Case, run: Run, review: Review, rubric_hash: str) -> Run:
    override = review.override
    if override and review.rubric_hash != rubric_hash:
        return replace(run, suspended=override)
    if not (override and run.grade):
        return run
    kind = kind_of(case)
    grade = kind.with_label(run.grade, override.label)
    # A harmful answer is wrong, so another label also settles harm that was unknown.
    if override.label != "wrong" and kind.marks_harm(case):
        grade = grade.model_copy(update={"harmful": False})
    # "Not harmful" in a case that marks no harm would only swell the rate's denominator.
    if override.harmful or (override.harmful is False and kind.marks_harm(case)):
        grade = grade.model_copy(update={"harmful": override.harmful})
    return replace(run, status="graded", grade=grade, override=override, overruled=run.grade.label)
