"""Defines what every kind of case has: its identity and all that is sent to the model."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field
from pydantic.json_schema import SkipJsonSchema

from clinsuite.catalog.base import Language, Message, Model, Text
from clinsuite.catalog.hashing import digest

# Ids become file names of report pages.
ID_PATTERN = r"^\w[\w.-]{0,119}$"
MAX_ID_BYTES = 230  # A file name holds 255, and report pages add to the id.


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("there is no text")
    return text


class Turn(Model):
    role: Literal["user", "assistant"]
    content: Text


class Attachment(Model):
    name: str
    text: Text


class ImportRecord(Model):
    """Records where an imported case came from, so that `suite import --update` finds it again."""

    file: str
    id: str = ""
    """This is the id as the file spells it, where another spelling could be taken for it."""
    digest: str = ""
    """This hash of the case as it was written shows whether someone has edited it since."""
    options: dict[str, str] = {}
    """An update takes over these options of the import."""


class RowOrigin(NamedTuple):
    """Tells which row of a table has filled which template."""

    template: str
    """The name of the template's file, by which `--case` selects all its rows."""
    table: str
    id: str
    """The row's cell in the column `id`."""
    place: str
    """The table and row, for messages."""


class Case(Model):
    kind: str
    """The kind says how the case is solved and graded. Each kind adds fields of its own."""
    id: str = Field(pattern=ID_PATTERN)
    """The id defaults to the file's name."""
    series: int = Field(ge=0)
    """The series defaults to the number in the folder's name, `series-N`."""
    language: Language = "de"
    """The language of the prompt picks the entry of every `{de: …, en: …, zh: …}`."""
    title: Text = ""
    """Reports show the title beside the id."""
    description: Text = ""
    """The description says what the case tests."""
    categories: tuple[str, ...] = ()
    """`--category` selects cases by these names."""
    scenario: Text = ""
    """Variants of one history or task share this name, and statistics count them as one."""
    origin: Text = ""
    """The origin says who wrote and labelled the case, and is shown on its page."""
    prompt: Annotated[Text, AfterValidator(_not_blank)]
    """The prompt is read from the `.txt` file of the same name."""
    prompt_sha256: str
    """`suite lock` writes this hash of the prompt."""
    context_sha256: str = ""
    """`suite lock` writes this hash of the system prompt, the turns and the attachments."""
    system: Text = ""
    """This text is sent as the system prompt."""
    turns: tuple[Turn, ...] = ()
    """These earlier turns, each as `{role, content}`, are sent before the prompt."""
    attachments: tuple[Attachment, ...] = ()
    """These text files are sent after the prompt."""
    imported: ImportRecord | None = None
    """`suite import` writes this record of where the case came from."""
    row: SkipJsonSchema[RowOrigin | None] = Field(default=None, exclude=True)
    """The loader notes here which row gave the case, if one did."""
    lock_fault: SkipJsonSchema[str] = Field(default="", exclude=True)
    """The loader notes here what does not match its hash. No run may then select the case."""

    @property
    def stem(self) -> str:
        """Return what parallel cases share: the id without its `_de`, `_en` or `_zh`."""
        return self.id.removesuffix(f"_{self.language}")

    @cached_property
    def messages(self) -> list[Message]:
        files = (f'<file name="{file.name}">\n{file.text}\n</file>' for file in self.attachments)
        system = [Message(role="system", content=self.system)] if self.system else []
        return [
            *system,
            *(Message(role=turn.role, content=turn.content) for turn in self.turns),
            Message(role="user", content="\n\n".join([self.prompt, *files])),
        ]

    @cached_property
    def request_hash(self) -> str:
        """Return a hash of all that is sent. Answers to another request are stale."""
        return digest(self.messages)
