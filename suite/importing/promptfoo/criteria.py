"""A test's list of assertions: follows files, `$ref` and sets, and fills in the variables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from clinsuite.catalog.errors import InputError
from clinsuite.importing.drafts import Imported, Unconvertible
from clinsuite.importing.promptfoo.assertions import converter, differences
from clinsuite.importing.promptfoo.files import Folder, is_reference
from clinsuite.importing.promptfoo.tests import as_list
from clinsuite.importing.templates import render
from clinsuite.validators.registry import CheckError, compile_checks

MAX_ASSERTIONS = 1000

_UNDERSTOOD = {"type", "value", "metric", "weight", "provider", "threshold"}


class Criteria:
    def __init__(self, config: Mapping[str, Any], folder: Folder, result: Imported) -> None:
        self._config, self._folder, self._result = config, folder, result

    def of(
        self, assertions: Sequence[Any], variables: Mapping[str, Any], place: str
    ) -> tuple[list[dict[str, Any]], list[str]]:
        """The criteria, and why each other assertion has none."""
        criteria, lost = [], []
        waiting = list(reversed(assertions))
        for _ in range(MAX_ASSERTIONS):
            if not waiting:
                break
            entry = waiting.pop()
            try:
                if (members := self._members(entry)) is not None:
                    waiting += reversed(members)
                else:
                    criteria.append(self._criterion(entry, variables))
            except (Unconvertible, InputError, CheckError) as error:
                lost.append(str(error))
                self._result.omit(place, error)
        if waiting:
            raise Unconvertible(f"more than {MAX_ASSERTIONS} assertions, or a `$ref` in a circle")
        if criteria:
            self._result.remark("Criteria see the answer without its reasoning.")
        if len(criteria) > 1:
            self._result.remark(
                "An answer that misses an assertion can still earn a part of the score. "
                "promptfoo's pass rate is the share that is exactly correct."
            )
        return criteria, lost

    def _members(self, entry: Any) -> list[Any] | None:
        """None for a plain assertion."""
        if isinstance(entry, list):
            return entry
        if is_reference(entry):
            return as_list(self._folder.value(entry))
        if not isinstance(entry, dict):
            raise Unconvertible("an assertion must be lines of `key: value`")
        if "$ref" in entry:
            target = self._target(str(entry["$ref"]))
            own = {key: value for key, value in entry.items() if key != "$ref"}
            return [target | own if isinstance(target, dict) else target]
        if entry.get("type") != "assert-set":
            return None
        if entry.get("threshold", 1) != 1 or entry.get("weight") == 0:
            raise Unconvertible("an `assert-set` of which only a part must pass has no equivalent")
        return as_list(entry.get("assert"))

    def _target(self, reference: str) -> Any:
        value: Any = self._config if reference.startswith("#/") else None
        for key in reference.split("/")[1:]:
            value = value.get(key) if isinstance(value, dict) else None
        if value is None:
            raise Unconvertible(f"`$ref: {reference}` names nothing in the configuration")
        return value

    def _criterion(self, assertion: dict[str, Any], variables: Mapping[str, Any]) -> dict[str, Any]:
        kind = str(assertion.get("type", "")).lower()
        convert = converter(kind)
        if others := sorted(assertion.keys() - _UNDERSTOOD):
            raise Unconvertible(
                f"the assertion `{kind}` has `{others[0]}`, which has no equivalent"
            )
        if assertion.get("weight") == 0:
            raise Unconvertible(f"the assertion `{kind}` has the weight 0, so it cannot fail")
        value = self._filled(assertion.get("value"), variables)
        criterion = convert(value)
        try:
            compile_checks(criterion.get("checks", ()))
        except CheckError as error:
            raise Unconvertible(f"the assertion `{kind}`: {error}") from None
        for remark in (*differences(kind, value), *_left_out(assertion)):
            self._result.remark(remark)
        return criterion

    def _filled(self, value: Any, variables: Mapping[str, Any]) -> Any:
        if isinstance(value, list):
            return [self._filled(v, variables) if isinstance(v, str) else v for v in value]
        if is_reference(value):
            return self._folder.value(value)
        return render(value, variables) if isinstance(value, str) else value


def _left_out(assertion: Mapping[str, Any]) -> Iterator[str]:
    for key in ("weight", "metric", "provider", "threshold"):
        if key in assertion:
            yield f"An assertion's `{key}` was left out: each criterion is met or missed."
