"""Defines the fields by which a case names FHIR guides and profiles."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from clinsuite.catalog.base import Place
from clinsuite.catalog.cases import Case


def _canonical(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w+.-]*:[^\s#]+", text):
        raise ValueError(f"expected a profile's canonical URL, found {text[:100]!r}")
    return text


def _source(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError("expected a file, a folder or NAME#VERSION")
    return text.replace("\\", "/")


ONE_OR_SEVERAL = BeforeValidator(
    lambda given: [given] if isinstance(given, str) else given,
    json_schema_input_type=str | list[str],
)


class GuidedCase(Case):
    guides: Annotated[tuple[Annotated[str, AfterValidator(_source)], ...], ONE_OR_SEVERAL] = ()
    """Implementation guides, each as NAME#VERSION or a path from this file's folder."""
    profile: Annotated[tuple[Annotated[str, AfterValidator(_canonical)], ...], ONE_OR_SEVERAL] = ()
    """The canonical URL of each profile that the model's FHIR must meet."""
    named_at: SkipJsonSchema[dict[str, Place]] = Field(default={}, exclude=True)
    """The loader notes here where the fields that name files were written."""

    def place_of(self, field: str) -> Place:
        """Return where a field that names files was written. A case without a file gives its id."""
        return self.named_at.get(field) or Place(self.id, Path(self.id))
