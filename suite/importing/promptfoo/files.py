"""Reads the files that a promptfoo configuration is made of."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import yaml

from clinsuite.catalog.case_files import MAX_TEXT_BYTES
from clinsuite.catalog.errors import InputError
from clinsuite.catalog.files import read_json, read_text
from clinsuite.catalog.yaml_file import read_yaml
from clinsuite.importing.drafts import Unconvertible

FILE = "file://"
DATA = {".yaml", ".yml", ".json"}
MAX_YAML_DEPTH = 100
AS_TYPED = "A number stays as typed, where promptfoo shortens 250.00 to 250 and 010 to 10."

_CODE = re.compile(r"\.(?:py|[cm]?[jt]s|rb|sh)(?::[\w.]+)?$|^(?:exec|package):", re.IGNORECASE)
_MEDIA = re.compile(r"\.(?:pdf|png|jpe?g|gif|webp|bmp|svg|mp[34]|wav|ogg|webm)$", re.IGNORECASE)


class _Integer(int):
    """Prints as it was typed: the code 010 is not 10."""

    typed: str

    def __new__(cls, typed: str) -> Self:
        number = super().__new__(cls, typed)
        number.typed = typed
        return number

    def __str__(self) -> str:
        return self.typed


class _Decimal(float):
    """Prints as it was typed: the code 250.00 is not 250."""

    def __init__(self, typed: str) -> None:
        self.typed = typed

    def __str__(self) -> str:
        return self.typed


class _Loader(yaml.CSafeLoader):
    """Reads YAML 1.2 as promptfoo does: `no` and dates are text, `true` and 5 are not."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


for _tag, _pattern in {
    "merge": "<<",
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?[0-9]{1,100}",
    "float": r"[-+]?[0-9]*\.[0-9]+(?:[eE][-+]?[0-9]{1,2})?",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)
_Loader.add_constructor("tag:yaml.org,2002:int", lambda _, node: _Integer(node.value))
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: _Decimal(node.value))
for _tag in ("binary", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def read_data(path: Path) -> Any:
    if path.suffix.lower() == ".json":
        return read_json(path)
    # This reading bounds depth and aliases, and names the line of a fault.
    read_yaml(path)
    try:
        return yaml.load(read_text(path), _Loader)
    except (yaml.YAMLError, ValueError, KeyError) as error:
        raise InputError(f"{path}: not valid YAML ({' '.join(str(error).split())})") from None


def parse_yaml(text: str, what: str) -> Any:
    """Return the data of a text that a template made."""
    try:
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_YAML_DEPTH or isinstance(event, yaml.AliasEvent):
                raise Unconvertible(f"{what} has an alias, or is nested too deeply")
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, KeyError) as error:
        raise Unconvertible(f"{what} is not valid YAML ({' '.join(str(error).split())})") from None


def is_respelled(value: object) -> bool:
    """Return whether JavaScript prints a number in the value otherwise than it was typed."""
    if isinstance(value, list):
        return any(map(is_respelled, value))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    shortest = int.__repr__(value) if isinstance(value, int) else float.__repr__(value)
    return str(value) != shortest.removesuffix(".0")


def refuse_package(value: object) -> None:
    if isinstance(value, str) and value.startswith("package:"):
        raise Unconvertible(f"{value} is code, which is not run")


class TemplateFile(str):
    """Marks a `file://` in a file of tests, which promptfoo fills, unlike a configuration's."""


def is_reference(value: object) -> bool:
    return isinstance(value, str) and value.startswith(FILE)


class Folder:
    """Confines reading, so that a configuration copies no other file of the user's to a prompt."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._resolved = root.resolve()
        # Many tests name the same files.
        self.paths = lru_cache(maxsize=1024)(self._paths)
        self.data = lru_cache(maxsize=16)(read_data)

    def _paths(self, reference: str, base: Path | None = None) -> list[Path]:
        """Return the files that a path or a glob names."""
        name = reference.removeprefix(FILE).replace("\\", "/")
        if _CODE.search(name):
            raise Unconvertible(f"{reference} is code, which is not run")
        if _MEDIA.search(name):
            raise Unconvertible(f"{reference} is not text")
        if "://" in name or "\0" in name:
            raise Unconvertible(f"{reference} is not a file; nothing is downloaded")
        path = self._inside((base or self._root) / name, reference)
        if path.is_file():
            return [path]
        pattern = path.resolve().relative_to(self._resolved)
        try:
            found = sorted(each for each in self._root.glob(str(pattern)) if each.is_file())
        except (ValueError, IndexError):
            found = []
        if not found:
            raise Unconvertible(f"there is no file {reference}")
        return [self._inside(each, reference) for each in found]

    def value(self, reference: str, base: Path | None = None) -> Any:
        """Return the data or the trimmed text of one file."""
        path, *others = self.paths(reference, base)
        if others:
            raise Unconvertible(f"{reference} names several files where one is needed")
        return self.data(path) if path.suffix.lower() in DATA else self.text(path).strip()

    def text(self, path: Path) -> str:
        return read_text(path, MAX_TEXT_BYTES)

    def _inside(self, path: Path, reference: str) -> Path:
        try:
            if path.resolve().is_relative_to(self._resolved):
                path.is_file()
                return path
        except (OSError, RuntimeError, ValueError):
            raise Unconvertible(f"there is no file {reference[:200]}") from None
        raise Unconvertible(
            f"{reference} is outside the folder of the imported file; copy it there to import it"
        )
