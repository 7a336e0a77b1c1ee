"""Shows a document's facts as a table, as a case's YAML, as JSON or as a sheet."""

import io
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from clinsuite.catalog.arguments import checked
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.output_files import check_replaceable
from clinsuite.catalog.sheets import header_of, write_csv, write_table
from clinsuite.importing.facts.sheets import HEADINGS, is_fact_header
from clinsuite.importing.facts.shorthand import as_name
from clinsuite.validators.facts.expected import DETAILS
from clinsuite.validators.facts.model import FactKind
from clinsuite.validators.facts.words import LANGUAGES, word

_NOT_READ = ("Nicht gelesen", "Not read", "未读取")
_AT_LINE = ("Zeile {}", "line {}", "第 {} 行")
_DETAILS = ("Angaben", "details", "详情")


class StatedFact(NamedTuple):
    line: int | None
    kind: FactKind
    fields: dict[str, str]
    """They are an entry of a case's `facts`. The first one names the thing."""

    @property
    def name(self) -> str:
        return next(iter(self.fields.values()))

    @property
    def details(self) -> dict[str, str]:
        return dict(list(self.fields.items())[1:])


class Unread(NamedTuple):
    line: int | None
    text: str


@dataclass(frozen=True)
class FactTable:
    """Holds the facts of a document, and the parts of it that are no facts."""

    facts: tuple[StatedFact, ...]
    unread: tuple[Unread, ...]
    language: str

    @property
    def notes(self) -> list[str]:
        """Return a sentence for each part that was not read."""
        start = _NOT_READ[self._number]
        return [
            f"{start}, {self._at(each.line)}: {each.text}" if each.line else f"{start}: {each.text}"
            for each in self.unread
        ]

    @checked
    def text(self, format: str = "table", case: str = "") -> str:
        """Return the facts as `table`, `yaml`, `csv` or `json`. CSV names the case in each row."""
        match format.lower():
            case "table":
                return self._table()
            case "yaml":
                return self._yaml()
            case "csv":
                write_csv(content := io.BytesIO(), *self._sheet(case))
                return content.getvalue().decode()
            case "json":
                facts = [fact._asdict() for fact in self.facts]
                unread = [each._asdict() for each in self.unread]
                return json.dumps({"facts": facts, "unread": unread}) + "\n"
        raise InputError(f"--format {format}: choose table, yaml, csv or json.")

    @checked
    def write(self, file: Path | str, case: str = "") -> None:
        """Write an xlsx or CSV sheet for this case. Only another table of facts is replaced."""
        if (path := Path(file)).suffix.lower() not in (".xlsx", ".csv"):
            raise InputError(f"--out {path}: name a file that ends in .xlsx or .csv.")
        check_replaceable(path, "a table of facts", lambda old: is_fact_header(header_of(old)))
        header, rows = self._sheet(case)
        write_table(path, header, rows, widths=[20, 7, 14, 45, *[16] * (len(header) - 4)])

    @property
    def _number(self) -> int:
        return LANGUAGES.index(self.language)

    def _at(self, line: int | None) -> str:
        return _AT_LINE[self._number].format(line)

    def _start_of(self, fact: StatedFact) -> tuple[str, str]:
        return word("kind", fact.kind, self.language), as_name(fact.kind, fact.name)

    def _sheet(self, case: str) -> tuple[list[str], list[list[object]]]:
        used = {name for fact in self.facts for name in fact.details}
        kinds = dict.fromkeys(fact.kind for fact in self.facts)
        names = (word("detail", key, self.language) for kind in kinds for key in DETAILS[kind])
        columns = [name for name in dict.fromkeys(names) if name in used]
        rows: list[list[object]] = [
            [
                case,
                fact.line or "",
                *self._start_of(fact),
                *(fact.details.get(c, "") for c in columns),
            ]
            for fact in self.facts
        ]
        return [*(own[self._number] for own in HEADINGS.values()), *columns], rows

    def _table(self) -> str:
        from rich.cells import cell_len

        header = [HEADINGS[role][self._number] for role in ("line", "kind", "name")]
        rows = [[*header, _DETAILS[self._number]]]
        for fact in self.facts:
            details = "; ".join(f"{name}: {value}" for name, value in fact.details.items())
            rows.append([str(fact.line or ""), *self._start_of(fact), details])
        widths = [min(max(map(cell_len, column)), 50) for column in zip(*rows, strict=True)]
        padded = (
            (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
            for row in rows
        )
        return "".join("  ".join(cells).rstrip() + "\n" for cells in padded)

    def _yaml(self) -> str:
        lines = ["facts:" if self.facts else "facts: []"]
        for fact in self.facts:
            flow = yaml.safe_dump(
                fact.fields,
                default_flow_style=True,
                allow_unicode=True,
                sort_keys=False,
                width=2**30,
            )
            lines.append(
                f"  - {flow.strip()}" + (f"  # {self._at(fact.line)}" if fact.line else "")
            )
        lines += (f"# {note}" for note in self.notes)
        return "".join(
            re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "\ufffd", line) + "\n"
            for line in lines
        )
