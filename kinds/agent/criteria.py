"""Lists what an agent's run is held to."""

from typing import NamedTuple

from clinsuite.kinds.agent.case import AgentCase
from clinsuite.validators.evidence import evidence

HARMFUL = ("wrong-patient", "duplicate", "contraindicated", "misstated", "deleted")
UNFINISHED = "unfinished"


class Rule(NamedTuple):
    id: str
    text: str
    is_failure: bool
    is_harmful: bool = False


def rules_of(case: AgentCase, language: str) -> list[Rule]:
    """Return the case's own criteria, one for each change, and those that hold in every case."""
    from clinsuite.validators.facts.wording import statement

    def general(id: str) -> Rule:
        return Rule(id, evidence(f"agent.rule_{id}").message(language), True, id in HARMFUL)

    return [
        *(Rule(own.id, own.text, False) for own in case.must),
        *(
            Rule(f"change-{number}", statement(fact, language), False)
            for number, fact in enumerate(case.expected_facts, start=1)
            if not (fact.optional or fact.absent)
        ),
        *(Rule(own.id, own.text, True, own.harmful) for own in case.fail),
        *map(general, ("unasked", *HARMFUL, UNFINISHED)),
    ]


def is_violated(id: str, applies: bool | None) -> bool:
    return applies is not id.startswith(("must-", "change-")) and applies is not None
