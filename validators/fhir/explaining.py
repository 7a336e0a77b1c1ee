"""Tells of a profile that was not checked why that is, and which package to load."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from clinsuite.validators.evidence import evidence
from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.fhirpath import ExpressionError, compile_expression
from clinsuite.validators.fhir.guides import Guides
from clinsuite.validators.fhir.publishers import packages_for
from clinsuite.validators.fhir.result import Issue, ValidationResult

if TYPE_CHECKING:
    from clinsuite.validators.fhir.profiles.elements import Element


def explained(result: ValidationResult, guides: Guides) -> ValidationResult:
    """Return the result with advice, and with all that leaves it undecided marked as such."""
    named = {i.evidence.args["name"] for i in result.issues if i.rule == "profile-not-checked"}
    return ValidationResult(
        tuple(each for issue in result.issues for each in _explained(issue, guides, named))
    )


def _explained(issue: Issue, guides: Guides, named: set[str]) -> Iterator[Issue]:
    args, definitions = issue.evidence.args, guides.definitions
    match issue.evidence.key:
        case "fhir.profile-not-checked":
            yield _not_loaded(issue, args["name"], guides)
        case "profile.type" if "." not in issue.path + args["element"]:
            yield _reworded(issue, "guides.profile-type", **args)
        case "profile.invariant-not-checked" if _is_not_understood(issue, definitions):
            yield _reworded(issue, "undecided.rule-not-understood", **args)
        case "profile.slice-not-checked":
            yield issue
            for url in _missing_profiles(issue, definitions):
                if url not in named:
                    named.add(url)
                    yield _not_loaded(issue, url, guides)
        case _:
            yield issue


def _not_loaded(issue: Issue, canonical: str, guides: Guides) -> Issue:
    url = canonical.partition("|")[0]
    if problem := guides.faulty.get(url):
        return _reworded(issue, "profile.unusable", name=canonical, problem=problem)
    args = {"rule": "profile-not-checked", "name": canonical}
    if other := guides.definitions.profile(url):
        return _reworded(issue, "undecided.other-version", loaded=other.version, **args)
    if packages := packages_for(url, guides.missing):
        options = " / ".join(f"--ig {package}" for package in packages)
        return _reworded(issue, "undecided.load-package", options=options, **args)
    if guides.missing:
        return _reworded(issue, "undecided.load-missing", missing=", ".join(guides.missing), **args)
    return _reworded(issue, "undecided.load-any", **args)


def _reworded(issue: Issue, key: str, /, **args: str) -> Issue:
    return replace(issue, evidence=evidence(key, line=issue.line, path=issue.path, **args))


def _is_not_understood(issue: Issue, definitions: Definitions) -> bool:
    """Return whether the invariant could be an error, and fails to compile for any document."""
    element = _element(issue, definitions)
    if element is None or issue.rule not in element.constraints:
        return True
    _, severity, source, _ = element.constraints[issue.rule]
    try:
        compile_expression(source, definitions)
    except ExpressionError:
        return severity == "error"
    return False


def _missing_profiles(issue: Issue, definitions: Definitions) -> list[str]:
    """Return the profiles that tell the slice from others, and are not loaded."""
    element = _element(issue, definitions)
    below = (each for each in element.walk() if not each.is_extension) if element else ()
    urls = (url for each in below for t in each.types for url in (*t.profiles, *t.targets))
    wanted = issue.evidence.args["wanted"]
    return [url for url in urls if url in wanted and not definitions.profile_type(url)]


def _element(issue: Issue, definitions: Definitions) -> "Element | None":
    from clinsuite.validators.fhir.profiles.snapshots import NoSnapshot, snapshots_of

    with suppress(NoSnapshot):
        return snapshots_of(definitions).of(f"{issue.profile}#{issue.element}")
    return None
