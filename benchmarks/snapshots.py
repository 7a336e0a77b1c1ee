"""Compares our snapshots with those that packages publish.

    python benchmarks/snapshots.py GUIDE.tgz… [--below PACKAGE.tgz…]

Ours are made from the differentials alone. Where only one side spells out the children of an
element, the other side's are taken from its type, as a validator would.

Over hl7.fhir.uv.extensions.r4 5.3.0-ballot-tc1, the rules agree for all 2,684 elements of IPS
2.0.0, all 1,968 of Genomics Reporting 3.0.0, and 2,536 of the 2,550 of SDC 4.0.0-ballot. Of SDC's
other 14, nine need a cross-version extension that none of the packages holds, two come from the
newer extensions pack, two are a type profile's invariant that is checked through the type, and one
is an example binding.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from clinsuite.validators.fhir import Definitions, base_r4
from clinsuite.validators.fhir.packages import compile_package, read_package
from clinsuite.validators.fhir.profiles import differentials
from clinsuite.validators.fhir.profiles.base_elements import base_children
from clinsuite.validators.fhir.profiles.elements import Element
from clinsuite.validators.fhir.profiles.snapshots import NoSnapshot, snapshots_of

Json = dict[str, Any]

OWN_LIMITS = [("maxLength", 2**20), ("minValue", -(2**31)), ("maxValue", 2**31 - 1)]


def rules(element: Element) -> Json:
    """Return all that the element asks of a document."""
    slicing = element.slicing if element.slices else None
    binding = element.binding
    return {
        "cardinality": (element.min, element.max),
        "types": {type_.code for type_ in element.types},
        "profiles": {_bare(url) for type_ in element.types for url in type_.profiles},
        "targets": {_bare(url) for type_ in element.types for url in type_.targets}
        - {"http://hl7.org/fhir/StructureDefinition/Resource"},
        "binding": (binding.strength, _bare(binding.value_set)),
        # The limits of a primitive type itself are the base rules' to check.
        "values": {
            name: value for name, value in element.values.items() if (name, value) not in OWN_LIMITS
        },
        "invariants": {key: own.expression for key, own in element.constraints.items()},
        "slicing": slicing and (set(slicing.discriminators), slicing.rules, slicing.ordered),
    }


def _bare(canonical: str) -> str:
    return canonical.partition("|")[0]


def differences(published: Json, definitions: Definitions) -> Iterator[tuple[str, str, str]]:
    """Yield an element's id, the rule that differs, and how. For equal ones, the rule is empty."""
    snapshots = snapshots_of(definitions)
    root = snapshots.of(published["url"])
    ours = {element.id: element for element in root.copied(root.id).walk()}
    stated = published["snapshot"]["element"]
    for json in stated:
        id = json["id"]
        if id not in ours and (parent := ours.get(id.rpartition(".")[0])):
            ours |= {e.id: e for child in _children(parent, definitions) for e in child.walk()}
        if (own := ours.get(id)) is None:
            yield id, "element", "only published"
            continue
        # Types that FHIRPath's own or a content reference stand for are the base's.
        theirs = Element(id, own.name, own.base, 0, None, (), slices=own.slices)
        differentials.apply(theirs, json)
        theirs.types = theirs.types or own.types
        mine = rules(own)
        unequal = [(name, value) for name, value in rules(theirs).items() if value != mine[name]]
        for name, value in unequal:
            yield id, name, f"{mine[name]} against the published {value}"
        if not unequal:
            yield id, "", ""
    ids = {json["id"] for json in stated}
    for element in root.walk():
        if element.id not in ids and element.id.rpartition(".")[0] + ".id" in ids:
            yield element.id, "element", "only ours"


def _children(parent: Element, definitions: Definitions) -> list[Element]:
    if parent.children is not None:
        return []
    first = parent.types[0]
    if len(parent.types) == 1 and len(first.profiles) == 1:
        with suppress(NoSnapshot):
            root = snapshots_of(definitions).of(first.profiles[0])
            parent.children = root.copied(parent.id).children
    name = first.code if len(parent.types) == 1 else "Element"
    parent.children = parent.children or base_children(parent, name, definitions)
    return list(parent.children.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guides", nargs="+", type=Path)
    parser.add_argument("--below", nargs="*", type=Path, default=[])
    parser.add_argument("--verbose", action="store_true")
    arguments = parser.parse_args()
    definitions = base_r4()
    for path in arguments.below:
        definitions = definitions.with_package(compile_package(read_package(path), definitions))
    for path in arguments.guides:
        resources = read_package(path)
        bare = [{k: v for k, v in own.items() if k != "snapshot"} for own in resources]
        definitions = definitions.with_package(compile_package(bare, definitions))
        counts: Counter[str] = Counter()
        for own in resources:
            if "snapshot" not in own or not definitions.profile(own["url"]):
                continue
            try:
                found = list(differences(own, definitions))
            except NoSnapshot as failure:
                counts["profiles without their base"] += 1
                found = [("", "base", f"{failure.url} {failure.problem}")]
            else:
                counts["profiles"] += 1
                counts["elements"] += len({id for id, _, _ in found})
                counts["equal"] += sum(not rule for _, rule, _ in found)
            for id, rule, how in found:
                if rule and arguments.verbose:
                    print(f"{rule}: {own['id']} {id}: {how}")
        print(path.name, dict(counts))


if __name__ == "__main__":
    main()
