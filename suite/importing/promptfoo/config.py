"""Makes a case for each prompt, test and combination of variables that promptfoo would run."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from clinsuite.catalog.errors import InputError
from clinsuite.catalog.tables import column_name
from clinsuite.importing.drafts import MAX_CASES, Draft, Imported, ImportOptions, Unconvertible
from clinsuite.importing.promptfoo.criteria import Criteria
from clinsuite.importing.promptfoo.files import (
    AS_TYPED,
    FILE,
    Folder,
    is_reference,
    is_respelled,
    read_data,
)
from clinsuite.importing.promptfoo.prompts import Prompt, filled, prompts_of
from clinsuite.importing.promptfoo.tests import Test, TestReader, as_list
from clinsuite.importing.promptfoo.variables import combinations, count_combinations
from clinsuite.importing.rows import JSON_LINES, TABLES
from clinsuite.importing.templates import as_text, names_in

CONFIG_KEYS = {"prompts", "tests", "scenarios", "defaultTest", "providers"}

_Entry = TypeVar("_Entry")

_CONVERTED = {"prompts", "tests", "scenarios", "defaultTest", "description", "assertionTemplates"}
_RUN_SETTINGS = {
    *("providers", "targets", "provider", "evaluateOptions", "commandLineOptions", "outputPath"),
    *("sharing", "env", "tags", "metadata", "tracing", "writeLatestResults", "$schema"),
    *("runSerially", "repeat", "metric"),
}
_TEST_KEYS = {
    *("description", "vars", "assert", "options", "metadata"),
    *("threshold", "prompts", "assertScoringFunction"),
}
_OPTIONS = {
    *("prefix", "suffix", "disableVarExpansion", "disableDefaultAsserts"),
    *("transform", "postprocess", "transformVars", "rubricPrompt", "factuality"),
}


def promptfoo_drafts(path: Path, options: ImportOptions, result: Imported) -> Iterator[Draft]:
    """Yield the drafts of a configuration, or of a file of tests with `prompt` as template."""
    data = None if path.suffix.lower() in TABLES | JSON_LINES else read_data(path)
    is_config = isinstance(data, dict) and bool(data.keys() & CONFIG_KEYS)
    return _Config(path, data if is_config else None, options, result).drafts()


class _Config:
    def __init__(self, path: Path, config: Any, options: ImportOptions, result: Imported) -> None:
        self._path, self._result, self._encoding = path, result, options.encoding
        self._is_config = config is not None
        self._config: dict[str, Any] = config or {}
        self._folder = Folder(path.parent)
        self._prompts = self._read_prompts(options.prompt)

    def drafts(self) -> Iterator[Draft]:
        self._list_keys(str(self._path), self._config, _CONVERTED)
        for place, number, test in self._counted_tests():
            with self._result.converting(place):
                yield from self._of_test(place, f"{number:03}", test)

    def _counted_tests(self) -> list[tuple[str, int, dict[str, Any]]]:
        """Return all tests, once it is known that they do not expand to too many cases."""
        try:
            default = self._fields(self._config.get("defaultTest") or {}, self._path.parent)
        except Unconvertible as error:
            raise InputError(f"{self._path}, defaultTest: {error}") from None
        self._list_settings(f"{self._path}, defaultTest", default)
        if len(listed := _up_to_limit(self._tests())) > MAX_CASES:
            raise _too_many(listed[-1][-1].place)
        tests, count = [], 0
        for number, layers in enumerate(listed, start=1):
            place = layers[-1].place
            with self._result.converting(place):
                own = [self._fields(test.fields, test.base) for test in layers]
                for fields in own:
                    self._list_settings(place, fields)
                test = _merged(default, own)
                count += count_combinations(test, self._folder) * len(self._prompts_for(test))
                tests.append((place, number, test))
            if count > MAX_CASES:
                raise _too_many(place)
        return tests

    def _read_prompts(self, prompt: str | None) -> list[Prompt]:
        if prompt is not None:
            if is_reference(prompt):
                # The user names this file, so it may lie anywhere.
                file = Path(prompt.removeprefix(FILE))
                return self._named_prompts(FILE + file.name, Folder(file.parent))
            return [Prompt(prompt)]
        entries = self._config.get("prompts")
        if entries is None:
            return [Prompt("{{prompt}}")]
        # A mapping gives each file its label.
        if isinstance(entries, dict) and not entries.keys() & {"id", "raw"}:
            entries = [{"raw": source, "label": label} for source, label in entries.items()]
        prompts: list[Prompt] = []
        for number, entry in enumerate(as_list(entries), start=1):
            with self._result.converting(f"{self._path}, prompt {number}"):
                prompts += prompts_of(entry, self._folder)
                if isinstance(entry, dict) and entry.get("config"):
                    self._result.remark("A prompt's `config` belongs in suite.toml, by model.")
        return prompts

    def _named_prompts(self, reference: str, folder: Folder) -> list[Prompt]:
        try:
            return prompts_of(reference, folder)
        except Unconvertible as error:
            raise InputError(f"--prompt: {error}") from None

    def _prompts_for(self, test: dict[str, Any]) -> list[tuple[int, Prompt]]:
        """Return the prompts that the test is for, each with its number."""
        prompts = list(enumerate(self._prompts, start=1))
        if test.get("prompts") is None:
            return prompts
        names = list(map(as_text, as_list(test["prompts"])))
        for name in names:
            if not any(prompt.is_named(name) for prompt in self._prompts):
                raise Unconvertible(f"`prompts` names `{name}`, which is no prompt's label or id")
        return [(number, prompt) for number, prompt in prompts if any(map(prompt.is_named, names))]

    def _tests(self) -> Iterator[Sequence[Test]]:
        """Yield each test, after the scenario's settings where it has any."""
        names = {column_name(name) for each in self._prompts for name in names_in(each.template)}
        reader, path = TestReader(self._folder, names, self._result, self._encoding), self._path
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
                yield from itertools.product(_up_to_limit(settings), _up_to_limit(tests))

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
        self._list_keys(place, test["options"], _OPTIONS)

    def _list_keys(self, place: str, fields: Mapping[str, Any], converted: set[str]) -> None:
        for key in fields:
            if key in _RUN_SETTINGS - converted:
                self._result.remark(f"`{key}` is no part of a case, and was left out.")
            # Other keys at the top often only hold YAML anchors.
            elif key not in converted and fields is self._config and not _is_feature(key):
                self._result.remark(f"`{key}` was used only where an anchor or `$ref` names it.")
            elif key not in converted:
                self._result.omit(place, f"`{key}` has no equivalent")

    def _of_test(self, place: str, number: str, test: dict[str, Any]) -> Iterator[Draft]:
        options = test["options"]
        if options.get("transformVars"):
            raise Unconvertible("`transformVars` is code that makes the prompt, and is not run")
        before, after = (as_text(options.get(key)) for key in ("prefix", "suffix"))
        if is_reference(before) or is_reference(after):
            raise Unconvertible("a `prefix` or `suffix` must be text, not a file")
        if is_respelled(list(test["vars"].values())):
            self._result.remark(AS_TYPED)
        if not (prompts := self._prompts_for(test)):
            return
        about = {
            "title": as_text(test.get("description")),
            "categories": _categories(test["metadata"]),
        }
        has_variants = count_combinations(test, self._folder) > 1
        for variant, variables in enumerate(combinations(test, self._folder), start=1):
            criteria = Criteria(test, variables, self._config, self._folder, self._result)
            fields = about | criteria.fields(place)
            name = number + (f"_{variant}" if has_variants else "")
            for index, (template, _) in prompts:
                suffix = f"_p{index}" if len(self._prompts) > 1 else ""
                with self._result.converting(place + (f", prompt {index}" if suffix else "")):
                    if template == "{{prompt}}" and "prompt" not in variables:
                        raise Unconvertible("there is no prompt: give its template with --prompt")
                    text, chat = filled(before + template + after, variables)
                    yield Draft(place, "", name + suffix, text, fields | chat)


def _up_to_limit(entries: Iterable[_Entry]) -> list[_Entry]:
    """Return the entries, but no more than it takes to see that there are too many."""
    return list(itertools.islice(entries, MAX_CASES + 1))


def _too_many(place: str) -> InputError:
    return InputError(
        f"{place}: tests, variables and prompts combine to more than the limit of "
        f"{MAX_CASES:,} cases"
    )


def _merged(default: dict[str, Any], own: list[dict[str, Any]]) -> dict[str, Any]:
    layers = [default, *own]
    test = {key: value for layer in layers for key, value in layer.items()}
    for key in ("vars", "options", "metadata"):
        test[key] = {name: value for layer in layers for name, value in layer[key].items()}
    # In a scenario, the option is inherited too.
    inherits = not (test if own[1:] else own[0])["options"].get("disableDefaultAsserts")
    if test.get("threshold") is None:
        test["threshold"] = default.get("threshold")
    test["assert"] = [each for layer in (layers if inherits else own) for each in layer["assert"]]
    return test


def _categories(metadata: dict[str, Any]) -> list[str]:
    return [
        text if key in ("category", "categories", "tags") else f"{key}: {text}"
        for key, values in metadata.items()
        for value in as_list(values)
        if (text := as_text(value).strip())
    ]


def _is_feature(key: str) -> bool:
    return key in ("redteam", "extensions", "derivedMetrics", "nunjucksFilters")


def _mapping(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Unconvertible(f"{what} must be lines of `key: value`")
    return value
