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
