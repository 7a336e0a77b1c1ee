"""What validating one node against one profile has found."""

from dataclasses import dataclass, field

from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.profiles.elements import Element
from clinsuite.validators.fhir.report import Fault
from clinsuite.validators.fhir.result import Severity


@dataclass
class Findings:
    profile: str
    faults: list[Fault] = field(default_factory=list)
    implied: list[tuple[Node, str]] = field(default_factory=list)
    """Further nodes, each with a profile that it must meet for this one to be met."""

    def error(
        self, rule: str, node: Node, element: Element, child: str = "", /, **args: object
    ) -> None:
        self.add("error", rule, node, element, child, **args)

    def add(
        self,
        severity: Severity,
        rule: str,
        node: Node,
        element: Element,
        child: str = "",
        /,
        **args: object,
    ) -> None:
        args |= {"profile": self.profile, "element": element.id}
        self.faults.append(Fault(severity, f"profile.{rule}", args, node, child, None))

    def not_checked(self, rule: str, node: Node, element: Element, /, **args: object) -> None:
        self.add("information", rule, node, element, **args)
        self.faults[-1].checked = False

    def undecided(self, rule: str, node: Node, element: Element, /, **args: object) -> None:
        """Note a rule that could be broken, and that cannot be checked for any document."""
        self.not_checked(rule, node, element, **args)
        self.faults[-1].key = f"undecided.{rule}"

    def missing(self, rule: str, node: Node, name: str) -> None:
        """Note a profile, extension or value set that is not loaded, in the base rules' words."""
        fault = Fault("information", f"fhir.{rule}", {"name": name}, node, "", None, checked=False)
        self.faults.append(fault)

    @property
    def has_errors(self) -> bool:
        return any(fault.severity == "error" for fault in self.faults)
