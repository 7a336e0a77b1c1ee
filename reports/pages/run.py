"""One run: its outcome, what its kind shows of it, and what it took."""

from clinsuite.catalog.cases import Case
from clinsuite.reports.document import Block, Code, Details, Notice, Paragraph, RunCard
from clinsuite.reports.render.base import MAX_CODE_CHARACTERS
from clinsuite.reports.sections import sections_of
from clinsuite.reports.tally import holds_only_reasoning
from clinsuite.reports.wording import Words
from clinsuite.store.records import Run

_CHARACTERS_BESIDE_THE_ANSWER = 2_500


def run_card(case: Case, run: Run, anchor: str, words: Words) -> RunCard:
    title = words("report.run_title", model=run.contestant.title, repeat=run.repeat)
    score = run.grade.score if run.grade else None
    outcome = words.percent(score) if run.status == "graded" else words(f"report.{run.status}")
    blocks = _blocks(case, run, words)
    return RunCard(f"{title} · {outcome}", anchor, run.contestant.title, score, blocks)


def size_of(run: Run) -> int:
    """Roughly how much text the run adds to a page."""
    texts = (run.answer.text, run.answer.reasoning) if run.answer else (run.error,)
    return _CHARACTERS_BESIDE_THE_ANSWER + sum(min(len(t), MAX_CODE_CHARACTERS) for t in texts)


def _blocks(case: Case, run: Run, words: Words) -> list[Block]:
    answer = run.answer
    if answer is None:
        return [Notice(words("report.call_failed_notice", error=run.error))]
    blocks: list[Block] = []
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
    if answer.withheld:
        blocks.append(Notice(words("report.withheld_notice")))
    if holds_only_reasoning(answer):
        blocks.append(Notice(words("report.only_reasoning_notice")))
    if answer.truncated:
        blocks.append(Notice(words("report.truncated_notice")))
    if run.grade:
        blocks += sections_of(case).run_blocks(case, answer.text, run.grade, words)
    elif run.error:
        blocks += [Notice(words("report.check_failed_notice", error=run.error)), Code(answer.text)]
    else:
        blocks += [Notice(words("report.ungraded_notice")), Code(answer.text)]
    if answer.reasoning:
        blocks.append(Details(words("report.reasoning"), [Code(answer.reasoning)]))
    seconds = answer.usage.seconds
    spent = words(
        "report.run_usage",
        tokens=words.tokens(answer.usage),
        seconds="?" if seconds is None else words.decimal(seconds, 1),
        cost=words.money(answer.usage.cost),
        time=run.answered_at,
    )
    if answer.served.model:
        spent += f" · {words('report.served_model')}: {answer.served.model}"
    return [*blocks, Paragraph(spent)]
