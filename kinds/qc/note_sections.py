"""Splits an admission note into sections, by the headings that hospitals give them."""

import re
from typing import NamedTuple

HEADINGS = {
    "chief_complaint": ("主诉",),
    "history_present": ("现病史",),
    "history_past": ("既往史", "既往病史", "过去史"),
    "other_history": (
        *("个人史", "婚育史", "婚姻史", "生育史", "月经史", "月经婚育史", "出生史"),
        *("喂养史", "生长发育史", "预防接种史", "家族史", "流行病学史", "系统回顾"),
    ),
    "physical_exam": ("体格检查", "体格检查表", "查体"),
    "special_exam": ("专科检查", "专科情况", "专科查体"),
    "lab_exam": ("辅助检查", "辅助检查结果", "检验化验结果", "实验室及器械检查", "实验室检查"),
    "diagnosis_list": ("初步诊断", "初始诊断"),
    "admission_diagnosis": ("入院诊断",),
    "plan": ("诊疗计划", "诊断依据", "鉴别诊断", "病史小结", "医师签名"),
}

_FIELDS = {heading: field for field, headings in HEADINGS.items() for heading in headings}
# Printed forms space their headings out: 主  诉.
_NAMES = "|".join(r"[ \u3000]*".join(name) for name in sorted(_FIELDS, key=len, reverse=True))
_HEADING = re.compile(rf"^[ \t\u3000]*[【\[]?({_NAMES})(?:[】\]][:：]?|[ \u3000]*[:：]|$)", re.M)
_EMPTY = frozenset({"", "none", "null", "nan", "[]"})


class Place(NamedTuple):
    start: int
    text_start: int
    """Where the heading ends."""
    end: int


def places(note: str) -> dict[str, Place]:
    """Return where the first section of each field stands."""
    headings = list(_HEADING.finditer(note))
    ends = [*(heading.start() for heading in headings[1:]), len(note)]
    found: dict[str, Place] = {}
    for heading, end in zip(headings, ends, strict=False):
        found.setdefault(_FIELDS["".join(heading[1].split())], Place(*heading.span(), end))
    return found


def sections(note: str) -> dict[str, str]:
    """Return the note's text by field.

    A section that reads `None` is empty, and one without a heading is absent.
    """
    _, *parts = _HEADING.split(note)
    found: dict[str, str] = {}
    for heading, text in zip(parts[::2], parts[1::2], strict=True):
        field = _FIELDS["".join(heading.split())]
        text = "" if text.strip().casefold() in _EMPTY else text.strip()
        found[field] = "\n".join(filter(None, [found.get(field), text]))
    return found
