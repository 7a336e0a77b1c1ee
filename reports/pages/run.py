"""Shows one run: its outcome, what its kind adds, and what it took."""

from clinsuite.catalog.cases import Case
from clinsuite.judges.core import kind_of
from clinsuite.reports.document import Block, Code, Details, Notice, Paragraph, RunCard
from clinsuite.reports.pages.answer import answer_blocks
from clinsuite.reports.pages.messages import messages_block, shown_texts
from clinsuite.reports.pages.not_checked import not_checked_in_run
from clinsuite.reports.render.base import MAX_CODE_CHARACTERS
from clinsuite.reports.sections import sections_of
from clinsuite.reports.tally import called_tools, holds_only_reasoning
from clinsuite.reports.wording import Words
from clinsuite.store.records import Run

_CHARACTERS_BESIDE_THE_ANSWER = 2_500


def run_card(case: Case, run: Run, anchor: str, words: Words) -> RunCard:
    title = words("report.run_title", model=run.contestant.title, repeat=run.repeat)
    score = run.grade.score if run.grade else None
    outcome = words.percent(score) if run.status == "graded" else words(f"report.{run.status}")
    if run.grade and run.grade.harmful:
        outcome += f" · {words('harm.harmful')}"
    blocks = _blocks(case, run, words)
    answer = run.attempt.answer if run.attempt else None
    return RunCard(f"{title} · {outcome}", anchor, score, blocks, _fields(case, run, words), answer)


def _fields(case: Case, run: Run, words: Words) -> dict[str, str]:
    grade = run.grade
    if not grade or run.status != "graded":
        outcome = f"report.{run.status}"
    elif grade.label:
        outcome = f"labels.{grade.label}"
    else:
        outcome = "browsing.full_score" if grade.score == 1 else "browsing.lower_score"
    fields = {"model": run.contestant.title, "repeat": str(run.repeat), "outcome": words(outcome)}
    if kind_of(case).marks_harm(case):
        harms = {True: "harmful", False: "harmless", None: "harm_unknown"}
        fields["harm"] = words(f"browsing.{harms[grade.harmful if grade else None]}")
    return fields


def size_of(case: Case, run: Run) -> int:
    """Return roughly how much text the run adds to a page."""
    texts: tuple[str, ...] = (
        (run.attempt.answer, run.attempt.reasoning) if run.attempt else (run.error,)
    )
    texts += tuple(shown_texts(case, run.attempt)) if run.attempt else ()
    return _CHARACTERS_BESIDE_THE_ANSWER + sum(min(len(t), MAX_CODE_CHARACTERS) for t in texts)


def _blocks(case: Case, run: Run, words: Words) -> list[Block]:
    attempt = run.attempt
    if attempt is None:
        return [Notice(words("report.call_failed_notice", error=run.error))]
    blocks: list[Block] = []
    if run.grade and run.grade.harmful:
        blocks.append(Notice(words("harm.notice")))
    elif run.grade and run.grade.harmful is None and kind_of(case).marks_harm(case):
        blocks.append(Notice(words("harm.unknown_notice")))
    if run.override:
        before = words(f"labels.{run.overruled}" if run.overruled else "labels.no_label")
        text = words(
            "report.override_by" if run.override.author else "report.override",
            before=before,
            after=words(f"labels.{run.override.label}"),
            author=run.override.author,
            reason=run.override.reason,
        )
        blocks.append(Notice(text))
    if suspended := run.suspended:
        label = words(f"labels.{suspended.label}")
        blocks.append(Notice(words("report.suspended_run", label=label, reason=suspended.reason)))
    if attempt.stop == "withheld":
        blocks.append(Notice(words("report.withheld_notice")))
    if holds_only_reasoning(attempt):
        blocks.append(Notice(words("report.only_reasoning_notice")))
    if called_tools(attempt):
        blocks.append(Notice(words("report.tool_call_notice")))
    if attempt.stop == "token_limit":
        blocks.append(Notice(words("report.truncated_notice")))
    if run.grade:
        blocks += not_checked_in_run(run.grade.not_checked, words)
        blocks += sections_of(case).run_blocks(case, attempt.answer, run.grade, words)
    elif run.error:
        blocks += [
            Notice(words("report.check_failed_notice", error=run.error)),
            *answer_blocks(attempt.answer, words),
        ]
    else:
        blocks += [Notice(words("report.ungraded_notice")), *answer_blocks(attempt.answer, words)]
    if attempt.reasoning:
        blocks.append(Details(words("report.reasoning"), [Code(attempt.reasoning)]))
    blocks.append(messages_block(case, attempt, words))
    seconds = attempt.usage.seconds
    spent = words(
        "report.run_usage",
        tokens=words.tokens(attempt.usage),
        seconds=words("report.unknown")
        if seconds is None
        else words("report.seconds_taken", seconds=words.decimal(seconds, 1)),
        cost=words.money(attempt.usage.cost),
        time=run.answered_at,
    )
    if attempt.served.model:
        spent += f" · {words('report.served_model')}: {attempt.served.model}"
    return [*blocks, Paragraph(spent)]
