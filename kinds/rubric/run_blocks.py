"""Shows one run of a rubric case: its verdict, evidence, votes and answer."""

from collections import defaultdict
from collections.abc import Sequence

from clinsuite.judges.grades import Evidence, Grade, Vote
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.ceiling import further_issues, harms, violations
from clinsuite.kinds.rubric.criterion import Criterion
from clinsuite.kinds.rubric.criterion_words import (
    MAX_EVIDENCE,
    MAX_UNFOLDED_FACTS,
    criterion_cell,
    grounds_of,
    is_single_fact,
    text_of,
    worded,
)
from clinsuite.reports.document import (
    Block,
    Bullets,
    Details,
    Inline,
    LineLink,
    Notice,
    Paragraph,
    Strong,
    Table,
    joined,
)
from clinsuite.reports.pages.answer import formatted, language_of, marked_answer
from clinsuite.reports.wording import Words
from clinsuite.validators.evidence import place_name

__all__ = ["harm_evidence", "language_of", "run_blocks"]

# By whether the criterion is a must, and whether it applies.
_OUTCOMES = {
    (True, True): "rubric.met",
    (True, False): "rubric.missed",
    (True, None): "rubric.undecided",
    (False, True): "rubric.failed",
    (False, False): "rubric.clear",
    (False, None): "rubric.undecided",
}


def run_blocks(case: RubricCase, answer: str, grade: Grade, words: Words) -> list[Block]:
    blocks = _verdict(grade, words)
    if grade.ceiling == "not_answered":
        return blocks
    if view := formatted(answer):
        # Imported here, so that a report without minified answers loads no checks.
        from clinsuite.kinds.rubric.formatted_lines import with_formatted_lines

        grade = with_formatted_lines(case, grade, view)
    links = _LineLinks((view.text if view else answer).removesuffix("\n").count("\n") + 1, words)
    violated = set(violations(case, grade.criteria))
    rows: list[tuple[Criterion, list[Inline]]] = []
    passed: list[Inline] = []
    undecided = []
    notes: dict[int, list[str]] = defaultdict(list)
    for index, criterion in enumerate(case.criteria):
        id, decision = criterion.id, grade.criteria[criterion.id]
        grounds = links.added(grounds_of(decision, words), decision.evidence)
        if decision.by == "validator" and id not in violated:
            fact = f" {text_of(case, criterion, words)}" if is_single_fact(criterion) else ""
            passed.append((f"{id}: ", grounds or "✓", fact))
        elif decision.applies is None and not grounds:
            undecided.append(id)
        else:
            outcome = words(_OUTCOMES[index < len(case.musts), decision.applies])
            rows.append((criterion, [criterion_cell(case, criterion, words), outcome, grounds]))
            _note(notes, id, decision.evidence if id in violated else (), words)
    _note(notes, "FHIR", grade.fhir_issues, words)

    rows.sort(key=lambda row: (row[0].id not in violated, not row[0].harmful))
    blocks += _criteria_tables(rows, words)
    if issues := further_issues(case, grade):
        title = "rubric.profile_missed" if grade.broken_rules else "rubric.invalid_fhir"
        blocks.append(Paragraph(Strong(words(title))))
        blocks.append(Bullets([links.added(text, issues) for text in worded(issues, words)]))
    if undecided:
        blocks.append(Paragraph(words("rubric.undecided_criteria", ids=", ".join(undecided))))
    if passed:
        summary = words("rubric.passed", n=len(passed))
        blocks.append(Details(summary, [Paragraph(joined(passed, "\n"))]))
    return [*blocks, *marked_answer(answer, view, notes, links.cited, words)]


class _LineLinks:
    def __init__(self, last_line: int, words: Words) -> None:
        self._last_line, self._language = last_line, words.language
        self.cited: set[int] = set()

    def added(self, text: str, evidence: Sequence[Evidence]) -> Inline:
        """Return the text with a link wherever it names the line of this evidence."""
        parts: list[Inline] = []
        for item in evidence[:MAX_EVIDENCE]:
            start = text.find(own := item.text(self._language))
            if not item.line or start < 0:
                continue
            name = place_name(item.line, "", self._language)
            # The place stands before or after the message, which may quote the same words.
            is_first = own.lower().startswith(name.lower()) and own.endswith(
                item.message(self._language)
            )
            at = start + (0 if is_first else own.rfind(name))
            if at >= start:
                # A fault at the end of the text may be placed on the line after it.
                self.cited.add(line := min(item.line, self._last_line))
                end, stop = at + len(name), start + len(own)
                parts += [text[:at], LineLink(text[at:end], line), text[end:stop]]
                text = text[stop:]
        return (*parts, text) if parts else text


def harm_evidence(case: RubricCase, grade: Grade, words: Words) -> Inline:
    """Return each harmful criterion that the answer violates, with its grounds below it."""
    violated = harms(case, grade.criteria)
    lines: list[Inline] = []
    for criterion in (own for own in case.criteria if own.id in violated):
        decision, text = grade.criteria[criterion.id], text_of(case, criterion, words)
        # A must-criterion says what a right answer does.
        lines.append(Strong(text if decision.applies else words("rubric.not_met", text=text)))
        lines += filter(None, [grounds_of(decision, words)])
    return joined(lines, "\n")


def _criteria_tables(rows: Sequence[tuple[Criterion, list[Inline]]], words: Words) -> list[Block]:
    header = [words("rubric.criterion"), words("rubric.outcome"), words("rubric.evidence")]
    facts = [(criterion.id, row) for criterion, row in rows if is_single_fact(criterion)]
    folded = dict(facts[MAX_UNFOLDED_FACTS:])
    table = Table(header, [row for criterion, row in rows if criterion.id not in folded])
    rest = Details(words("rubric.more_facts", n=len(folded)), [Table(header, [*folded.values()])])
    return [table, rest] if folded else [table]


def _verdict(grade: Grade, words: Words) -> list[Block]:
    parts: list[Inline] = []
    if grade.label:
        parts = [words("rubric.label"), " ", Strong(words(f"labels.{grade.label}")), " · "]
    if grade.ceiling:
        parts += [words("rubric.ceiling"), " ", words(f"labels.{grade.ceiling}")]
    blocks: list[Block] = [Paragraph(tuple(parts))]
    if grade.status == "judge_error":
        blocks.append(Notice(words("rubric.judge_error", cause=grade.reason)))
    elif grade.needs_verdict and grade.votes:
        cause = "harm_not_judged" if grade.judge_decides_only_harm else "judge_unreachable"
        blocks.append(Notice(words(f"rubric.{cause}", cause=grade.reason)))
    if len(grade.votes) > 1:
        if len({vote.label for vote in grade.votes if vote.label}) > 1:
            blocks.append(Notice(words("rubric.split")))
        header = [words(key) for key in ("report.judge", "rubric.vote", "rubric.reason")]
        blocks.append(Table(header, [_vote_row(vote, words) for vote in grade.votes]))
    elif grade.votes and (vote := grade.votes[0]).label:
        label = words(f"labels.{vote.label}")
        said = words("rubric.judge_says", judge=vote.judge.name, label=label)
        blocks.append(Paragraph((said, " ", vote.reason)))
    return blocks


def _vote_row(vote: Vote, words: Words) -> list[Inline]:
    if vote.label is None:
        return [vote.judge.name, Strong(words("report.without_verdict")), vote.error]
    answers = {True: "rubric.applies", False: "rubric.does_not_apply", None: "rubric.undecided"}
    criteria = (
        f"{id} ({words(answers[decision.applies])}) {decision.reason}"
        for id, decision in (vote.criteria or {}).items()
    )
    return [vote.judge.name, words(f"labels.{vote.label}"), "\n".join([vote.reason, *criteria])]


def _note(
    notes: dict[int, list[str]], source: str, evidence: Sequence[Evidence], words: Words
) -> None:
    """Add the evidence to the notes by line. A fault that criteria share stands there once."""
    for item in evidence[:MAX_EVIDENCE]:
        if item.line:
            message = item.message(words.language)
            if not any(note.endswith(message) for note in notes[item.line]):
                notes[item.line].append(f"{source}: {message}")
