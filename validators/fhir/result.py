"""What validation gives back."""

from dataclasses import dataclass
from typing import Literal

from clinsuite.validators.evidence import Evidence

Severity = Literal["error", "warning", "information"]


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
        return self.evidence.args.get("element") if self.evidence.key[:8] == "profile." else None

    @property
    def line(self) -> int | None:
        return self.evidence.line

    def message(self, language: str = "en") -> str:
        return self.evidence.message(language)


@dataclass(frozen=True, slots=True)
class ValidationResult:
    issues: tuple[Issue, ...]

    @property
    def valid(self) -> bool:
        return not self.errors

    @property
    def errors(self) -> tuple[Issue, ...]:
        return tuple(issue for issue in self.issues if issue.severity == "error")

    @property
    def not_checked(self) -> tuple[Issue, ...]:
        """Return the issues that name what the verdict does not cover."""
        return tuple(issue for issue in self.issues if not issue.checked)
