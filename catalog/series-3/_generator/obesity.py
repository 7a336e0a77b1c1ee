"""Body mass index, with hypertension and type 2 diabetes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import KILOGRAMS, measurements
    from .bundle import HL7, Json, concept, measured
    from .diagnoses import diagnoses
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    yield from diagnoses(record, "E11", "I10")
    exam = "体格检查|查体"
    index = next(measurements(record, "BMI|体[重质]指数", {"": 1}, exam), None)
    height = next(measurements(record, "身高", {"cm": 1, "m": 100, "米": 100}, exam), None)
    weight = next(measurements(record, "体重", KILOGRAMS, exam), None)
    if not index and height and weight:
        index = weight[0], round(weight[1] / (height[1] / 100) ** 2, 1)
    if index:
        vital = concept(f"{HL7}/observation-category", "vital-signs")
        yield measured(record, "39156-5", "kg/m2", index, category=[vital])
