"""Tells whether an element belongs to a slice, and if not, why."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.profiles.elements import Discriminator, Element
from clinsuite.validators.fhir.profiles.snapshots import NoSnapshot, snapshots_of
from clinsuite.validators.fhir.profiles.values import matches, shown
from clinsuite.validators.fhir.resolving import stated_type, targets_of
from clinsuite.validators.fhir.rules.terminology import membership

_STEP = re.compile(
    r"""\s*(?:
        extension(?:\(|\.where\(\s*url\s*=)\s*['"](?P<extension>[^'"]*)['"]\s*\)
        | (?:ofType|as)\(\s*(?:FHIR\.)?(?P<ofType>\w+)\s*\)
        | resolve\((?P<resolve>)\s*\)
        | `?(?P<element>\$this|\w+)`?(?:\[x\])?
    )\s*(?:\.(?=.)|$)""",
    re.VERBOSE,
)
_KINDS = ("value", "pattern", "type", "profile", "exists")

Conforms = Callable[[Node, str], bool | None]
_Holds = Callable[[Sequence[Node], Conforms], bool | None]


class Step(NamedTuple):
    name: str
    argument: str | None
    """None for an element. The functions are `resolve`, `extension` and `ofType`."""


_RESOLVE = Step("resolve", "")


class Test(NamedTuple):
    """What a slice asks of the values at a discriminator's path."""

    path: str
    steps: tuple[Step, ...]
    wanted: str
    holds: _Holds
    target_types: frozenset[str] = frozenset()
    """The types that a reference on the path may point to. Empty for any."""
    is_of_type: bool = False


class Miss(NamedTuple):
    path: str
    wanted: str
    found: str
    is_decided: bool


def not_understood(discriminators: Sequence[Discriminator]) -> str:
    """Return the first discriminator whose type or path R4 does not allow, or nothing."""
    faulty = (own for own in discriminators if own.type not in _KINDS or _steps(own.path) is None)
    return " ".join(next(faulty, ()))


@lru_cache(maxsize=1024)
def _steps(path: str) -> tuple[Step, ...] | None:
    steps, at = [], 0
    while at < len(path):
        if (match := _STEP.match(path, at)) is None:
            return None
        kind, at = str(match.lastgroup), match.end()
        if match[kind] != "$this":
            steps.append(Step(match[kind], None) if kind == "element" else Step(kind, match[kind]))
    return tuple(steps)


def tests_of(
    slice_: Element, discriminators: Sequence[Discriminator], definitions: Definitions
) -> list[Test]:
    """Return the slice's tests. A discriminator on which it says nothing gives none."""
    finder = _Finder(definitions)
    tests: list[Test] = []
    for kind, path in discriminators:
        steps = _steps(path) or ()
        if kind in ("value", "pattern"):
            wishes = list(finder.values(slice_, steps))
        else:
            find = {"type": finder.types, "profile": finder.profiles, "exists": finder.presence}
            wishes = list(find[kind](slice_, steps))
        targets = finder.target_types(slice_, steps)
        tests += (Test(path, steps, *wish, targets, kind == "type") for wish in wishes)
    return tests


def misses(node: Node, tests: Sequence[Test], conforms: Conforms) -> Iterator[Miss]:
    for test in tests:
        nodes, elsewhere = _values_at(node, test.steps)
        holds = test.holds(nodes, conforms)
        # Of a resource outside the document, only the type is known, if even that.
        possible = [n for n in elsewhere if not n or n in (test.target_types or [n])]
        if possible and not holds:
            is_told = test.is_of_type and test.steps[-1] == _RESOLVE and any(possible)
            holds = True if is_told else None
        if not holds:
            found = [
                n.type if test.is_of_type or n.field.type == "Resource" else shown(n)
                for n in nodes[:3]
            ]
            yield Miss(test.path, test.wanted, ", ".join(found or elsewhere) or "–", holds is False)


def any_of(results: Iterable[bool | None]) -> bool | None:
    """Return whether any result is true, or None if one that is open could be."""
    is_open = False
    for result in results:
        if result:
            return True
        is_open |= result is None
    return None if is_open else False


def _values_at(node: Node, steps: Sequence[Step]) -> tuple[list[Node], list[str]]:
    """Return the nodes at the path, and the types of the references on it that lead elsewhere."""
    nodes, elsewhere = [node], []
    for name, argument in steps:
        if argument is None:
            nodes = [child for parent in nodes for child in _children(parent, name)]
        elif name == "extension":
            nodes = [e for parent in nodes for e in parent.all(name) if e.text("url") == argument]
        elif name == "resolve":
            found = [(reference, targets_of(reference)[:1]) for reference in nodes]
            elsewhere += [stated_type(reference) for reference, targets in found if not targets]
            nodes = [target for _, targets in found for target in targets]
        else:
            nodes = [n for n in nodes if argument in n.definitions.lineage(n.type)]
    return nodes, elsewhere


def _children(node: Node, name: str) -> Sequence[Node]:
    if (field := node.structure.fields.get(name)) and field.name != name:
        return [child for child in node.all(field.name) if child.field.wire_name == name]
    return node.all(name)


class _Finder:
    """Looks in a slice, and in the profiles that it names, for what a path must hold."""

    def __init__(self, definitions: Definitions) -> None:
        self._definitions, self._snapshots = definitions, snapshots_of(definitions)

    def values(self, element: Element, steps: Sequence[Step]) -> Iterator[tuple[str, _Holds]]:
        for name in ("fixed", "pattern"):
            wanted = _inside([element.values[name]], steps) if name in element.values else []
            if wanted:
                # As a discriminator, even a fixed value is only a pattern.
                yield from ((shown(value), _matching(value)) for value in wanted)
                return
        profiles = [url for type_ in element.types for url in type_.profiles]
        if element.is_extension and list(steps) == [Step("url", None)] and profiles:
            urls = list(map(self._extension_url, profiles))
            yield " | ".join(urls), lambda nodes, _: any(node.value in urls for node in nodes)
            return
        found: list[tuple[str, _Holds]] = []
        for below in self._below(element, steps[0]) if steps and steps[0] != _RESOLVE else ():
            for part in (below, *(own for own in below.slices.values() if own.min)):
                is_ruled_out = len(steps) == 1 and part.max == 0
                found += [("–", _is_absent)] if is_ruled_out else self.values(part, steps[1:])
        if not steps and element.binding.strength == "required":
            value_set = element.binding.value_set
            found = [(value_set, lambda nodes, _: any_of(membership(n, value_set) for n in nodes))]
        if found:
            yield from found
        elif steps and steps[0] == _RESOLVE:
            yield from self._in_any(self._targets(element), steps[1:])
        elif profiles:
            yield from self._in_any(profiles, steps)

    def types(self, element: Element, steps: Sequence[Step]) -> Iterator[tuple[str, _Holds]]:
        if steps and steps[-1] == _RESOLVE:
            names = set(self.target_types(element, steps))
        else:
            ends = self._ends(element, steps)
            # A slice that is itself prohibited still has to be recognised.
            allowed = [end for end in ends if end.max != 0 or end is element]
            names = {name for end in allowed for name in self._type_names(end)}
            if ends and not names:
                yield "–", _is_absent

        def holds(nodes: Sequence[Node], _: Conforms) -> bool:
            return any(_is_of_type(node, names) for node in nodes)

        if names:
            yield " | ".join(sorted(names)), holds
        elif steps and steps[-1] == _RESOLVE:  # Its profile is not loaded, nor its type known.
            yield from self.profiles(element, steps)

    def profiles(self, element: Element, steps: Sequence[Step]) -> Iterator[tuple[str, _Holds]]:
        if steps and steps[-1] == _RESOLVE:
            urls = [url for end in self._ends(element, steps[:-1]) for url in self._targets(end)]
        else:
            ends = self._ends(element, steps)
            urls = [url for end in ends for type_ in end.types for url in type_.profiles]
        if urls:
            yield " | ".join(urls), lambda nodes, ok: any_of(ok(n, u) for n in nodes for u in urls)

    def presence(self, element: Element, steps: Sequence[Step]) -> Iterator[tuple[str, _Holds]]:
        ends = self._ends(element, steps)
        if any(end.max == 0 for end in ends):
            yield "–", _is_absent
        elif any(end.min for end in ends):
            yield "≥ 1", lambda nodes, _: bool(nodes)

    def target_types(self, element: Element, steps: Sequence[Step]) -> frozenset[str]:
        before = steps[: steps.index(_RESOLVE)] if _RESOLVE in steps else None
        ends = [] if before is None else self._ends(element, before)
        names = [self._definitions.profile_type(u) for end in ends for u in self._targets(end)]
        is_any = not all(names) or "Resource" in names
        return frozenset() if is_any else frozenset(filter(None, names))

    def _extension_url(self, canonical: str) -> str:
        """Return the `url` of the profile's extensions, which a derived profile inherits."""
        for root in self._roots([canonical]):
            if stated := _stated_url(root):
                return stated
        return canonical.partition("|")[0]

    def _type_names(self, element: Element) -> Iterator[str]:
        for type_ in element.types:
            profiled = [self._definitions.profile_type(url) for url in type_.profiles]
            is_told = type_.code in ("Resource", "DomainResource") and profiled and all(profiled)
            yield from filter(None, profiled) if is_told else [type_.code]

    def _targets(self, element: Element) -> list[str]:
        return [url for type_ in element.types for url in type_.targets]

    def _in_any(self, urls: Sequence[str], steps: Sequence[Step]) -> Iterator[tuple[str, _Holds]]:
        """Yield one test that holds where all the values of any one of these profiles are there."""
        try:
            options = [list(self.values(self._snapshots.of(url), steps)) for url in urls]
        except NoSnapshot as missing:
            # Asking for the profile gives no verdict, and notes that it is missing.
            url = missing.url
            yield url, lambda nodes, ok: any_of(ok(node, url) and None for node in nodes)
            return

        def holds(nodes: Sequence[Node], conforms: Conforms) -> bool | None:
            results = ([test(nodes, conforms) for _, test in option] for option in options)
            return any_of(
                False if False in each else None if None in each else True for each in results
            )

        if options and all(options):
            yield " | ".join(" + ".join(text for text, _ in option) for option in options), holds

    def _ends(self, element: Element, steps: Sequence[Step]) -> list[Element]:
        ends = [element]
        for step in steps:
            ends = [below for end in ends for below in self._below(end, step, in_profiles=True)]
        return ends

    def _below(self, element: Element, step: Step, in_profiles: bool = False) -> list[Element]:
        name, argument = step
        if step == _RESOLVE:
            return self._roots(self._targets(element))
        if argument is not None and name != "extension":
            typed = [own for own in element.slices.values() if own.types[0].code == argument]
            return [*typed, element]
        if element.children is None:
            profiles = [url for type_ in element.types for url in type_.profiles]
            roots = self._roots(profiles) if in_profiles else []
            return [below for root in roots for below in self._below(root, step)]
        if argument is not None:
            named = element.children[name].slices.values() if name in element.children else ()
            return [own for own in named if argument in self._urls(own)]
        if child := element.children.get(name):
            # The one type that a choice is sliced into is what the choice holds.
            slices = list(child.slices.values()) if child.is_choice else []
            if len(slices) != 1 or 0 in (child.max, slices[0].max):
                return [child]
            if in_profiles:
                return [*slices, child] if len(child.types) == 1 else slices
            return [child] if slices[0].min else [child, *slices]
        choices = (child for child in element.children.values() if name.startswith(child.name))
        return [child.slices.get(name, child) for child in choices if child.is_choice]

    def _urls(self, extension: Element) -> list[str]:
        return [_stated_url(extension), *map(self._extension_url, extension.types[0].profiles)]

    def _roots(self, urls: Sequence[str]) -> list[Element]:
        roots = []
        for url in urls:
            with suppress(NoSnapshot):
                roots.append(self._snapshots.of(url))
        return roots


def _is_of_type(node: Node, names: set[str]) -> bool:
    # A code is no string here, although its type derives from it.
    is_resource = node.field.type == "Resource"
    return not names.isdisjoint(node.definitions.lineage(node.type) if is_resource else [node.type])


def _stated_url(extension: Element) -> str:
    values = extension.children["url"].values if extension.children else {}
    return str(values.get("fixed") or values.get("pattern") or "")


def _is_absent(nodes: Sequence[Node], _: Conforms) -> bool:
    return not nodes


def _matching(wanted: Any) -> _Holds:
    return lambda nodes, _: any(matches(node, wanted, exactly=False) for node in nodes)


def _inside(values: list[Any], steps: Sequence[Step]) -> list[Any]:
    """Return the parts of fixed JSON values that lie at the path."""
    for name, argument in steps:
        if name == "ofType" and argument is not None:
            continue
        found = [
            part
            for value in values
            for key, part in (value.items() if isinstance(value, dict) else ())
            if key == name or (name == "value" and key.startswith(name))
        ]
        values = [item for part in found for item in (part if isinstance(part, list) else [part])]
        values = [item for item in values if argument is None or item.get("url") == argument]
    return values
