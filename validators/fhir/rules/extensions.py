"""Extensions, and those of R4 itself against their definitions."""

from collections import Counter

from clinsuite.validators.fhir.definitions import CORE, ExtensionDefinition
from clinsuite.validators.fhir.fhirpath import EvaluationError, ExpressionError, compile_invariant
from clinsuite.validators.fhir.fhirpath.values import truth
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import is_absolute
from clinsuite.validators.fhir.rules import narrative, terminology

_BINDABLE = frozenset(["string", "uri", "Coding", "CodeableConcept"])


def check_extension(extension: Node, report: Report) -> None:
    url, owner = extension.text("url"), extension.parent
    if not url or owner is None or report.explains(extension, {"url"}):
        return
    if not is_absolute(url):
        if owner.type != "Extension":
            report.error("extension-url", extension, value=url)
    elif "|" in url:
        report.error("extension-url", extension, value=url)
    elif (definition := extension.definitions.extension(url)) is None:
        report.not_checked("extension-not-checked", extension, url)
    else:
        _check_place(extension, owner, url, definition, report)
        _check_content(extension, url, definition, report)
        # R4's own may be used as later versions of them allow.
        if not url.startswith(CORE) and not report.is_damaged(extension):
            report.claims.append((extension, url))
            _check_context(extension, owner, url, report)
    if url == CORE + "narrativeLink":
        narrative.check_narrative_link(extension, report)


def _check_place(
    extension: Node, owner: Node, url: str, definition: ExtensionDefinition, report: Report
) -> None:
    if definition.is_modifier != (extension.field.name == "modifierExtension"):
        right = "modifierExtension" if definition.is_modifier else "extension"
        report.error("extension-modifier", extension, url=url, right=right)
    elif _contexts(owner).isdisjoint(definition.contexts):
        allowed = listed(definition.contexts)
        report.error("extension-context", extension, url=url, allowed=allowed)
    elif definition.max is not None:
        _check_count(extension, url, report.count((owner, "extension", url)), definition, report)


def _check_context(extension: Node, owner: Node, url: str, report: Report) -> None:
    """Check the contexts and context invariants that the definition gives in FHIRPath."""
    profile, definitions = extension.definitions.profile(url), extension.definitions
    if profile is None or report.is_damaged(extension):
        return
    definition = definitions.extension(url)
    named = set(definition.contexts if definition else ()) - {"Element"}
    try:
        if profile.context_paths and _contexts(owner).isdisjoint(named):
            selected = (compile_invariant(path, definitions) for path in profile.context_paths)
            if not any(owner in path.evaluate(owner.resource) for path in selected):
                allowed = listed([*sorted(named), *profile.context_paths])
                report.error("extension-context", extension, url=url, allowed=allowed)
        for source in profile.context_invariants:
            invariant = compile_invariant(source, definitions)
            if not truth(invariant.evaluate(owner, {"extension": [extension]})):
                report.error("extension-invariant", extension, url=url, expression=source)
    except (ExpressionError, EvaluationError):
        report.not_checked("invariant-unsupported", extension, url)


def _check_count(
    extension: Node, url: str, count: int, definition: ExtensionDefinition, report: Report
) -> None:
    """Report the extension if, as the `count`-th of its URL, it is one too many."""
    if definition.max == 1 and count > 1:
        report.error("extension-repeated", extension, url=url)
    elif definition.max is not None and count == definition.max + 1:
        report.error("extension-too-many", extension, url=url, limit=definition.max)


def _contexts(node: Node, depth: int = 5) -> set[str]:
    """Every name by which a definition may speak of this place."""
    names = {"Element", node.structure.name, *node.definitions.lineage(node.type)}
    if node.type == "Extension":
        names.add(node.text("url"))
    elif node.field.type == "Resource" and "url" in node.structure.fields:
        names |= {"CanonicalResource", "MetadataResource"}
    if node.parent is not None and node.field.type != "Resource":
        field = node.field
        steps = (
            [field.name]
            if field.name == field.wire_name
            else [f"{field.name}[x]", field.name, field.wire_name]
        )
        above = _contexts(node.parent, depth - 1) if depth else ()
        names |= {f"{name}.{step}" for name in above for step in steps}
    return names


def _check_content(
    extension: Node, url: str, definition: ExtensionDefinition, report: Report
) -> None:
    value = extension.one("value")
    if value and value.type in definition.types:
        # Of several types, the binding is only for those that can hold a code.
        if definition.value_set and _BINDABLE.intersection(value.definitions.lineage(value.type)):
            terminology.check_binding(value, definition.value_set, report)
    elif not definition.parts:
        if value or (definition.needs_value and "extension" in extension.children):
            allowed = listed([f"value{name[0].upper()}{name[1:]}" for name in definition.types])
            report.error("extension-type", extension, url=url, allowed=allowed)
    elif value:
        report.error("extension-parts", extension, url=url, allowed=listed(definition.parts))
    elif "extension" in extension.children:
        _check_parts(extension, url, definition, report)


def _check_parts(
    extension: Node, url: str, definition: ExtensionDefinition, report: Report
) -> None:
    counts: Counter[str] = Counter()
    for part in extension.all("extension"):
        name = part.text("url")
        counts[name] += 1
        if known := definition.parts.get(name):
            _check_content(part, name, known, report)
            if counts[name] - 1 == known.max:
                _check_count(part, name, counts[name], known, report)
        elif name and not is_absolute(name):
            report.error("extension-parts", part, url=url, allowed=listed(definition.parts))
    for name, known in definition.parts.items():
        if counts[name] >= known.min or report.is_damaged(extension):
            continue
        shown = f"extension('{name}')"
        if counts[name]:
            report.error("too-few", extension, name=shown, count=counts[name], limit=known.min)
        else:
            report.error("required", extension, name=shown, owner=url)
