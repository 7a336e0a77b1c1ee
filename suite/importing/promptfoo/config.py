"""One case for each prompt, test and combination of variables, as promptfoo would run them."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.tables import column_name
from clinsuite.importing.drafts import MAX_CASES, Draft, Imported, Unconvertible, judged
from clinsuite.importing.promptfoo import prompts
from clinsuite.importing.promptfoo.criteria import Criteria
from clinsuite.importing.promptfoo.files import FILE, Folder, is_reference, read_data
from clinsuite.importing.promptfoo.tests import Test, TestReader, as_list
from clinsuite.importing.rows import JSON_LINES, TABLES
from clinsuite.importing.templates import as_json, as_text, compiled, is_template, render

CONFIG_KEYS = {"prompts", "tests", "scenarios", "defaultTest", "providers"}
MAX_VARIABLES_DEEP = 5

_CONVERTED = {"prompts", "tests", "scenarios", "defaultTest", "description", "assertionTemplates"}
_RUN_SETTINGS = {
    *("providers", "targets", "provider", "evaluateOptions", "commandLineOptions", "outputPath"),
    *("sharing", "env", "tags", "metadata", "tracing", "writeLatestResults", "$schema"),
    *("runSerially", "repeat", "metric"),
}
_TEST_KEYS = {"description", "vars", "assert", "options", "metadata"}
_OPTIONS = {"prefix", "suffix", "disableVarExpansion", "disableDefaultAsserts"}
# With these, the assertions would see other text than promptfoo shows them.
_REWRITING = ("transform", "postprocess", "transformVars")


def promptfoo_drafts(path: Path, prompt: str | None, result: Imported) -> Iterator[Draft]:
    """Of a configuration, or of a file of tests with `prompt` as their template."""
    data = None if path.suffix.lower() in TABLES | JSON_LINES else read_data(path)
    is_config = isinstance(data, dict) and bool(data.keys() & CONFIG_KEYS)
    return _Config(path, data if is_config else None, prompt, result).drafts()


class _Config:
    def __init__(self, path: Path, config: Any, prompt: str | None, result: Imported) -> None:
        self._path, self._result = path, result
        self._is_config = config is not None
        self._config: dict[str, Any] = config or {}
        self._folder = Folder(path.parent)
        self._criteria = Criteria(self._config, self._folder, result)
        self._templates = self._read_prompts(prompt)
        self._count = 0

    def drafts(self) -> Iterator[Draft]:
        self._list_keys(str(self._path), self._config, _CONVERTED)
        try:
            default = self._fields(self._config.get("defaultTest") or {}, self._path.parent)
        except Unconvertible as error:
            raise InputError(f"{self._path}, defaultTest: {error}") from None
        self._list_settings(f"{self._path}, defaultTest", default)
        for number, layers in enumerate(self._tests(), start=1):
            place = layers[-1].place
            with self._result.converting(place):
                own = [self._fields(test.fields, test.base) for test in layers]
                for fields in own:
                    self._list_settings(place, fields)
                yield from self._of_test(place, f"{number:03}", _merged(default, own))
            if self._count > MAX_CASES:
                raise InputError(f"{place}: more than the limit of {MAX_CASES:,} cases")

    def _read_prompts(self, prompt: str | None) -> list[str]:
        if prompt is not None:
            if is_reference(prompt):
                # The user names this file, so it may lie anywhere.
                file = Path(prompt.removeprefix(FILE))
                return self._named_prompts(FILE + file.name, Folder(file.parent))
            return [prompt]
        entries = self._config.get("prompts")
        if entries is None:
            return ["{{prompt}}"]
        # A mapping gives each file its label.
        is_labelled = isinstance(entries, dict) and not entries.keys() & {"id", "raw"}
        templates: list[str] = []
        for number, entry in enumerate(entries if is_labelled else as_list(entries), start=1):
            with self._result.converting(f"{self._path}, prompt {number}"):
                templates += prompts.templates_of(entry, self._folder)
                if isinstance(entry, dict) and entry.get("config"):
                    self._result.remark("A prompt's `config` belongs in suite.toml, by model.")
        return templates

    def _named_prompts(self, reference: str, folder: Folder) -> list[str]:
        try:
            return list(prompts.templates_of(reference, folder))
        except Unconvertible as error:
            raise InputError(f"--prompt: {error}") from None

    def _tests(self) -> Iterator[Sequence[Test]]:
        """Each test, after the scenario's settings where it has any."""
        names: set[str] = set()
        for template in filter(is_template, self._templates):
            names |= set(map(column_name, _names(template)))
        reader, path = TestReader(self._folder, names, self._result), self._path
        if not self._is_config:
            with self._result.converting(str(path)):
                yield from ([test] for test in reader.in_file(path))
        elif not (self._config.get("tests") or self._config.get("scenarios")):
            yield [Test(f"{path}, defaultTest", {}, path.parent)]
        yield from ([test] for test in reader.listed(self._config.get("tests"), path))
        for found in reader.listed(self._config.get("scenarios"), path, "scenario"):
            with self._result.converting(found.place):
                scenario, label = _mapping(found.fields, "a scenario"), found.place.split(", ")[-1]
                settings = reader.listed(scenario.get("config") or {}, path, f"{label}, config")
                tests = reader.listed(scenario.get("tests") or {}, path, f"{label}, test")
                yield from itertools.product(settings, tests)

    def _fields(self, test: object, base: Path) -> dict[str, Any]:
        fields = _mapping(self._folder.value(test) if isinstance(test, str) else test, "a test")
        variables = fields.get("vars") or {}
        if not isinstance(variables, dict):
            files = (self._folder.value(str(name), base) for name in as_list(variables))
            variables = {k: v for file in files for k, v in _mapping(file, "`vars`").items()}
        return fields | {
            "vars": variables,
            "assert": as_list(fields.get("assert")),
            **{key: _mapping(fields.get(key) or {}, f"`{key}`") for key in ("options", "metadata")},
        }

    def _list_settings(self, place: str, test: dict[str, Any]) -> None:
        self._list_keys(place, test, _TEST_KEYS)
        self._list_keys(place, test["options"], {*_OPTIONS, *_REWRITING})

    def _list_keys(self, place: str, fields: Mapping[str, Any], converted: set[str]) -> None:
        for key in fields:
            if key in _RUN_SETTINGS - converted:
                self._result.remark(f"`{key}` is no part of a case, and was left out.")
            elif key == "threshold":
                self._result.omit(place, "`threshold`: here every assertion must pass")
            # Other keys at the top often only hold YAML anchors.
            elif key not in converted and fields is self._config and not _is_feature(key):
                self._result.remark(f"`{key}` was used only where an anchor or `$ref` names it.")
            elif key not in converted:
                self._result.omit(place, f"`{key}` has no equivalent")

    def _of_test(self, place: str, number: str, test: dict[str, Any]) -> Iterator[Draft]:
        options = test["options"]
        if rewriting := [key for key in _REWRITING if options.get(key)]:
            raise Unconvertible(f"`{rewriting[0]}` is code, which is not run")
        combinations = self._combinations(test["vars"], not options.get("disableVarExpansion"))
        before, after = (as_text(options.get(key)) for key in ("prefix", "suffix"))
        for variant, variables in enumerate(combinations, start=1):
            must, lost = self._criteria.of(test["assert"], variables, place)
            if not must:
                raise Unconvertible("no assertion is left to grade by, so no case is written")
            fields = {
                "title": as_text(test.get("description")),
                "description": "".join(f"Not converted: {reason}\n" for reason in lost),
                "categories": _categories(test["metadata"]),
            }
            name = number + (f"_{variant}" if len(combinations) > 1 else "")
            for index, template in enumerate(self._templates, start=1):
                self._count += 1
                suffix = f"_p{index}" if len(self._templates) > 1 else ""
                with self._result.converting(place + (f", prompt {index}" if suffix else "")):
                    if template == "{{prompt}}" and "prompt" not in variables:
                        raise Unconvertible("there is no prompt: give its template with --prompt")
                    text, chat = prompts.filled(before + template + after, variables)
                    graded = {**judged(must), "must": must}
                    yield Draft(place, "", name + suffix, text, fields | chat | graded)

    def _combinations(self, variables: dict[str, Any], expand: bool) -> list["_Variables"]:
        """A list of texts, or a glob, gives one case for each entry."""
        choices = []
        for value in variables.values():
            values = value if expand and _is_list_of_texts(value) else [value]
            choices.append([loaded for each in values for loaded in self._loaded(each)])
        if math.prod(map(len, choices)) * max(len(self._templates), 1) > MAX_CASES:
            raise Unconvertible(f"its variables combine to more than {MAX_CASES:,} cases")
        return [
            _resolved(_Variables(zip(variables, values, strict=True)))
            for values in itertools.product(*choices)
        ]

    def _loaded(self, value: Any) -> list[Any]:
        if not is_reference(value):
            return [value.removesuffix("\n") if isinstance(value, str) else value]
        return [
            as_json(read_data(path))
            if path.suffix.lower() in {".yaml", ".yml"}
            else self._folder.text(path).strip()
            for path in self._folder.paths(value.removeprefix(FILE))
        ]


class _Variables(dict[str, Any]):
    """A table's headings have lost their letter case, which the template still has."""

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or super().__contains__(column_name(str(name)))

    def __missing__(self, name: str) -> Any:
        return self.get(column_name(name))


def _resolved(variables: _Variables) -> _Variables:
    """A variable may name others. Braces that name none are its text."""
    for _ in range(MAX_VARIABLES_DEEP):
        open_ones = [
            name
            for name, value in variables.items()
            if isinstance(value, str) and is_template(value)
            if (names := _names(value)) and name not in names
            if all(other in variables for other in names)
        ]
        for name in open_ones:
            variables[name] = render(variables[name], variables)
    return variables


def _names(template: str) -> frozenset[str]:
    try:
        return compiled(template).names
    except Unconvertible:
        return frozenset()


def _merged(default: dict[str, Any], own: list[dict[str, Any]]) -> dict[str, Any]:
    layers = [default, *own]
    test = {key: value for layer in layers for key, value in layer.items()}
    for key in ("vars", "options", "metadata"):
        test[key] = {name: value for layer in layers for name, value in layer[key].items()}
    inherits = not own[-1]["options"].get("disableDefaultAsserts")
    test["assert"] = [each for layer in (layers if inherits else own) for each in layer["assert"]]
    return test


def _categories(metadata: dict[str, Any]) -> list[str]:
    return [
        text if key in ("category", "categories", "tags") else f"{key}: {text}"
        for key, values in metadata.items()
        for value in as_list(values)
        if (text := as_text(value).strip())
    ]


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], str)


def _is_feature(key: str) -> bool:
    return key in ("redteam", "extensions", "derivedMetrics", "nunjucksFilters")


def _mapping(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Unconvertible(f"{what} must be lines of `key: value`")
    return value
