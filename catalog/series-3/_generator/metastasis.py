"""Distant metastases, by site."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .reading import Record


SITES = {
    "brain": "脑|颅内|[额顶枕颞]叶",
    "liver": "肝",
    "lung": "肺",
    "bone": "骨",
    "other": "肾上腺|[胸腹]膜|远处",
}


def metastatic_sites(record: Record) -> list[str]:
    spread = record.facts("(?<!淋巴结)(?<!皮瓣)(?<!氨基)转移(?!酶)")
    clauses = [fact.before for fact in spread if "淋巴结" not in fact.before]
    return [site for site, names in SITES.items() if any(re.search(names, c) for c in clauses)]
