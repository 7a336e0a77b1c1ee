"""Coronary stents and bypass grafts."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import SNOMED, Json, concept, procedure
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for fact in record.facts("支架|PCI|搭桥|旁路移植|CABG"):
        if re.search("冠状动脉|冠脉|[降旋]支|左主干|心脏支架|PCI|CABG", fact.clause):
            stent = fact.match[0] in {"支架", "PCI"}
            yield procedure(record, concept(SNOMED, "415070008" if stent else "232717009"))
