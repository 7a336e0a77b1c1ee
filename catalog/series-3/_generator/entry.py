"""The contest's interface. The criterion's own part, above, defines `resources`."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, transaction
    from .reading import Record

    resources: Callable[[Record], Iterable[Json]]


class FHIRResourceBundleGenerator:
    def __init__(self, fhir_api_base: str) -> None:
        self.fhir_api_base = fhir_api_base

    def parse_clinical_text_to_fhir_bundle(
        self, patient_id: str, case_reports: list[dict[str, str]], ai_algorithm_type: str = "nlp"
    ) -> Json:
        if not case_reports:
            return transaction([])
        return transaction(resources(Record(patient_id, case_reports)))  # noqa: F821
