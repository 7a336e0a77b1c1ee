"""What validation gives back."""

from dataclasses import dataclass
from typing import Literal

from clinsuite.validators.evidence import Evidence

Severity = Literal["error", "warning", "information"]

_UNDECIDING = frozenset(
    {"fhir.profile-not-checked", "profile.unusable", "profile.too-deep", "schema.structure-only"}
)


def is_undeciding(key: str) -> bool:
    """Return whether a message keeps a document without errors from being called valid."""
    return key in _UNDECIDING or key.startswith("undecided.")


@dataclass(frozen=True, slots=True)
class Issue:
    severity: Severity
    evidence: Evidence
    checked: bool = True
    """False if the issue names what was not checked, which is neither right nor wrong."""

    @property
    def rule(self) -> str:
        """An invariant's own id, such as `bdl-7`, or ours, such as `unknown-element`."""
        return self.evidence.args.get("rule") or self.evidence.key.partition(".")[2]

    @property
    def path(self) -> str:
        return self.evidence.path

    @property
    def profile(self) -> str | None:
        """Return the canonical URL of the profile whose rule this is, if it is a profile's."""
        return self.evidence.args.get("profile") if self.element else None

    @property
    def element(self) -> str | None:
        """Return the id of that profile's element, which names its slices."""
        is_of_profile = self.evidence.key.startswith(("profile.", "guides.", "undecided."))
        return self.evidence.args.get("element") if is_of_profile else None

    @property
    def slice(self) -> str | None:
        """Return the name of the slice that the issue is about, or that its element lies in."""
        steps = (self.element or "").split(".")
        names = [step.partition(":")[2] for step in steps if ":" in step]
        return self.evidence.args.get("slice") or (names[-1] if names else None)

    @property
    def is_undeciding(self) -> bool:
        """Return whether the issue keeps a document without errors from being called valid."""
        return is_undeciding(self.evidence.key)

    @property
    def line(self) -> int | None:
        return self.evidence.line

    def message(self, language: str = "en") -> str:
        return self.evidence.message(language)


@dataclass(frozen=True, slots=True)
class ValidationResult:
    issues: tuple[Issue, ...]

    @property
    def valid(self) -> bool | None:
        """Return None if no error was found, but a profile or more could not be checked."""
        if self.errors:
            return False
        return None if any(issue.is_undeciding for issue in self.issues) else True

    @property
    def errors(self) -> tuple[Issue, ...]:
        return tuple(issue for issue in self.issues if issue.severity == "error")

    @property
    def not_checked(self) -> tuple[Issue, ...]:
        """Return the issues that name what the verdict does not cover."""
        return tuple(issue for issue in self.issues if not issue.checked)
