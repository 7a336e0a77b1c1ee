"""What every kind of case has: its identity and all that is sent to the model."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from clinsuite.catalog.base import Language, Message, Model, Text
from clinsuite.catalog.hashing import digest

# Ids become file names of report pages.
ID_PATTERN = r"^\w[\w.-]{0,119}$"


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
    """Where an imported case came from, so that `suite import --update` finds it again."""

    file: str
    id: str = ""
    """The id as the file spells it, where another spelling could be taken for it."""
    digest: str = ""
    """Of the case as it was written. It shows whether someone has edited the case since."""
    options: dict[str, str] = {}
    """The options of the import, which an update takes over."""


class Case(Model):
    kind: str
    """Says how the case is solved and graded. Each kind adds fields of its own."""
    id: str = Field(pattern=ID_PATTERN)
    """Defaults to the file's name."""
    series: int = Field(ge=0)
    """Defaults to the number in the folder's name, `series-N`."""
    language: Language = "de"
    """The language of the prompt. It picks the entry of every `{de: …, en: …, zh: …}`."""
    title: Text = ""
    description: Text = ""
    """What the case tests."""
    categories: tuple[str, ...] = ()
    """Names that `--category` selects by."""
    scenario: Text = ""
    """A name shared by variants of one history or task. Statistics count them as one."""
    origin: Text = ""
    """Who wrote and labelled the case. Shown on its page."""
    prompt: Annotated[Text, AfterValidator(_not_blank)]
    """Read from the `.txt` file of the same name."""
    prompt_sha256: str
    """Written by `suite lock`."""
    system: Text = ""
    """A system prompt."""
    turns: tuple[Turn, ...] = ()
    """Earlier turns, sent before the prompt."""
    attachments: tuple[Attachment, ...] = ()
    """Text files, sent after the prompt."""
    imported: ImportRecord | None = None
    """Written by `suite import`."""

    @property
    def stem(self) -> str:
        """What parallel cases share: the id without its `_de`, `_en` or `_zh`."""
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
        """Covers all that is sent. Answers to another request are stale."""
        return digest(self.messages)
