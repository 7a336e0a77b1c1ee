"""Asks one judge or several, and turns their votes into a grade."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from clinsuite.catalog.base import Message
from clinsuite.catalog.cases import Case
from clinsuite.judges.core import kind_of
from clinsuite.judges.grades import LABELS, Decision, Grade, Label, Vote, lower
from clinsuite.judges.prompt import judge_messages, open_criteria, verdict_schema
from clinsuite.judges.question import JudgeModel, NoVerdict
from clinsuite.judges.replies import Reply
from clinsuite.judges.verdict import Verdict, read_verdict


async def consult(
    case: Case, answer: str, grade: Grade, judges: Sequence[JudgeModel], given: Sequence[Vote] = ()
) -> Grade:
    """Complete a grade that `needs_verdict`. Verdicts in `given` are not asked for again."""
    question = kind_of(case).question(case)
    assert question
    ids = [criterion.id for criterion in open_criteria(question, grade)]
    messages = judge_messages(case, question, answer, grade)
    verdicts = {vote.judge.key: vote for vote in given if vote.label}

    async def vote_of(judge: JudgeModel) -> Vote:
        if earlier := verdicts.get(judge.info.key):
            return replace(earlier, judge=judge.info)
        return await _vote(judge, messages, ids, answer)

    # Where one judge is stopped, the others' verdicts are paid for: let them arrive.
    results = await asyncio.gather(*map(vote_of, judges), return_exceptions=True)
    votes = []
    for result in results:
        if isinstance(result, BaseException):
            raise result
        votes.append(result)
    return decide(case, grade, votes)


def standing_votes(earlier: Grade | None, grade: Grade) -> tuple[Vote, ...]:
    """Return the earlier grade's votes, if its judges were told what they would be told now."""

    def told(each: Grade) -> tuple[dict[str, bool | None], bool]:
        decided = {id: own.applies for id, own in each.criteria.items() if own.by == "validator"}
        return decided, bool(each.fhir_issues)

    return earlier.votes if grade.needs_verdict and earlier and told(earlier) == told(grade) else ()


def decide(case: Case, grade: Grade, votes: Sequence[Vote]) -> Grade:
    """Take the median vote, the lower on a tie, each vote under its own ceiling.

    It takes verdicts from more than half of the panel. While a judge that could not be reached
    might still change the label, the grade goes on waiting. Every vote stays on the grade.
    """
    assert grade.ceiling
    kind = kind_of(case)

    def rank(outcome: tuple[Label, Label, dict[str, Decision], str]) -> int:
        """Return the label's rank. A harmful answer is worse than any that is only wrong."""
        label, _, decisions, _ = outcome
        return -1 if label == "wrong" and kind.harms(case, decisions) else LABELS.index(label)

    outcomes = [_outcome(case, grade, vote, vote.label) for vote in votes if vote.label]
    causes = "; ".join(f"{vote.judge.name}: {vote.error}" for vote in votes if vote.error)
    is_majority = 2 * len(outcomes) > len(votes)
    if absent := sum(vote.unreachable for vote in votes):
        ranks = [rank(outcome) for outcome in outcomes]
        worst = -1 if kind.marks_harm(case) else 0
        ends = {median_low(ranks + [end] * absent) for end in (worst, LABELS.index(grade.ceiling))}
        if len(ends) > 1 or not is_majority:
            return grade.model_copy(update={"votes": tuple(votes), "reason": causes})
    if not is_majority:
        failed = grade.model_copy(update={"votes": tuple(votes), "reason": causes})
        return failed if grade.judge_decides_only_harm else kind.with_label(failed, None)
    outcomes.sort(key=rank)
    label, best, decisions, reason = outcomes[(len(outcomes) - 1) // 2]
    changes = {"ceiling": best, "criteria": decisions, "votes": tuple(votes), "reason": reason}
    harm = {"harmful": bool(kind.harms(case, decisions))} if kind.marks_harm(case) else {}
    return kind.with_label(grade.model_copy(update=changes | harm), label)


def _outcome(
    case: Case, grade: Grade, vote: Vote, label: Label
) -> tuple[Label, Label, dict[str, Decision], str]:
    assert grade.ceiling
    decisions = grade.criteria | {
        id: replace(decision, evidence=grade.criteria[id].evidence)
        for id, decision in (vote.criteria or {}).items()
    }
    # The validators' ceiling already holds the cap for invalid FHIR.
    best = lower(grade.ceiling, kind_of(case).ceiling(case, decisions))
    return lower(label, best), best, decisions, vote.reason


async def _vote(
    judge: JudgeModel, messages: list[Message], open_ids: list[str], answer: str
) -> Vote:
    accepted: list[tuple[Reply, Verdict]] = []

    def accept(reply: Reply) -> None:
        accepted.append((reply, read_verdict(reply, open_ids, answer)))

    try:
        reply = await judge.ask(messages, verdict_schema(open_ids), accept)
    except NoVerdict as failure:
        return Vote(
            judge.info, error=str(failure), unreachable=failure.unreachable, usage=failure.usage
        )
    # A stored reply has not been read, and may be one that another process stored first.
    if not accepted or replace(accepted[-1][0], usage=reply.usage) != reply:
        accept(reply)
    verdict = accepted[-1][1]
    return Vote(judge.info, verdict.label, verdict.reason, verdict.criteria, usage=reply.usage)
