"""Reads the prompt variant in a model's entry, with the files that it names."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Self

from pydantic import PlainValidator, PrivateAttr, ValidationInfo, model_validator

from clinsuite.catalog.base import Model
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json_lines, read_text
from clinsuite.catalog.hashing import normalise
from clinsuite.runners.variants import PLACEHOLDER
from clinsuite.store.records import Variant
from clinsuite.validators.cleaning import storable

MAX_TEXT_BYTES = 16 * 2**20

_Text = str | Path
_Examples = tuple[tuple[_Text, _Text], ...] | Path


def _text_or_file(value: object) -> _Text:
    if isinstance(value, str | Path):
        return value
    if isinstance(value, dict) and list(value) == ["file"] and isinstance(value["file"], str):
        return Path(value["file"])
    raise ValueError('expected a text, or { file = "NAME" }')


def _example(value: object) -> tuple[_Text, _Text]:
    if not (isinstance(value, dict) and value.keys() == {"user", "assistant"}):
        raise ValueError("each example needs `user` and `assistant`, and nothing else")
    return _text_or_file(value["user"]), _text_or_file(value["assistant"])


def _examples(value: object) -> _Examples:
    if isinstance(value, list | tuple):
        return tuple(map(_example, value))
    if isinstance(value, Path):
        return value
    if isinstance(value, dict) and list(value) == ["file"]:
        return Path(_text_or_file(value))
    raise ValueError('expected [{ user = "…", assistant = "…" }], or { file = "NAME.jsonl" }')


class VariantSettings(Model):
    """Files are read only when the entry is used, so that a lost one stops no other command."""

    system: Annotated[_Text, PlainValidator(_text_or_file)] = ""
    """It stands before a case's own system prompt."""
    wrapper: Annotated[_Text, PlainValidator(_text_or_file)] = ""
    """It is sent with the case's prompt in place of `{{prompt}}`."""
    examples: Annotated[_Examples, PlainValidator(_examples)] = ()
    """They are sent after the system prompt, and before a case's own turns."""
    _folder: Path = PrivateAttr(Path())

    @model_validator(mode="after")
    def _note_folder(self, info: ValidationInfo) -> Self:
        if info.context:
            self._folder = info.context["folder"]
        return self

    @property
    def folder(self) -> Path:
        """Return the folder from which the entry's paths start."""
        return self._folder

    def variant(self, name: str) -> Variant:
        """Return the variant of the entry with this name, or raise InputError."""
        try:
            wrapper = self._text(self.wrapper)
            if self.wrapper and (count := len(PLACEHOLDER.findall(wrapper))) != 1:
                raise InputError(
                    "`wrapper` must hold {{prompt}} once, where the case's prompt goes. "
                    f"It holds it {count} times."
                )
            examples = tuple((self._text(u), self._text(a)) for u, a in self._pairs())
            if not all(text.strip() for example in examples for text in example):
                raise InputError("an example's `user` or `assistant` has no text.")
            only_prompt = PLACEHOLDER.fullmatch(wrapper)
            return Variant(self._text(self.system), "" if only_prompt else wrapper, examples)
        except InputError as error:
            raise InputError(f"The model {name}: {error}") from None

    def _text(self, text: _Text) -> str:
        if isinstance(text, Path):
            path = self._folder / text.expanduser()
            if not (text := read_text(path, MAX_TEXT_BYTES)).strip():
                raise InputError(f"{path}: the file is empty")
        return storable(normalise(text))

    def _pairs(self) -> Iterator[tuple[_Text, _Text]]:
        if not isinstance(self.examples, Path):
            yield from self.examples
            return
        path = self._folder / self.examples.expanduser()
        if not (lines := list(read_json_lines(path))):
            raise InputError(f"{path}: the file is empty")
        for number, value in lines:
            try:
                yield _example(value)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
