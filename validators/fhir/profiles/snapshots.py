"""Generates a profile's snapshot from its differential and the snapshot of its base."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from clinsuite.validators.fhir.definitions import CORE, Definitions, Profile
from clinsuite.validators.fhir.profiles import differentials
from clinsuite.validators.fhir.profiles.base_elements import base_children, root_element
from clinsuite.validators.fhir.profiles.elements import Element, Slicing

MAX_ELEMENTS = 100_000
"""In one snapshot."""

Json = Mapping[str, Any]
Step = tuple[str, str]
"""An element's name as the path has it, and its slice's name."""


class NoSnapshot(Exception):
    """A profile is not loaded, or cannot be understood."""

    def __init__(self, url: str, problem: str = "") -> None:
        super().__init__(url, problem)
        self.url, self.problem = url, problem
        """Without a problem, the profile at this URL is missing."""


class Snapshots:
    """The snapshots of one `Definitions`, each made when it is first needed."""

    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        self._made: dict[tuple[str, str], Element | NoSnapshot] = {}
        self._in_progress: set[tuple[str, str]] = set()

    def of(self, canonical: str) -> Element:
        """Return the profile's root element, or with `#id` that element. Raise NoSnapshot."""
        url, _, id = canonical.partition("#")
        if (profile := self._definitions.profile(url)) is None:
            if type_name := self._definitions.profile_type(url):
                return root_element(type_name, self._definitions)
            raise NoSnapshot(url)
        key = profile.url, profile.version
        if key in self._in_progress:
            raise NoSnapshot(url, "it derives from itself")
        if key not in self._made:
            self._in_progress.add(key)
            try:
                self._made[key] = _Generator(self, self._definitions, profile).snapshot()
            except NoSnapshot as failure:
                self._made[key] = failure
            except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
                self._made[key] = NoSnapshot(url, f"{type(error).__name__}: {error}")
            finally:
                self._in_progress.discard(key)
        if isinstance(made := self._made[key], NoSnapshot):
            raise NoSnapshot(made.url, made.problem)
        if (element := made.find(id) if id else made) is None:
            raise NoSnapshot(url, f"it has no element {id}")
        return element


def snapshots_of(definitions: Definitions) -> Snapshots:
    return definitions.derived(Snapshots)


class _Generator:
    def __init__(self, snapshots: Snapshots, definitions: Definitions, profile: Profile) -> None:
        self._snapshots, self._definitions, self._profile = snapshots, definitions, profile
        self._before: dict[Element, Element] = {}
        """Each sliced element as the base has it, which is what its new slices start from."""
        self._size = 0

    def snapshot(self) -> Element:
        base = self._snapshots.of(self._profile.base or CORE + self._profile.type)
        root = base.copied(base.id)
        stated = list(_with_steps(self._profile.elements))
        self._sliced = {
            (*steps[:at], (name, ""))
            for steps, _ in stated
            for at, (name, slice_name) in enumerate(steps)
            if slice_name
        }
        self._parts = {steps for steps, _ in stated}
        for steps, json in stated:
            element = root
            for at in range(1, len(steps)):
                element = self._step(element, steps[: at + 1], json if at == len(steps) - 1 else {})
            earlier = element.types
            differentials.apply(element, json)
            if element.children and element.types != earlier and (own := self._profile_of(element)):
                self._merge(element, own)
            self._take_extension_limit(element, json)
        for element in root.walk():
            _settle_type_slices(element)
        return root

    def _step(self, parent: Element, steps: tuple[Step, ...], json: Json) -> Element:
        name, slice_name = steps[-1]
        children = self._children(parent)
        if name.removesuffix("[x]") not in children:
            # The parent's type may have been narrowed since its children were listed.
            children = parent.children = self._base_children(parent) | children
        if (child := children.get(name.removesuffix("[x]"))) is None:
            return self._of_one_type(children, parent, steps)
        by_id = json.get("id", "").rpartition(".")[2].partition(":")[2]
        slice_name = slice_name or (by_id if by_id in child.slices else "")
        whole = (*steps[:-1], (name, ""))
        if child not in self._before and (whole in self._sliced or child.is_choice):
            self._before[child] = self._copy(child, child.id, with_slices=False)
        if not slice_name or slice_name == child.slice_name:
            return child
        is_sliced = child.slicing or child.is_extension or child.is_choice
        if not is_sliced and "slicing" not in json and self._is_only_slice(steps):
            child.slice_name = slice_name  # A lone name without slicing only names the element.
            return child
        if child.slicing is None and "slicing" in json:  # Old profiles put it on the first slice.
            child.slicing = differentials.stated_slicing(json["slicing"], child)
        return self._slice(child, slice_name)

    def _is_only_slice(self, steps: tuple[Step, ...]) -> bool:
        alike = (s for s in self._parts if s[:-1] == steps[:-1] and s[-1][0] == steps[-1][0])
        return sum(bool(other[-1][1]) for other in alike) == 1

    def _slice(self, sliced: Element, name: str) -> Element:
        sliced.slicing = sliced.slicing or Slicing(sliced.usual_discriminators)
        holder, start = sliced, self._before[sliced]
        parts = name.split("/")
        for own in ("/".join(parts[: number + 1]) for number in range(len(parts))):
            if own not in holder.slices:
                new = holder.slices[own] = self._copy(start, f"{sliced.id}:{own}", False)
                new.slice_name, new.min, new.max = own, 0, holder.max
                if holder is sliced and not sliced.is_choice:
                    self._inherit_children(new, sliced)
                if sliced.is_choice:
                    named = [t for t in sliced.types if _typed_name(sliced.name, t.code) == own]
                    new.types = tuple(named) or sliced.types
            holder = start = holder.slices[own]
        return holder

    def _inherit_children(self, slice_: Element, sliced: Element) -> None:
        """Copy what this profile says below the sliced element, but for its new extensions."""
        if children := self._copy(sliced, slice_.id, with_slices=False).children:
            earlier = slice_.children or base_children(
                slice_, sliced.types[0].code, self._definitions
            )
            kept = {name: own for name, own in earlier.items() if own.is_extension}
            slice_.children = children | kept

    def _of_one_type(
        self, children: dict[str, Element], parent: Element, steps: tuple[Step, ...]
    ) -> Element:
        """Return the element that a name such as `valueQuantity` stands for."""
        name = steps[-1][0]
        for child in children.values():
            named = [t for t in child.types if _typed_name(child.name, t.code) == name]
            if child.is_choice and named:
                # In an extension, and in the profiles of R4 itself, it rules other types out.
                if parent.types[0].code == "Extension" or self._profile.url.startswith(CORE):
                    wanted = {other[-1][0] for other in self._parts if other[:-1] == steps[:-1]}
                    kept = (t for t in child.types if _typed_name(child.name, t.code) in wanted)
                    child.types = tuple(kept) or child.types
                self._before.setdefault(child, self._copy(child, child.id, with_slices=False))
                alike = [s for s in child.slices.values() if _codes(s) == {named[0].code}]
                return alike[0] if len(alike) == 1 else self._slice(child, name)
        raise NoSnapshot(self._profile.url, f"{parent.id} has no element {name}")

    def _children(self, parent: Element) -> dict[str, Element]:
        if parent.children is None and (profile := self._profile_of(parent)):
            parent.children = self._copy(profile, parent.id).children
        if parent.children is None:
            parent.children = self._base_children(parent)
        return parent.children

    def _base_children(self, parent: Element) -> dict[str, Element]:
        codes = _codes(parent)
        type_name = codes.pop() if len(codes) == 1 else "Element"
        if len(parent.types) > 1 and parent.base.types[0].code == "Resource":
            type_name = "DomainResource"
        return base_children(parent, type_name, self._definitions)

    def _profile_of(self, element: Element) -> Element | None:
        """Return the snapshot of the element's type profile, if it has exactly one."""
        if len(element.types) == 1 and len(profiles := element.types[0].profiles) == 1:
            # Without it, the profile is still reported as missing where an element has that type.
            with suppress(NoSnapshot):
                return self._snapshots.of(profiles[0])
        return None

    def _merge(self, element: Element, profile: Element) -> None:
        """Add what a type profile says below an element that had children before it got it.

        Discriminators look there for values, and the differential for slices to narrow.
        """
        for name, other in (profile.children or {}).items():
            if (own := self._children(element).get(name)) is None:
                suffix = other.id[len(profile.id) :]
                self._children(element)[name] = self._copy(other, element.id + suffix)
                continue
            own.min = max(own.min, other.min)
            own.max = min((most for most in (own.max, other.max) if most is not None), default=None)
            own.values = other.values | own.values
            own.types = other.types if own.types == own.base.types else own.types
            own.binding = other.binding if own.binding == own.base.binding else own.binding
            own.slicing = own.slicing or other.slicing
            if own.slicing == other.slicing or own.is_extension:
                for key in other.slices:
                    if key not in own.slices:
                        own.slices[key] = self._copy(other.slices[key], f"{own.id}:{key}")
            self._merge(own, other)

    def _take_extension_limit(self, element: Element, json: Json) -> None:
        """Let a slice repeat no more often than its extension's definition allows."""
        profiles = element.types[0].profiles if element.is_extension and "type" in json else ()
        if len(profiles) == 1 and element.slice_name and "max" not in json:
            with suppress(NoSnapshot):
                limits = (element.max, self._snapshots.of(profiles[0]).max)
                element.max = min((limit for limit in limits if limit is not None), default=None)

    def _copy(self, element: Element, id: str, with_slices: bool = True) -> Element:
        copy = element.copied(id, with_slices)
        self._size += sum(1 for _ in copy.walk())
        if self._size > MAX_ELEMENTS:
            raise NoSnapshot(self._profile.url, f"it has more than {MAX_ELEMENTS:,} elements")
        return copy


def _settle_type_slices(element: Element) -> None:
    """Make a choice required, and of one type, if the slice for that type is required."""
    required = [own for own in element.slices.values() if own.min] if element.is_choice else []
    if required:
        codes = _codes(required[0])
        element.min = 1
        element.types = tuple(type_ for type_ in element.types if type_.code in codes)


def _codes(element: Element) -> set[str]:
    return {type_.code for type_ in element.types}


def _typed_name(name: str, code: str) -> str:
    return name + code[0].upper() + code[1:]


def _with_steps(elements: Sequence[Json]) -> Iterator[tuple[tuple[Step, ...], Json]]:
    """Yield each element with its place. It belongs to the slices last opened above it."""
    above: tuple[Step, ...] = ()
    for json in elements:
        names = json["path"].split(".")
        steps: list[Step] = []
        for at, name in enumerate(names[:-1]):
            is_inside = above[:at] == tuple(steps) and above[at : at + 1] and above[at][0] == name
            steps.append(above[at] if is_inside else (name, ""))
        steps.append((names[-1], json.get("sliceName", "")))
        # An id tells the slice too, also where the differential leaves the slice's own line out.
        by_id = [step.partition(":")[::2] for step in json.get("id", "").split(".")]
        if [name for name, _ in by_id] == names and any(name for _, name in by_id[:-1]):
            steps[:-1] = by_id[:-1]
        above = tuple(steps)
        yield above, json
