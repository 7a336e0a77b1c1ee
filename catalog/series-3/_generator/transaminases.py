"""ALT and AST, each with its upper limit of normal."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import measurements
    from .bundle import Json, measured, quantity
    from .reading import Record


ENZYMES = {"1742-6": "ALT|谷丙转氨酶|丙氨酸氨基转移酶", "1920-8": "AST|谷草转氨酶|冬氨酸氨基转移酶"}


def resources(record: Record) -> Iterator[Json]:
    for code, names in ENZYMES.items():
        for found in measurements(record, names, {"U/L": 1, "IU/L": 1, "μkat/L": 60}):
            stated = re.match(r"\s*\((?:参考|正常)[^)]*?(\d+)\s*(?:U/L)?\)", found[0].rest)
            limit = quantity(int(stated[1]) if stated else 40, "U/L")
            yield measured(record, code, "U/L", found, referenceRange=[{"high": limit}])
