"""Reads a classification in ClaML 2, such as ICD-10-GM or OPS, as a CodeSystem."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from lxml import etree

from clinsuite.validators.fhir.packages.files import Json, PackageError

ICD_10_GM = "http://fhir.de/CodeSystem/bfarm/icd-10-gm"
OPS = "http://fhir.de/CodeSystem/bfarm/ops"
ICD_10 = "http://hl7.org/fhir/sid/icd-10"
MAX_CODES = 500_000
MAX_NAMES = 16

_Element = etree._Element
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_Names = list[tuple[str, str]]


class _Class(NamedTuple):
    code: str
    kind: str
    names: _Names
    """Each with its language. The first is the display."""
    parents: list[str]
    usage: str


def read(content: bytes, place: str) -> Json:
    """Return the classes, and the codes that their modifiers make. No DTD or entity is loaded."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise PackageError(f"{place}:{error.lineno}: not well-formed XML: {error.msg}") from None
    if (entity := next(root.iter(etree.Entity), None)) is not None:
        raise PackageError(f"{place}:{entity.sourceline}: entities such as {entity} are not read")
    if (title := root.find("Title")) is None or root.find("Class") is None:
        raise PackageError(f"{place}: a ClaML file needs a Title and a Class")
    url, version = _url(root, title, place), title.get("version", "")
    if url in (ICD_10_GM, OPS) and (year := re.search(r"20\d\d", version)):
        version = year[0]
    concepts = []
    for found in _Classification(root, place, is_dotted=url in (ICD_10_GM, OPS, ICD_10)).classes():
        concepts.append(_concept(found))
        if len(concepts) > MAX_CODES:
            raise PackageError(f"{place}: makes more than the limit of {MAX_CODES:,} codes")
    languages = (label.get(_LANGUAGE) for label in root.iterfind("Class/Rubric/Label"))
    stated = {"version": version, "language": next(languages, None)}
    return {
        "resourceType": "CodeSystem",
        "url": url,
        **{key: value for key, value in stated.items() if value},
        "status": "active",
        "content": "complete",
        "caseSensitive": True,
        "concept": concepts,
    }


def _url(root: _Element, title: _Element, place: str) -> str:
    name = re.sub(r"[\W_]", "", title.get("name", "")).lower()
    if name.startswith("ops"):
        return OPS
    if re.match(r"icd10(?:gm|who|en|\d|$)", name):
        # BfArM's titles may say just "ICD-10", for its own modification and for WHO's edition.
        told = re.sub(r"[\W_]", "", f"{name} {title.text} {PurePath(place).name}").lower()
        has_billing = root.find("Class/Meta[@name='Para301']") is not None
        is_german = "icd10gm" in told or "germanmodification" in told or has_billing
        return ICD_10_GM if is_german else ICD_10
    for identifier in root.iterfind("Identifier"):
        if re.fullmatch(r"[0-2](?:\.[0-9]+)+", uid := identifier.get("uid", "")):
            return f"urn:oid:{uid}"
    raise PackageError(
        f"{place}:{title.sourceline}: the Title names neither ICD-10 nor OPS, and no Identifier "
        "has an OID, so the classification has no system URL"
    )


class _Classification:
    def __init__(self, root: _Element, place: str, is_dotted: bool) -> None:
        self._place, self._is_dotted = place, is_dotted
        self._elements = {self._code(element): element for element in root.iterfind("Class")}
        self._modifiers: dict[str, list[_Element]] = {}
        for element in root.iterfind("ModifierClass"):
            self._modifiers.setdefault(self._code(element, "modifier"), []).append(element)
        self._parents = {
            code: [self._code(parent) for parent in element.iterfind("SuperClass")]
            for code, element in self._elements.items()
        }
        for code, element in self._elements.items():
            for child in map(self._code, element.iterfind("SubClass")):
                if code not in self._parents.get(child, [code]):
                    self._parents[child].append(code)

    def classes(self) -> Iterator[_Class]:
        """Yield each class below its first parent, from which it inherits names and modifiers."""
        children: dict[str, list[str]] = {}
        for code, parents in self._parents.items():
            known = (parent for parent in parents if parent in self._elements)
            children.setdefault(next(known, ""), []).append(code)
        pending: list[tuple[str, _Names, dict[str, _Element]]]
        pending = [(code, [], {}) for code in reversed(children.get("", []))]
        unseen = dict(self._elements)
        while pending:
            code, above, inherited = pending.pop()
            element = unseen.pop(code)
            uses = inherited | {self._code(use): use for use in element.iterfind("ModifiedBy")}
            for excluded in element.iterfind("ExcludeModifier"):
                uses.pop(self._code(excluded), None)
            kind, names = element.get("kind", ""), _names(element, above)
            yield (
                found := _Class(code, kind, names, self._parents[code], element.get("usage", ""))
            )
            passed_on = [] if kind in ("chapter", "block") else names
            pending += [(child, passed_on, uses) for child in reversed(children.get(code, []))]
            if code not in children:
                yield from self._modified(found, list(uses.values()))
        for code, element in unseen.items():
            raise PackageError(f"{self._place}:{element.sourceline}: {code} is below itself")

    def _modified(self, leaf: _Class, uses: list[_Element]) -> Iterator[_Class]:
        """Yield the codes that each modifier makes of those that the one before it made."""
        if all(use.get("position") for use in uses):
            uses.sort(key=lambda use: use.get("position", "").zfill(3))
        pending = [(leaf, 0, "")]
        while pending:
            stem, step, preceding = pending.pop()
            if step == len(uses):
                continue
            made = []
            for element in self._choices(uses[step]):
                ending = self._code(element)
                barred = element.iterfind("Meta[@name='excludeOnPrecedingModifier']")
                if any(meta.get("value", "").split() == preceding.split() for meta in barred):
                    continue
                code = self._joined(stem.code, ending)
                if code and code not in self._elements:
                    names, usage = _names(element, stem.names), element.get("usage", stem.usage)
                    yield (child := _Class(code, stem.kind, names, [stem.code], usage))
                    made.append((child, step + 1, f"{self._code(uses[step])} {ending}"))
            pending += reversed(made) if made else [(stem, step + 1, preceding)] * (stem is leaf)

    def _choices(self, use: _Element) -> list[_Element]:
        if (choices := self._modifiers.get(name := self._code(use))) is None:
            raise PackageError(f"{self._place}:{use.sourceline}: no ModifierClass is of {name}")
        valid = set(map(self._code, use.iterfind("ValidModifierClass")))
        is_all = use.get("all", "false" if valid else "true") == "true"
        return [choice for choice in choices if is_all or self._code(choice) in valid]

    def _joined(self, stem: str, ending: str) -> str | None:
        """Return the code, which in ICD-10 and OPS has exactly one dot."""
        dots = (stem + ending).count(".")
        if not self._is_dotted or dots == 1:
            return stem + ending
        return None if dots else f"{stem}.{ending}"

    def _code(self, element: _Element, name: str = "code") -> str:
        if not (code := element.get(name, "").strip()):
            raise PackageError(f"{self._place}:{element.sourceline}: {element.tag!s} has no {name}")
        return code


def _names(element: _Element, above: _Names) -> _Names:
    """Return the titles. A subclass's is often a fragment, which continues that of its parent."""
    long, short = _labels(element, "preferredLong"), _labels(element, "preferred")
    joined = [(own, f"{start}: {text}") for own, text in short for of, start in above if of == own]
    is_fragment = element.tag == "ModifierClass"
    names = long + joined + short if is_fragment else long + short + joined
    return list(dict.fromkeys(names))[:MAX_NAMES]


def _labels(element: _Element, kind: str) -> _Names:
    found = []
    for rubric in element.iterchildren("Rubric"):
        for label in rubric.iterchildren("Label") if rubric.get("kind") == kind else ():
            # A title is right without the codes that it refers to, and with them.
            texts = (" ".join(_text(label, cites).split()) for cites in (False, True))
            found += [(label.get(_LANGUAGE, ""), text) for text in dict.fromkeys(texts) if text]
    return found


def _text(element: _Element, cites: bool) -> str:
    parts = [element.text or ""]
    for child in element:
        inner = _text(child, cites)
        if child.tag == "Reference":
            mark = {"dagger": "†", "aster": "*", "optional": "!"}.get(child.get("usage", ""), "")
            if child.get("class") == "in brackets":
                inner = f" ({inner}{mark})" if cites else ""
        elif child.tag != "Term":
            inner = f" {inner} "
        parts += [inner, child.tail or ""]
    return "".join(parts)


def _concept(found: _Class) -> Json:
    stated = [("kind", found.kind), ("usage", found.usage), *(("parent", p) for p in found.parents)]
    concept: Json = {"code": found.code}
    if found.names:
        concept["display"] = found.names[0][1]
    if others := found.names[1:]:
        concept["designation"] = [
            {"value": text} | ({"language": language} if language else {})
            for language, text in others
        ]
    return concept | {"property": [{"code": k, "valueCode": v} for k, v in stated if v]}
