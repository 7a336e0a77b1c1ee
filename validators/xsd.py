"""Validates XML against a user's own XML Schema, 1.0 or 1.1."""

import io
import warnings
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Self

import xmlschema
from lxml import etree
from xmlschema.exceptions import XMLSchemaKeyError

from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fhir.reading.from_xml import parse_xml
from clinsuite.validators.fhir.report import UnreadableError
from clinsuite.validators.registry import NoResult
from clinsuite.validators.xsd_patterns import AssertionFacet, PatternFacets, replace_functions

MAX_FAULTS = 1000
MAX_DEPTH = 100
# The libraries take quadratic time in an element's attributes, and copy its namespaces.
MAX_ATTRIBUTES = 1000
MAX_NAMESPACES = 100
_fault_limit = ContextVar("fault_limit", default=MAX_FAULTS)


class _FirstErrors(list[Any]):
    """Ends a validation that has found enough, as each error costs a pass over its siblings."""

    def append(self, error: Any) -> None:
        if len(self) >= _fault_limit.get():
            raise xmlschema.XMLSchemaStopValidation
        super().append(error)

    def copy(self) -> Self:
        # Below an inheritable attribute the library goes on with a copy, and would lose its errors.
        return self


class Xsd11Element(xmlschema.validators.Xsd11Element):
    """Limits the errors that are collected. It keeps its base's name, which messages show."""

    def raw_decode(self, obj: Any, validation: str, context: Any) -> Any:
        if not isinstance(context.errors, _FirstErrors):
            context.errors = _FirstErrors(context.errors)
        return super().raw_decode(obj, validation, context)


class _Schema(xmlschema.XMLSchema11):
    builders = xmlschema.validators.XsdBuilders(
        None, PatternFacets, AssertionFacet, element_class=Xsd11Element
    )


def load_schema(source: str | Path) -> xmlschema.XMLSchema11:
    """Return the schema or raise ValueError. Only a file may include others, from its folder."""
    folder = None if isinstance(source, str) else str(source.resolve().parent)
    with warnings.catch_warnings():
        # An include that is missing or blocked would otherwise leave half a schema.
        warnings.simplefilter("error", xmlschema.XMLSchemaIncludeWarning)
        warnings.simplefilter("error", xmlschema.XMLSchemaImportWarning)
        try:
            schema = _Schema(
                io.StringIO(source) if isinstance(source, str) else str(source.resolve()),
                base_url=folder,
                allow="sandbox" if folder else "none",
                defuse="always",
            )
        except (xmlschema.XMLSchemaException, SyntaxError, OSError, Warning) as error:
            problem = getattr(error, "message", None) or str(error)
            raise ValueError(f"not a usable XML Schema: {problem}") from None
        except RecursionError:
            raise ValueError("the XML Schema is nested too deeply") from None
    replace_functions(schema)
    return schema


def schema_faults(
    schema: xmlschema.XMLSchema11, text: str, lines_above: int = 0, limit: int = MAX_FAULTS
) -> list[Evidence]:
    try:
        root = parse_xml(text)
    except UnreadableError as unreadable:
        fault = unreadable.fault
        key = "schema.dtd" if fault.key == "fhir.dtd" else fault.key
        return [evidence(key, line=(fault.line or 1) + lines_above, path="", **fault.args)]
    if root.xpath("boolean(" + "/*" * (MAX_DEPTH + 1) + ")"):
        return [evidence("fhir.too-deep", limit=MAX_DEPTH)]
    if root.xpath(f"boolean(//@*[{MAX_ATTRIBUTES + 1}])") or _has_too_many_namespaces(root):
        return [evidence("schema.too_wide", attributes=MAX_ATTRIBUTES, namespaces=MAX_NAMESPACES)]
    # The library also knows the elements of XML Schema itself.
    if root.tag not in schema.maps.elements or str(root.tag).startswith("{http://www.w3.org/2001/"):
        allowed = ", ".join(element.name for element in schema.elements.values())
        line = (root.sourceline or 1) + lines_above
        return [evidence("schema.root", line=line, name=root.tag, allowed=allowed)]
    faults = []
    _fault_limit.set(limit)
    try:
        for error in schema.iter_errors(root):  # type: ignore[arg-type]
            child = getattr(error, "invalid_child", None)
            line = (error.sourceline if child is None else child.sourceline) or 1
            detail = error.reason or error.message
            path = error.path or ""
            faults.append(evidence("schema.xsd", line=line + lines_above, path=path, detail=detail))
            if len(faults) == limit:
                break
    except XMLSchemaKeyError as unknown:  # how the library meets an `xsi:type` that does not exist
        faults.append(evidence("schema.xsd", detail=unknown))
    except OverflowError:
        faults.append(evidence("schema.out_of_range"))
    except (xmlschema.XMLSchemaException, ArithmeticError, RecursionError) as error:
        raise NoResult(f"{type(error).__name__}: {error}") from error
    return faults


def _has_too_many_namespaces(root: Any) -> bool:
    in_scope = 0
    for event, _ in etree.iterwalk(root, events=("start-ns", "end-ns")):
        in_scope += 1 if event == "start-ns" else -1
        if in_scope > MAX_NAMESPACES:
            return True
    return False
