"""Reads LOINC's table as a CodeSystem, and a linguistic variant as a supplement to it.

The table is taken to be whole and to serve any `Coding.version`. It has no LP, LA, LL or LG codes,
so these stay unchecked. A variant's file name tells its language.
"""

import csv
import io
import re
from collections.abc import Iterator

from clinsuite.validators.fhir.definitions.code_systems import LOINC
from clinsuite.validators.fhir.packages.files import Json, PackageError
from clinsuite.validators.fhir.terminology.forms import LOINC_CODE

VARIANT_FILE = re.compile(r"([a-z]{2})([a-z]{2})\d*LinguisticVariant[^/\\]*$", re.IGNORECASE)

_AXES = ("COMPONENT", "PROPERTY", "TIME_ASPCT", "SYSTEM", "SCALE_TYP", "METHOD_TYP")
_PROPERTIES = (*_AXES, "CLASS", "CLASSTYPE", "STATUS", "ORDER_OBS")
_NAMES = (
    *("LONG_COMMON_NAME", "LINGUISTICVARIANTDISPLAYNAME"),
    *("SHORTNAME", "DISPLAYNAME", "CONSUMER_NAME"),
)


def read(content: bytes, place: str) -> Json:
    """Return the table's terms. It states no version, and so serves a Coding with any."""
    variant = VARIANT_FILE.search(place)
    concepts: dict[str, Json] = {}
    for line, row in _rows(content, place):
        if not variant and "LINGUISTICVARIANTDISPLAYNAME" in row:
            example = "deDE15LinguisticVariant.csv"
            raise PackageError(f"{place}: a variant needs its own file name, such as {example}")
        if not LOINC_CODE.fullmatch(code := row["LOINC_NUM"]):
            raise PackageError(
                f"{place}:{line}: “{code[:40]}” is not a LOINC code. A spreadsheet may have "
                "changed it: use the file as it was downloaded"
            )
        concepts[code] = _concept(code, row, () if variant else _PROPERTIES)
    if not concepts:
        raise PackageError(f"{place}: has no LOINC codes")
    system = {"resourceType": "CodeSystem", "status": "active", "concept": list(concepts.values())}
    if not variant:
        return system | {"url": LOINC, "content": "complete", "language": "en"}
    language = f"{variant[1].lower()}-{variant[2].upper()}"
    url = f"{LOINC}/linguistic-variant/{language}"
    return system | {
        "url": url,
        "content": "supplement",
        "supplements": LOINC,
        "language": language,
    }


def add_variant(system: Json, variant: Json) -> None:
    """Add a variant's names to the table's concepts, as designations."""
    concepts = {concept["code"]: concept for concept in system["concept"]}
    for translated in variant["concept"]:
        if "display" in translated and (concept := concepts.get(translated["code"])):
            texts = [translated["display"], *(d["value"] for d in translated["designation"])]
            concept["designation"] += [{"language": variant["language"], "value": t} for t in texts]


def _concept(code: str, row: dict[str, str], properties: tuple[str, ...]) -> Json:
    names = [row.get(column) for column in _NAMES]
    if row.get("COMPONENT"):
        names.append(":".join(row.get(axis, "") for axis in _AXES).rstrip(":"))
    texts = list(dict.fromkeys(filter(None, names)))
    return {
        "code": code,
        **({"display": texts[0]} if texts else {}),
        "designation": [{"value": text} for text in texts[1:]],
        "property": [{"code": p, "valueString": row[p]} for p in properties if row.get(p)],
    }


def _rows(content: bytes, place: str) -> Iterator[tuple[int, dict[str, str]]]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise PackageError(f"{place}:{line}: not UTF-8. Save it as CSV UTF-8") from None
    if not (heading := re.search(r"(?im)^.*LOINC_NUM.*", text[:8192])):
        raise PackageError(f"{place}: has no column LOINC_NUM, or is not UTF-8")
    above = text.count("\n", 0, heading.start())
    reader = csv.reader(
        io.StringIO(text[heading.start() :], newline=""),
        delimiter=max(",;\t|", key=heading[0].count),
        skipinitialspace=True,
        strict=True,
    )
    try:
        header = [name.strip().upper() for name in next(reader)]
        if "LOINC_NUM" not in header or {"COMPONENT", "LONG_COMMON_NAME"}.isdisjoint(header):
            needed = "LOINC_NUM, and LONG_COMMON_NAME or COMPONENT"
            raise PackageError(f"{place}:{above + 1}: needs the columns {needed}")
        wanted = {"LOINC_NUM", *_PROPERTIES, *_NAMES}
        columns = [(name, index) for index, name in enumerate(header) if name in wanted]
        for cells in reader:
            if not any(map(str.strip, cells)):
                continue
            line = above + reader.line_num
            if len(cells) <= columns[-1][1] or any(cells[len(header) :]):
                raise PackageError(f"{place}:{line}: has {len(cells)} cells, not {len(header)}")
            yield line, {name: cells[index].strip() for name, index in columns}
    except csv.Error as error:
        raise PackageError(f"{place}:{above + reader.line_num}: not CSV: {error}") from None
