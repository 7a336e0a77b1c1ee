"""Presents an answer as the checks see it."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeVar

from clinsuite.validators.fences import document_block, unfence

if TYPE_CHECKING:
    from clinsuite.validators.fhir.definitions import Definitions
    from clinsuite.validators.tool_calls import Call

_T = TypeVar("_T")
_DOCUMENT_START = re.compile(r'[\s\ufeff]*+(?:<|\{|\[\s*+[\[{"])')


class Shared:
    """Keeps what is derived from an object that many checks read."""

    def __init__(self) -> None:
        self._derived: dict[Callable[[Any], Any], Any] = {}

    def derived(self, derive: Callable[[Self], _T]) -> _T:
        """Return `derive(self)`, computed once, so that all checks share one parse or search."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        result: _T = self._derived[derive]
        return result


class Answer(Shared):
    """Holds the text of an answer, without its reasoning, and what its FHIR is held to."""

    def __init__(
        self,
        text: str,
        definitions: "Definitions | None" = None,
        profiles: Sequence[str] = (),
        calls: Sequence["Call"] = (),
    ) -> None:
        super().__init__()
        self.text = text.replace("\r\n", "\n")
        self.body, self.lines_above_body = unfence(self.text)
        self.profiles = profiles
        """The canonical URLs of the profiles that the answer must meet."""
        self.calls = calls
        """The tool calls that the model made before it answered."""
        self._definitions = definitions

    @property
    def definitions(self) -> "Definitions":
        """Return what every check reads and validates FHIR by: the case's guides, or plain R4."""
        from clinsuite.validators.fhir.definitions import base_r4

        return self._definitions or base_r4()

    def document(self, beginnings: tuple[str, ...]) -> tuple[str, int]:
        """Return the fence that holds the XML or JSON, or else the body, and the lines above it."""
        # A fence inside a bare document, or after it, is not read in its place.
        is_bare = self.body.startswith(beginnings) and _DOCUMENT_START.match(self.text)
        if is_bare or not (block := document_block(self.text, beginnings)):
            return self.body, self.lines_above_body
        return block.text, self.text.count("\n", 0, block.start)
