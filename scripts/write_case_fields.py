"""Writes the fields at the end of docs/reference/cases.md from the models' docstrings."""

from pathlib import Path

from clinsuite.authoring.case_schema import field_descriptions
from clinsuite.catalog.base import Model
from clinsuite.catalog.cases import Case
from clinsuite.catalog.guided import GuidedCase
from clinsuite.kinds.agent.case import AgentCase, AgentCriterion, AgentExample, Call
from clinsuite.kinds.cohort.case import CohortCase
from clinsuite.kinds.qc.case import Defect, QcCase
from clinsuite.kinds.rubric.case import Edit, Example, JudgeBrief, RubricCase
from clinsuite.kinds.rubric.criterion import Criterion
from clinsuite.kinds.rubric.tools import Tool

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference" / "cases.md"
MARK = (
    "<!-- The rest is written by `python scripts/write_case_fields.py` "
    "from the models' docstrings. -->\n"
)

SECTIONS: dict[type[Model], str] = {
    Case: "Every case has these fields:",
    GuidedCase: "Rubric and agent cases also have these:",
    RubricCase: "### Rubric cases\n\nThis is the default kind.",
    Criterion: "A criterion:",
    JudgeBrief: "The `judge`:",
    Example: "An example:",
    Edit: "An edit:",
    Tool: "A tool:",
    AgentCase: "### Agent cases\n\nThese have `kind: agent`.",
    AgentCriterion: "A criterion:",
    AgentExample: "An example, of which the `solution` has only `calls` and `answer`:",
    Call: "A call:",
    CohortCase: "### Cohort cases\n\nThese have `kind: cohort`.",
    QcCase: "### Admission notes\n\nThese have `kind: qc`, and the prompt is the note.",
    Defect: "A defect:",
}


def _table(model: type[Model], texts: dict[str, str]) -> str:
    above = {name for base in model.__mro__[1:] if base in SECTIONS for name in base.model_fields}
    rows = ["| Field | Meaning |", "|---|---|"]
    for name, field in model.model_fields.items():
        if name not in above and not field.exclude:
            text = " ".join(texts.get(name, "").split())
            if type(field.default) in (int, float) or name == "language":
                text += f" The default is `{field.default}`."
            rows.append(f"| `{name}` | {text} |")
    return "\n".join(rows) + "\n"


def page() -> str:
    texts = field_descriptions(Model)
    tables = (f"{lead}\n\n{_table(own, texts[own.__name__])}" for own, lead in SECTIONS.items())
    return "\n".join([PAGE.read_text("utf-8").partition(MARK)[0] + MARK, *tables])


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
