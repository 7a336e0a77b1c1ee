"""Adds the sections of rubric cases to the pages."""

from collections.abc import Iterable, Sequence

from clinsuite.judges.grades import Grade
from clinsuite.kinds.rubric import profile_tables, run_blocks, tables
from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.criterion import Criterion
from clinsuite.reports.document import (
    Authored,
    Block,
    Bullets,
    Code,
    Details,
    Facts,
    Heading,
    Mono,
    Paragraph,
    Strong,
    section,
)
from clinsuite.reports.sections import Sections
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.tally import Mistake
from clinsuite.reports.wording import Words


class RubricSections(Sections[RubricCase]):
    metrics = {"score": "report.score", "exact": "report.exact"}
    shows_reliability = True

    def grading(self, case: RubricCase, words: Words) -> str:
        return words("rubric.by_judge" if case.judge else "rubric.by_validators")

    def help(self, words: Words) -> Sequence[Block]:
        topics = ("score", "exact", "graded", "ceiling")
        return [Paragraph(words(f"rubric.help_{topic}")) for topic in topics]

    def marks(self, case: RubricCase, grade: Grade) -> Iterable[str]:
        return tables.marks(case, grade)

    def mistakes(self, case: RubricCase, grade: Grade) -> Iterable[tuple[Mistake, object]]:
        return profile_tables.mistakes(grade)

    def definition(self, case: RubricCase, words: Words) -> Sequence[Block]:
        def has(text: str) -> str:
            return words("rubric.yes" if text else "rubric.no")

        blocks: list[Block] = [Heading(words("rubric.expected"))]
        if case.expected:
            blocks.append(Paragraph(Authored(case.expected)))
        facts = [
            (words("rubric.has_expectation"), has(case.expectation)),
            (words("rubric.has_expected"), has(case.expected)),
        ]
        named = (("rubric.profile", case.profile), ("rubric.guides", case.guides))
        facts += [(words(key), "\n".join(names)) for key, names in named if names]
        blocks.append(Facts(facts))
        if case.expectation:
            blocks.append(Code(case.expectation))
        if case.profile:
            blocks.append(Paragraph(words("rubric.meets_profile")))
        elif case.valid_fhir:
            blocks.append(Paragraph(words("rubric.valid_fhir")))
        if case.reference:
            reference = Code(case.reference, run_blocks.language_of(case.reference))
            blocks.append(Details(words("rubric.reference"), [reference]))
        if case.judge and case.judge.instruction:
            instruction = Paragraph(Authored(case.judge.instruction))
            blocks += section(words("rubric.instruction"), instruction)
        blocks += _criteria(words("rubric.musts"), case.musts, words)
        blocks += _criteria(words("rubric.failures"), case.failures, words)
        if case.judge and case.judge.hint:
            blocks.append(Paragraph((words("rubric.hint"), " ", Authored(case.judge.hint))))
        return blocks

    def case_sections(self, case: RubricCase, board: Board, words: Words) -> Sequence[Block]:
        return tables.criteria_by_model(case, board, words)

    def run_blocks(
        self, case: RubricCase, answer: str, grade: Grade, words: Words
    ) -> Sequence[Block]:
        return run_blocks.run_blocks(case, answer, grade, words)

    def overview_sections(self, board: Board, words: Words) -> Sequence[Block]:
        return tables.weak_points(board.standings, words)

    def series_sections(self, board: Board, words: Words) -> Sequence[Block]:
        shown = board.standings
        return tables.weak_points(shown, words) + profile_tables.profile_tables(shown, words)

    def model_sections(self, standing: Standing, board: Board, words: Words) -> Sequence[Block]:
        return tables.weak_points([standing], words) + profile_tables.profile_tables(
            [standing], words
        )


def _criteria(title: str, criteria: Sequence[Criterion], words: Words) -> list[Block]:
    fatal = (", ", Strong(words("rubric.fatal")))
    items = [(Authored(c.text), " (", Mono(c.id), fatal if c.fatal else "", ")") for c in criteria]
    return section(title, Bullets(items)) if items else []


SECTIONS = RubricSections()
