"""Makes cases from the rows of CSV, xlsx, JSON Lines or a JSON list."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, cast

from clinsuite.catalog.case_files import MAX_TEXT_BYTES
from clinsuite.catalog.files import read_text
from clinsuite.catalog.grids import Unreadable
from clinsuite.catalog.tables import Row
from clinsuite.importing.case_rows import FHIR, CaseRow, RowReader
from clinsuite.importing.cells import (
    Numbers,
    lines_of,
    literal,
    names_of,
    structured,
    texts_of,
    yes_or_no,
)
from clinsuite.importing.chats import with_conversation
from clinsuite.importing.drafts import (
    JUDGE_INSTRUCTION,
    Draft,
    Imported,
    ImportOptions,
    Unconvertible,
    stated_language,
)
from clinsuite.importing.facts.sheets import case_of, facts_in_row
from clinsuite.importing.headings import FACT_HEADINGS, field_of, rank_of
from clinsuite.importing.multiple_choice import (
    Question,
    notations_shown,
    options_text,
    question_of,
    right_letters,
)
from clinsuite.importing.row_criteria import Criteria
from clinsuite.importing.rows import Entry
from clinsuite.importing.templates import as_json, as_text
from clinsuite.kinds.qc.contest_files import some
from clinsuite.kinds.rubric.case import MEETS_PROFILE

LONG_FOR_EQUALS = 80

_COPIED = ("title", "description", "origin", "scenario", "system", "expectation", "reference")


class _Row(NamedTuple):
    place: str
    number: int
    cells: CaseRow
    prompt: str
    chat: dict[str, Any]
    question: Question | None


def ids_of(rows: Sequence[Entry]) -> list[str]:
    """Return the id of each row, or an empty text, also of rows that give no case."""
    tables = [row.value if isinstance(row.value, dict) else {} for row in rows]
    headings = {heading for cells in tables for heading in cells}
    ranked = sorted((heading for heading in headings if field_of(heading) == "id"), key=rank_of)
    ids = (next((cells[heading] for heading in ranked if heading in cells), "") for cells in tables)
    return ["" if isinstance(id, Unreadable) else as_text(id).strip() for id in ids]


class Sheet:
    """Turns the rows of one file into drafts."""

    def __init__(
        self,
        path: Path,
        rows: Sequence[Entry],
        options: ImportOptions,
        checks: Mapping[str, Callable[..., Any]],
        result: Imported,
    ) -> None:
        self._path, self._entries, self._options = path, rows, options
        self._checks, self._result = checks, result
        self._reader = RowReader(tuple(checks))
        self._fact_rows: dict[str, list[Row]] = defaultdict(list)
        self._unrecognised: dict[str, None] = {}

    def drafts(self, fact_rows: Sequence[Row] = ()) -> Iterator[Draft]:
        self._assign(fact_rows)
        rows = []
        for number, entry in enumerate(self._entries, start=1):
            with self._result.converting(entry.place):
                cells = self._reader.read(entry)
                prompt, chat = _prompt(cells)
                check = self._check(cells)
                question = question_of(cells, prompt)
                if question and question.is_inline and check not in (None, "choice"):
                    question = None
                rows.append(_Row(entry.place, number, cells, prompt, chat, question))
        notations = notations_shown(row.question for row in rows if row.question)
        for row in rows:
            with self._result.converting(row.place):
                yield self._draft(row, notations)
        if unread := self._reader.unread:
            self._result.remark(
                f"{self._path}: a case has no such columns, so these were not read: {some(unread)}"
            )
        if self._unrecognised:
            self._result.remark(
                f"No code is known for these names: {some(self._unrecognised)}. An answer must use "
                "the same words, or a judge decides. Check their spelling, or put a code in front."
            )

    def _assign(self, fact_rows: Sequence[Row]) -> None:
        ids = {id.casefold() for id in ids_of(self._entries) if id} if fact_rows else set()
        for row in fact_rows:
            if (id := case_of(row)).casefold() in ids:
                self._fact_rows[id.casefold()].append(row)
            else:
                fault = f"no case has the id {id!r}" if id else "the fact names no case"
                self._result.omit(row.place, f"{fault}. The column `case` takes a case's id")

    def _read_facts(self, criteria: Criteria, sent: object) -> None:
        """Add the facts of the row's cells, and those that further sheets list for its case."""
        cells, language = criteria.row, criteria.numbers.language or "de"
        rows = self._fact_rows.get(cells.text("id").strip().casefold(), [])
        if not (cells.facts or rows):
            return
        # Imported here, so that a sheet without facts loads no FHIR.
        from clinsuite.importing.facts.lines import facts_in_cell, unrecognised_names

        request = criteria.words("write_fhir")
        if not FHIR.search(as_json(sent)):
            where = f"the column `{cells.facts[0][0]}`" if cells.facts else rows[0].place
            raise Unconvertible(
                f"{where} lists facts, which are looked for in a FHIR answer, but the prompt asks "
                f'for none. Add "{request}" to it, or start a comment\'s heading with _'
            )
        # A fact's id comes from its place, which moving a column must not change.
        order = list(FACT_HEADINGS)
        for heading, kind, cell in sorted(cells.facts, key=lambda own: order.index(own[1])):
            criteria.facts += facts_in_cell(cell, cast(Any, kind or None), heading, language)
        criteria.facts += (fact for row in rows for fact in facts_in_row(row, language))
        self._unrecognised |= dict.fromkeys(unrecognised_names(criteria.facts))

    def _check(self, cells: CaseRow) -> str | None:
        return cells.text("check").lower() or self._options.check

    def _draft(self, row: _Row, notations: set[str]) -> Draft:
        cells, prompt, id = row.cells, row.prompt, row.cells.text("id")
        language = stated_language(cells.fields.get("language"), id.strip(), self._options.language)
        fields = {name: cells.text(name) for name in _COPIED} | row.chat | self._listed(cells)
        fields |= {"language": language}
        criteria = Criteria(cells, Numbers(language), self._checks)
        criteria.read_columns()
        self._read_facts(criteria, [prompt, *map(fields.get, ("system", "turns", "attachments"))])
        brief = {name: cells.text(f"judge_{name}") for name in ("instruction", "hint")}
        if row.question:
            prompt = self._with_options(row.question, prompt, criteria, notations, fields)
        elif "expected" in cells.fields:
            self._expect(criteria, fields, has_brief=any(brief.values()))
        if criteria.is_empty:
            if fields["reference"]:
                criteria.must.append(criteria.of_value("judge", fields["reference"]))
            if fields["profile"]:
                criteria.must.append({"text": MEETS_PROFILE, "checks": ["fhir.valid"]})
            elif fields["valid_fhir"]:
                criteria.must.append(
                    {"text": criteria.words("valid_fhir"), "checks": ["fhir.valid"]}
                )
        if criteria.is_empty:
            raise Unconvertible(
                "nothing to grade by: fill `expected`, `must`, `facts` or a check's column"
            )
        if language is None and "decimal_mark" in as_json([*criteria.must, *criteria.fail]):
            self._result.remark(
                "`number` reads 1.500 in an answer as 1500 where a case counts as German."
            )
        if criteria.needs_judge or any(brief.values()):
            instruction = brief["instruction"] or JUDGE_INSTRUCTION
            fields["judge"] = brief | {"instruction": instruction}
        fields |= {"facts": criteria.facts, "must": criteria.must, "fail": criteria.fail}
        wrong = [as_text(cell) for cell in cells.lists["counter_example"]]
        return Draft(row.place, id, f"{row.number:03}", prompt, fields, criteria.answers, wrong)

    def _listed(self, cells: CaseRow) -> dict[str, Any]:
        """Return the fields that are no plain text."""
        valid = yes_or_no(cells.fields.get("valid_fhir", "no"))
        if valid is None:
            raise Unconvertible(f"`valid_fhir` is {cells.text('valid_fhir')!r}; write yes or no")
        fields = {
            "valid_fhir": valid,
            "guides": _entries(cells.lists["guides"], "[;；]"),
            "profile": _entries(cells.lists["profile"], "[;；，、]|, "),
            "categories": names_of(cells.fields.get("categories")),
            "attachments": [self._attached(n) for n in lines_of(cells.fields.get("attachments"))],
            "examples": structured(cells.fields.get("examples", []), "examples"),
        }
        if (series := cells.text("series")).isdecimal():
            fields["series"] = int(series[:10])
        elif series:
            self._reader.unread["series"] = None
        return fields

    def _attached(self, name: str) -> dict[str, str]:
        folder = self._path.parent
        path = folder / name.replace("\\", "/").replace("\0", "")
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            raise Unconvertible(f"the attachment {name} is outside the folder of {self._path.name}")
        text = read_text(path, MAX_TEXT_BYTES, encoding=self._options.encoding)
        return {"name": path.name, "text": text.rstrip("\n")}

    def _with_options(
        self,
        question: Question,
        prompt: str,
        criteria: Criteria,
        notations: set[str],
        fields: dict[str, Any],
    ) -> str:
        """Add the criterion for the right options, and return the prompt with all options."""
        request = ""
        if question.answers:
            right = right_letters(question, notations, self._options.first_option)
            wrong = [letter for letter in question.options if letter not in right]
            shown = options_text({letter: question.options[letter] for letter in right})
            given = {"wrong": wrong, "options": question.options}
            spec = (
                {"choices": {"correct": right, **given}}
                if right[1:]
                else {"choice": {"correct": right[0], **given}}
            )
            criteria.expect({"text": criteria.words("choice", shown), "checks": [spec]}, shown)
            fields |= {"expected": shown, "reference": fields["reference"] or ", ".join(right)}
            request = criteria.words("pick_several" if right[1:] else "pick_one")
        if question.is_inline:
            return prompt
        return "\n\n".join(filter(None, [prompt, options_text(question.options), request]))

    def _expect(self, criteria: Criteria, fields: dict[str, Any], has_brief: bool) -> None:
        cell = criteria.row.fields["expected"]
        texts = texts_of(cell)
        fields["expected"] = " | ".join(texts)
        # Beside these, `expected` says in words what a right answer is like.
        describes = has_brief or criteria.needs_judge or criteria.reads_a_document
        describes = describes or fields["valid_fhir"] or fields["profile"]
        describes = describes or fields["reference"] not in ("", *texts)
        check = self._check(criteria.row) or ("judge" if describes else "equals")
        if check == "choice":
            raise Unconvertible("`choice` needs options, in columns or as (A), (B) in the prompt")
        known = len(criteria.answers)
        criteria.expect(criteria.of_value(check, cell), fields["expected"])
        if check == "equals" and len(texts[0]) > LONG_FOR_EQUALS:
            self._result.remark(
                "Some expected answers are long, and a model must repeat them word for word. "
                "`--check judge` has a judge compare their meaning instead."
            )
        if check in ("equals", "number"):
            fields["reference"] = fields["reference"] or criteria.answers[known]
        elif check == "judge":
            criteria.answers.insert(0, texts[0])


def _prompt(cells: CaseRow) -> tuple[str, dict[str, Any]]:
    """Return the prompt below its instruction and context, and the fields of a chat before it."""
    asked, chat = cells.fields.get("prompt"), {}
    if isinstance(asked, list | dict):
        asked, conversation = with_conversation(asked)
        chat = {name: value for name, value in conversation.items() if value}
    if twice := chat.keys() & cells.fields.keys():
        raise Unconvertible(f"`{twice.pop()}` is given twice, in its column and in the messages")
    if "turns" in cells.fields:
        chat["turns"] = structured(cells.fields["turns"], "turns")
    if asked is None and "instruction" not in cells.fields:
        raise Unconvertible("no prompt")
    contexts = [text for cell in cells.lists["context"] for text in _passages(literal(cell), cell)]
    parts = [cells.text("instruction"), *contexts, as_text(asked)]
    return "\n\n".join(part for part in parts if part.strip()), chat


def _entries(cells: Sequence[object], separator: str) -> list[str]:
    parts = (
        part for cell in cells for line in lines_of(cell) for part in re.split(separator, line)
    )
    return [part.strip() for part in parts if part.strip()]


def _passages(value: object, cell: object) -> list[str]:
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        return value
    return [cell if isinstance(cell, str) else as_json(cell)]
