"""Compiles CodeSystems and ValueSets."""

import re
from collections.abc import Iterator
from typing import Any

from clinsuite.validators.fhir.definitions import Definitions, Table
from clinsuite.validators.fhir.packages.files import Json
from clinsuite.validators.fhir.packages.structures import packed

_STANDARD_PROPERTY = "http://hl7.org/fhir/concept-properties#"
_CUT_SHORT = ("valueset-toocostly", "valueset-unclosed", "limitedExpansion")


def add_code_system(resource: Json, table: Table, below: Definitions | None) -> None:
    """Add a version of a system, or a supplement. A stub adds its URL alone and hides no codes."""
    url, content = resource["url"], resource.get("content")
    if content == "supplement":
        if target := resource.get("supplements", "").partition("|")[0]:
            table["supplements"].setdefault(target, []).append(["", _concepts(resource, True)])
        return
    table["code_systems"].setdefault(url, [])
    if content in ("complete", "fragment") and resource.get("concept"):
        # The displays of R4's own systems are never checked.
        has_names = below is not None and not below.is_r4_system(url)
        _add(table["code_systems"], resource, _concepts(resource, has_names), below)
    whole = resource.get("valueSet", "").partition("|")[0]
    if whole and below and whole not in table["value_sets"] and not below.value_set(whole):
        table["value_sets"][whole] = [["", packed({"include": [{"system": url}]})]]


def add_value_set(resource: Json, table: Table, below: Definitions | None) -> None:
    """Add the rules of a value set. They are applied on use, as any layer may hold a system."""
    rules = resource.get("compose", {})
    row: Json = {side: list(map(_rule, rules.get(side, ()))) for side in ("include", "exclude")}
    row |= {"active_only": rules.get("inactive") is False} | _ready(resource.get("expansion", {}))
    _add(table["value_sets"], resource, packed(_filled(row)), below)


def concepts(parent: Json, key: str = "concept") -> Iterator[Json]:
    for concept in parent.get(key, ()):
        yield concept
        if key in concept:
            yield from concepts(concept, key)


def _add(section: Json, resource: Json, row: object, below: Definitions | None) -> None:
    """Keep the latest version first. R4's own rows state none, and so answer to any."""
    versions = section.setdefault(resource["url"], [])
    versions.append([str(resource.get("version", "")) if below else "", row])
    versions.sort(key=lambda v: [int(n) for n in re.findall(r"\d{1,18}", v[0])], reverse=True)


def _concepts(resource: Json, has_names: bool) -> Json:
    """Each concept's names and properties are packed, and unpacked only if it is looked up."""
    meanings = {
        stated["code"]: stated.get("uri", "").removeprefix(_STANDARD_PROPERTY)
        for stated in resource.get("property", ())
    }
    declared, language = set(meanings), _language(resource, "")
    codes, names, properties = [], {}, {}
    children: dict[str, dict[str, None]] = {}
    for concept in concepts(resource):
        codes.append(code := _text(concept["code"]))
        for child in concept.get("concept", ()):
            children.setdefault(code, {})[child["code"]] = None
        own: dict[str, list[str]] = {}
        for stated in concept.get("property", ()):
            name, value = stated["code"], _value(stated)
            if value is None:
                continue
            if "child" in (name, meanings.get(name)):
                children.setdefault(code, {})[value] = None
            elif name in ("parent", "subsumedBy") or meanings.get(name) == "parent":
                children.setdefault(value, {})[code] = None
            if name not in ("parent", "child"):
                own.setdefault(name, []).append(value)
        if own:
            declared.update(own)
            properties[code] = packed(own)
        if has_names and (texts := _names(concept, language)):
            names[code] = packed(texts)
    return {"codes": codes} | _filled(
        {
            "children": {parent: list(found) for parent, found in children.items()},
            "any_case": resource.get("caseSensitive") is False,
            "fragment": resource["content"] == "fragment",
            "declared": sorted(declared),
            "properties": properties,
            "names": names,
        }
    )


def _names(concept: Json, language: str) -> list[tuple[str, str]]:
    names = [(language, _text(concept["display"]))] if concept.get("display") else []
    designations = (d for d in concept.get("designation", ()) if d.get("value"))
    return names + [(_language(d, language), _text(d["value"])) for d in designations]


def _language(owner: Json, default: str) -> str:
    return _text(owner.get("language", default)).partition("-")[0].lower()


def _value(stated: Json) -> str | None:
    for key, value in stated.items():
        if key.startswith("value"):
            if isinstance(value, dict):
                return value.get("code")
            return str(value).lower() if isinstance(value, bool) else str(value)
    return None


def _rule(rule: Json) -> Json:
    filters = rule.get("filter", ())
    return _filled(
        {
            "system": _text(rule.get("system", "")),
            "version": _text(rule.get("version", "")),
            "concept": [_text(concept["code"]) for concept in rule.get("concept", ())],
            "filter": [[f["property"], f["op"], _text(f.get("value", ""))] for f in filters],
            "valueSet": list(map(_text, rule.get("valueSet", ()))),
        }
    )


def _ready(expansion: Json) -> Json:
    """Return a published expansion as lists of codes, and whether it is more than a page."""
    entries = [entry for entry in concepts(expansion, "contains") if "code" in entry]
    by_system: dict[str, list[str]] = {}
    for entry in entries:
        if "system" in entry and not entry.get("abstract"):
            by_system.setdefault(_text(entry["system"]), []).append(_text(entry["code"]))
    notes = {e["url"].rpartition("/")[2]: _value(e) for e in expansion.get("extension", ())}
    notes |= {p["name"]: _value(p) for p in expansion.get("parameter", ())}
    is_page = "total" not in expansion and notes.get("count") == str(len(entries))
    is_page |= bool(expansion.get("offset")) or int(expansion.get("total", 0)) > len(entries)
    is_cut = any(notes.get(name, "false") != "false" for name in _CUT_SHORT)
    return {
        "expansion": [{"system": url, "concept": codes} for url, codes in by_system.items()],
        "whole": bool(entries) and not (is_page or is_cut),
    }


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    return value


def _filled(row: dict[str, Any]) -> Json:
    return {key: value for key, value in row.items() if value}
