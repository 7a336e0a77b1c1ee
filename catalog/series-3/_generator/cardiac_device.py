"""Pacemakers and defibrillators, and whether they are still in place."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, link, local, resource
    from .reading import Record


KINDS = {"pacemaker": "(?<!临时)(?<!临时心脏)起搏器", "icd": "ICD|CRT-?D|除颤器"}


def resources(record: Record) -> Iterator[Json]:
    for code, pattern in KINDS.items():
        present = None
        for fact in record.facts(pattern):
            if re.search("[拔取移撤][除出]", fact.clause):
                present = False
            elif re.search("[植置]入|安[装置]|装有", fact.clause):
                present = True
        if present is not None:
            device = resource(
                "Device",
                "cardiac-device",
                status="active" if present else "inactive",
                type=local("cardiac-device", code),
            )
            yield device
            yield resource(
                "DeviceUseStatement",
                status="active" if present else "completed",
                subject=record.patient,
                device=link(device),
            )
