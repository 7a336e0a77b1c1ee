"""Tells of a profile that was not checked why that is, and which package to load."""

from dataclasses import replace

from clinsuite.validators.evidence import evidence
from clinsuite.validators.fhir.guides import Guides
from clinsuite.validators.fhir.publishers import packages_for
from clinsuite.validators.fhir.result import Issue, ValidationResult


def explained(result: ValidationResult, guides: Guides) -> ValidationResult:
    """Return the result with advice. Its verdict stays as it is."""
    return ValidationResult(tuple(_explained(issue, guides) for issue in result.issues))


def _explained(issue: Issue, guides: Guides) -> Issue:
    key, args = issue.evidence.key, issue.evidence.args
    if key == "fhir.profile-not-checked":
        return _not_loaded(issue, args["name"], guides)
    if key == "profile.type" and "." not in issue.path + args["element"]:
        return _reworded(issue, "guides.profile-type", **args)
    return issue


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
