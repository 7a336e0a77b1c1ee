"""Tells whether an answer that is wrong in any case may also be harmful.

Harm lies mostly in wrong answers. To call them harmless unread would favour the worst models.
"""

from collections.abc import Mapping

from clinsuite.kinds.rubric.case import RubricCase
from clinsuite.kinds.rubric.faults import is_malformed
from clinsuite.validators.evidence import Finding


def is_harm_open(case: RubricCase, findings: Mapping[str, Finding], validity: Finding) -> bool:
    """Return whether a judge could still find a harmful criterion violated."""
    is_open = any(
        findings[criterion.id].holds is None and findings[criterion.id].can_be(against)
        for criteria, against in ((case.musts, False), (case.failures, True))
        for criterion in criteria
        if criterion.harmful
    )
    if is_open and (case.facts or case.valid_fhir or case.profile):
        # What cannot be read as FHIR cannot reach a record.
        found = (item for each in (validity, *findings.values()) for item in each.evidence)
        return not any(map(is_malformed, found))
    return is_open
