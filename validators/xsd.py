"""XML against a user's own XML Schema, 1.0 or 1.1."""

import io
import warnings
from pathlib import Path

import xmlschema
from xmlschema.exceptions import XMLSchemaKeyError

from clinsuite.validators.evidence import Evidence, evidence
from clinsuite.validators.fhir.reading.from_xml import parse_xml
from clinsuite.validators.fhir.report import UnreadableError
from clinsuite.validators.registry import NoResult

MAX_FAULTS = 1000
MAX_DEPTH = 100


def load_schema(source: str | Path) -> xmlschema.XMLSchema11:
    """A text stands alone; a file may include others from its folder. Raises ValueError."""
    folder = None if isinstance(source, str) else str(source.resolve().parent)
    with warnings.catch_warnings():
        # An include that is missing or blocked would otherwise leave half a schema.
        warnings.simplefilter("error", xmlschema.XMLSchemaIncludeWarning)
        warnings.simplefilter("error", xmlschema.XMLSchemaImportWarning)
        try:
            return xmlschema.XMLSchema11(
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
    # The library also knows the elements of XML Schema itself.
    if root.tag not in schema.maps.elements or str(root.tag).startswith("{http://www.w3.org/2001/"):
        allowed = ", ".join(element.name for element in schema.elements.values())
        line = (root.sourceline or 1) + lines_above
        return [evidence("schema.root", line=line, name=root.tag, allowed=allowed)]
    faults = []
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
