"""Deletes runs with all that belongs to them, and keeps what other runs share."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from clinsuite.judges.core import Attempt
from clinsuite.judges.replies import content_of
from clinsuite.store.calls import Calls, run_scope
from clinsuite.store.migrations import FORMAT_1_SCOPE
from clinsuite.store.sql import Sql

_ASKED_IS = "case_id = ? AND request_hash = ? AND contestant = ?"
_DELETE_REVIEWS = """
    DELETE FROM reviews WHERE answer_key = ?1 AND NOT EXISTS (
        SELECT 1 FROM temp.kept WHERE kept.answer_key = ?1
        AND (kept.case_id = reviews.case_id OR kept.rubric_hash = reviews.rubric_hash)
    )
"""
# The row stays, so that a command which still runs never finds its id given to another.
_FORGET_CONTESTANT = """
    UPDATE contestants SET name = '', key = 'deleted ' || id, tag = '', settings = '{}' WHERE id = ?
"""


class Group(NamedTuple):
    """Names the runs that one served model made of one request, whatever their repeat."""

    case_id: str
    request_hash: str
    contestant: int
    served: str | None
    """None stands for the runs without an answer, and for those that were only planned."""


class Count(NamedTuple):
    runs: int
    reviews: int


class Deleter:
    def __init__(self, sql: Sql) -> None:
        self._sql, self._calls = sql, Calls(sql)

    def groups(self) -> dict[Group, Count]:
        """Return all that can be deleted."""
        plans = self._sql.rows("SELECT case_id, request_hash, contestant, NULL FROM plans")
        groups = {Group(*row): Count(0, 0) for row in plans}
        for *group, runs, reviews in self._sql.rows(
            "SELECT case_id, request_hash, contestant, "
            "CASE WHEN answer_key IS NOT NULL THEN served_model END, count(*), "
            "sum(EXISTS (SELECT 1 FROM reviews "
            "WHERE reviews.answer_key = runs.answer_key AND reviews.case_id = runs.case_id)) "
            "FROM runs GROUP BY 1, 2, 3, 4"
        ):
            groups[Group(*group)] = Count(runs, reviews)
        return groups

    def names(self) -> dict[int, list[str]]:
        """Return each contestant's names, the latest first, even if no report shows it."""
        names = defaultdict(list)
        for id, name in self._sql.rows(
            "SELECT contestant, names.name FROM names JOIN contestants ON id = contestant "
            "ORDER BY names.name != contestants.name"
        ):
            names[id].append(name)
        return names

    def delete(self, groups: Collection[Group], requests: Collection[str] = ()) -> int:
        """Delete the groups, and return the number of their answers that other runs still have.

        Calibrations lose their calls about a deleted answer, and about any of the `requests`.
        """
        self._sql.execute("PRAGMA secure_delete = ON")
        with self._sql.transaction():
            answers: dict[str, set[str]] = defaultdict(set)
            for group in groups:
                answers[group.request_hash].update(self._delete_runs(group))
            keys = {key for own in answers.values() for key in own}
            self._delete_reviews(keys)
            kept = {key for (key,) in self._sql.rows("SELECT DISTINCT answer_key FROM runs")}
            scopes = dict(self._sql.rows("SELECT key, scope FROM calls"))
            calls = keys - kept | self._own_calls(groups, scopes)
            calls |= self._calibration_calls(answers, requests, scopes)
            if any(scopes.get(key) == FORMAT_1_SCOPE for key in calls):
                # Any of them may quote a deleted answer. The grades hold the other runs' verdicts.
                calls |= {key for key, scope in scopes.items() if scope == FORMAT_1_SCOPE}
            calls -= kept
            calls |= {key for key, scope in scopes.items() if scope in calls}
            for table, column in (("calls", "key"), ("reviews", "answer_key")):
                statement = f"DELETE FROM {table} WHERE {column} = ?"
                self._sql.execute_each(statement, ((key,) for key in calls))
            self._sql.execute(
                "DELETE FROM sample "
                "WHERE NOT EXISTS (SELECT 1 FROM runs WHERE runs.answer_key = sample.answer_key)"
            )
            self._delete_unused_messages()
            for contestant in {group.contestant for group in groups}:
                self._update_contestant(contestant)
            self._sql.execute_each(
                "DELETE FROM guides WHERE case_id = ?1 "
                "AND NOT EXISTS (SELECT 1 FROM runs WHERE case_id = ?1) "
                "AND NOT EXISTS (SELECT 1 FROM plans WHERE case_id = ?1)",
                {(group.case_id,) for group in groups},
            )
        return len(keys & kept)

    def scrub(self) -> bool:
        """Remove deleted text from the file, and return whether it has left the log too."""
        return self._sql.scrub()

    def _delete_runs(self, group: Group) -> list[str]:
        """Return the keys of the deleted runs' answers."""
        where = f"{_ASKED_IS} AND (answer_key IS NULL OR served_model = ?)"
        runs = list(self._sql.rows(f"SELECT id, answer_key FROM runs WHERE {where}", group))
        for table, column in (("violations", "run"), ("grades", "run"), ("runs", "id")):
            statement = f"DELETE FROM {table} WHERE {column} = ?"
            self._sql.execute_each(statement, ((id,) for id, _ in runs))
        self._sql.execute(f"DELETE FROM plans WHERE {_ASKED_IS}", group[:3])
        return [key for _, key in runs if key]

    def _delete_reviews(self, answers: Iterable[str]) -> None:
        self._sql.execute(
            "CREATE TEMP TABLE kept AS SELECT answer_key, case_id, rubric_hash "
            "FROM runs LEFT JOIN grades ON run = id "
            "WHERE answer_key IN (SELECT answer_key FROM reviews)"
        )
        self._sql.execute("CREATE INDEX temp.kept_by_answer ON kept (answer_key)")
        self._sql.execute_each(_DELETE_REVIEWS, ((key,) for key in answers))
        self._sql.execute("DROP TABLE temp.kept")

    def _own_calls(self, groups: Iterable[Group], scopes: dict[str, str]) -> set[str]:
        """Return the calls that led to the deleted runs, or to runs that were never finished."""
        asked = {run_scope(g.request_hash, g.contestant).rpartition(" ")[0] for g in groups}
        runs = self._sql.rows("SELECT request_hash, contestant, repeat FROM runs")
        kept = {run_scope(*run) for run in runs}
        return {
            key
            for key, scope in scopes.items()
            if scope.rpartition(" ")[0] in asked and scope not in kept
        }

    def _calibration_calls(
        self, answers: dict[str, set[str]], requests: Collection[str], scopes: dict[str, str]
    ) -> set[str]:
        whole = set(map(run_scope, requests))
        by_scope = {run_scope(request): keys for request, keys in answers.items()}
        return {
            key
            for key, scope in scopes.items()
            if scope in whole or (scope in by_scope and self._quotes(key, by_scope[scope]))
        }

    def _quotes(self, call: str, answers: Iterable[str]) -> bool:
        (request,) = self._sql.row("SELECT request FROM calls WHERE key = ?", (call,))
        sent = "\n".join(map(content_of, self._calls.messages(request, {})))
        replies = filter(None, map(self._calls.reply, answers))
        texts = (Attempt.of(reply).answer.strip() for reply in replies)
        return any(text and text in sent for text in texts)

    def _delete_unused_messages(self) -> None:
        used = set(self._used_messages())
        unused = [row for row in self._sql.rows("SELECT key FROM messages") if row[0] not in used]
        self._sql.execute_each("DELETE FROM messages WHERE key = ?", unused)

    def _used_messages(self) -> Iterator[str]:
        for (keys,) in self._sql.rows(
            "SELECT request FROM calls UNION ALL SELECT reply FROM calls "
            "UNION ALL SELECT messages FROM runs"
        ):
            yield from (keys or "").split()

    def _update_contestant(self, id: int) -> None:
        self._sql.execute("DELETE FROM served WHERE contestant = ?", (id,))
        self._sql.execute(
            "INSERT INTO served SELECT contestant, served_model, max(id) FROM runs "
            "WHERE contestant = ? AND answer_key IS NOT NULL GROUP BY 2",
            (id,),
        )
        if not self._sql.row(
            "SELECT 1 FROM runs WHERE contestant = ?1 "
            "UNION ALL SELECT 1 FROM plans WHERE contestant = ?1 LIMIT 1",
            (id,),
        ):
            self._sql.execute("DELETE FROM names WHERE contestant = ?", (id,))
            self._sql.execute(_FORGET_CONTESTANT, (id,))
