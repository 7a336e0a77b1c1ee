"""Makes a test's assertions fatal failure criteria, since in promptfoo one failure is enough."""

from collections.abc import Iterator, Mapping
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.importing.drafts import Imported, Unconvertible
from clinsuite.importing.promptfoo.assertions import Assertion, converter, differences, lost
from clinsuite.importing.promptfoo.examples import proof
from clinsuite.importing.promptfoo.files import Folder, TemplateFile, is_reference, refuse_package
from clinsuite.importing.promptfoo.scoring import AssertionSet
from clinsuite.importing.promptfoo.tests import as_list
from clinsuite.importing.promptfoo.transforms import recasing
from clinsuite.importing.promptfoo.wording import joined, worded
from clinsuite.importing.templates import as_json, as_text, render
from clinsuite.validators.registry import CheckError, compile_checks

MAX_ASSERTIONS = 1000
MAX_NESTING = 20

_UNDERSTOOD = {"type", "value", "metric", "weight", "provider", "threshold", "transform"}
_UNDERSTOOD_IN_SET = {"type", "assert", "metric", "weight", "threshold"}


class Criteria:
    """Builds the grading of one test under one choice of its variables."""

    def __init__(
        self,
        test: Mapping[str, Any],
        variables: Mapping[str, Any],
        config: Mapping[str, Any],
        folder: Folder,
        result: Imported,
    ) -> None:
        self._test, self._variables, self._config = test, variables, config
        self._folder, self._result = folder, result
        self._transforms: list[object] = []
        self._count = 0

    def fields(self, place: str) -> dict[str, Any]:
        """Return the case's fields for grading, and list what is lost."""
        losses = list(self._losses_of_test())
        whole = self._set(self._test, depth=0)
        criteria = [*self._required(whole), *losses]
        reasons = [each.loss for each in criteria if each.loss]
        for reason in reasons:
            self._result.omit(place, reason)
        if len(reasons) == len(criteria):
            raise Unconvertible("no assertion is left to grade by, so no case is written")
        self._result.remark("Criteria see the answer without its reasoning.")
        fields: dict[str, Any] = {
            "fail": [
                {"text": each.fault, "fatal": True} | _condition(each.check) for each in criteria
            ]
        }
        if not all(each.check for each in criteria):
            fields["judge"] = {"instruction": worded("instruction")}
        if reasons:
            self._result.remark(
                "A case that lost a part of its test grades every answer `wrong` until you mend "
                "it. `suite lint` lists these cases."
            )
            return fields | {"description": "".join(f"Not converted: {r}\n" for r in reasons)}
        return fields | proof(criteria, list(_assertions(whole)))

    def _losses_of_test(self) -> Iterator[Assertion]:
        options = self._test["options"]
        own = options.get("transform") or options.get("postprocess")
        for code in (_transform_of_providers(self._config), own):
            try:
                recasing(code)
                self._transforms.append(code)
            except Unconvertible as error:
                yield lost(f"transform: {as_text(code)}", error)
        if code := self._test.get("assertScoringFunction"):
            reason = "`assertScoringFunction` is code, which is not run"
            yield lost(f"assertScoringFunction: {as_text(code)}", reason)

    def _required(self, group: AssertionSet) -> Iterator[Assertion]:
        """Yield what must hold, each on its own, for the set to pass."""
        if group.threshold is not None:
            try:
                yield from _reaching(group)
                return
            except Unconvertible as error:
                yield lost(f"threshold: {group.threshold:g}", error)
        for member, _ in group.members:
            yield from [member] if isinstance(member, Assertion) else self._required(member)

    def _set(self, fields: Mapping[str, Any], depth: int) -> AssertionSet:
        threshold = _number(fields, "threshold")
        return AssertionSet(list(self._members(as_list(fields.get("assert")), depth)), threshold)

    def _members(self, entry: Any, depth: int) -> Iterator[tuple[Assertion | AssertionSet, float]]:
        self._count += not isinstance(entry, list) or not entry
        if self._count > MAX_ASSERTIONS or depth > MAX_NESTING:
            raise _TooMany(f"more than {MAX_ASSERTIONS} assertions, or a `$ref` in a circle")
        try:
            if (entries := self._named_by(entry)) is not None:
                for each in entries:
                    yield from self._members(each, depth + 1)
                return
            weight = _number(entry, "weight")
            weight = 1 if weight is None else weight
            if entry.get("type") == "assert-set":
                _refuse_other_keys(entry, _UNDERSTOOD_IN_SET)
                # Unlike a single assertion, a set must pass even with the weight 0.
                yield self._set(entry, depth + 1), weight
            elif weight:
                yield self._assertion(entry), weight
            else:
                self._result.remark("An assertion with the weight 0 cannot fail, and was left out.")
        except _TooMany:
            raise
        except (Unconvertible, InputError) as error:
            yield lost(as_json(entry), error), 1

    def _named_by(self, entry: Any) -> list[Any] | None:
        """Return what a list, a file or a `$ref` stands for, or None for an assertion."""
        if isinstance(entry, list):
            return entry
        if is_reference(entry):
            return as_list(self._folder.value(entry))
        if not isinstance(entry, dict):
            raise Unconvertible("an assertion must be lines of `key: value`")
        return [self._dereferenced(entry)] if "$ref" in entry else None

    def _dereferenced(self, entry: dict[str, Any]) -> Any:
        reference = str(entry["$ref"])
        target: Any = self._config if reference.startswith("#/") else None
        for key in reference.split("/")[1:]:
            target = target.get(key) if isinstance(target, dict) else None
        if target is None:
            raise Unconvertible(f"`$ref: {reference}` names nothing in the configuration")
        own = {key: value for key, value in entry.items() if key != "$ref"}
        return target | own if isinstance(target, dict) else target

    def _assertion(self, entry: dict[str, Any]) -> Assertion:
        kind = str(entry.get("type", "")).lower()
        convert = converter(kind)
        _refuse_other_keys(entry, _UNDERSTOOD)
        value = self._filled(entry.get("value"))
        recase = recasing(*self._transforms, entry.get("transform"))
        assertion = convert(value, recase, _number(entry, "threshold"))
        if assertion.check:
            try:
                compile_checks([assertion.check])
            except CheckError as error:
                raise Unconvertible(f"the assertion `{kind}`: {error}") from None
        else:
            for key in {"rubricPrompt"} | ({assertion.name} & {"factuality"}):
                if self._test["options"].get(key):
                    raise Unconvertible(f"the option `{key}` changes how `{kind}` is judged")
        for remark in differences(kind, value):
            self._result.remark(remark)
        for key in ("metric", "provider"):
            if key in entry:
                self._result.remark(f"An assertion's `{key}` is no part of a case.")
        return assertion

    def _filled(self, value: Any) -> Any:
        if isinstance(value, dict) and "$ref" in value:
            return self._dereferenced(value)
        if isinstance(value, list):
            return [self._filled(each) if isinstance(each, str) else each for each in value]
        if is_reference(value):
            content = self._folder.value(value)
            is_template = isinstance(value, TemplateFile) and isinstance(content, str)
            return render(content, self._variables) if is_template else content
        refuse_package(value)
        return render(value, self._variables) if isinstance(value, str) else value


class _TooMany(Unconvertible):
    """This ends the whole test, not one assertion."""


def _reaching(group: AssertionSet) -> list[Assertion]:
    """Return what an answer needs to reach the set's threshold."""
    weighted = [(each, weight) for each, weight in group.weighted() if weight]
    if (group.threshold or 0) <= 0:
        return []
    if any(each.loss or not each.check for each, _ in weighted):
        raise Unconvertible(
            f"the `threshold` {group.threshold:g} counts the score of an assertion that is lost, "
            "or that a model grades on a scale"
        )
    ways = group.ways_to_pass()
    in_all = set(ways[0]).intersection(*ways)
    always = [each for each, _ in weighted if each in in_all]
    if len(ways) == 1:
        return always
    choices = [[each.check for each in way if each not in in_all] for way in ways]
    check = {"any": [{"all": checks} if checks[1:] else checks[0] for checks in choices]}
    faults = joined([worded("weighted", each.fault, f"{weight:g}") for each, weight in weighted])
    fault = worded("threshold", f"{group.threshold:g}", faults)
    return [*always, Assertion("threshold", fault, check)]


def _assertions(group: AssertionSet) -> Iterator[Assertion]:
    for member, _ in group.members:
        yield from [member] if isinstance(member, Assertion) else _assertions(member)


def _condition(check: Any) -> dict[str, Any]:
    if isinstance(check, dict) and "not" in check:
        return {"checks": [check["not"]]}
    return {"unless": [check]} if check else {}


def _transform_of_providers(config: Mapping[str, Any]) -> object:
    """Return a provider's transform where none goes without, for the assertions then rely on it."""
    providers = as_list(config.get("providers") or config.get("targets"))
    codes = [each.get("transform") if isinstance(each, dict) else None for each in providers]
    return codes[0] if codes and all(codes) else None


def _number(fields: Mapping[str, Any], key: str) -> float | None:
    if (value := fields.get(key)) is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < 1e100:
        raise Unconvertible(f"`{key}` must be a number that is not negative, unlike {value!r}")
    return float(value)


def _refuse_other_keys(entry: Mapping[str, Any], understood: set[str]) -> None:
    if others := sorted(entry.keys() - understood):
        kind = entry.get("type")
        raise Unconvertible(f"the assertion `{kind}` has `{others[0]}`, which has no equivalent")
