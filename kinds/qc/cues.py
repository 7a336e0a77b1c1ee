"""Provides the baseline that goes by words, counts and lengths, and understands no note.

Each cue was chosen because it goes with its rule's label in the notes QC_001 to QC_060.
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from clinsuite.kinds.qc.note_sections import sections
from clinsuite.kinds.qc.problems import Problem, RuleBook

_Note = Mapping[str, str]
_Test = Callable[[_Note], bool]

_NEGATION = re.compile("无(?!明显?诱|明确诱|诱|力)|否认|未见|不伴|没有")
_FEW_NEGATIONS = 1
_SHORT_EXAMINATION = 60
_SHORT_DIAGNOSIS = 4


class Cue(NamedTuple):
    """Holds a sign that suggests a rule, and what is reported whenever it is seen."""

    fires: _Test
    description: str


def cue_predictions(text: str, book: RuleBook) -> list[Problem]:
    note = {**sections(text), "whole": text}
    return [
        Problem.of(book.rules[id], cue.description)
        for id, cue in CUES.items()
        if id in book.rules and cue.fires(note)
    ]


def _has(field: str, pattern: str) -> _Test:
    return lambda note: bool(re.search(pattern, note.get(field, "")))


def _lacks(field: str, pattern: str) -> _Test:
    return lambda note: not re.search(pattern, note.get(field, ""))


def _first_diagnosis(note: _Note) -> str:
    listed = note.get("admission_diagnosis") or note.get("diagnosis_list", "")
    return re.split("['\"，,；;\n]", listed.lstrip("['\""), maxsplit=1)[0]


def _few_negations(note: _Note) -> bool:
    return len(_NEGATION.findall(note.get("history_present", ""))) <= _FEW_NEGATIONS


def _short_examination(note: _Note) -> bool:
    return len(note.get("special_exam", "")) < _SHORT_EXAMINATION


def _common_disease_first(note: _Note) -> bool:
    return bool(re.match("高血压|2型糖尿病|高[脂胆]|脂肪肝", _first_diagnosis(note)))


def _short_diagnosis(note: _Note) -> bool:
    return 0 < len(_first_diagnosis(note)) <= _SHORT_DIAGNOSIS


def _no_differential(note: _Note) -> bool:
    return "鉴别诊断" not in note["whole"] and not _short_diagnosis(note)


CUES = {
    "IC-ZS-01-V1": Cue(
        _lacks("chief_complaint", "[天日周月年]|小时|分钟"), "主诉未写明症状的持续时间。"
    ),
    "IC-XB-01-V1": Cue(
        _has("history_present", "不详|对症"), "现病史未记录院外治疗的时间、机构及内容。"
    ),
    "IC-XB-02-V1": Cue(_few_negations, "现病史未记录有无伴随症状及阴性症状。"),
    "IC-XB-03-V1": Cue(
        _lacks("history_present", "精神|睡眠"),
        "现病史未记录发病以来的精神、睡眠、饮食、大小便及体重等一般情况。",
    ),
    "IC-JW-01-V1": Cue(
        _has("history_present", "确诊|病史|患有"), "患者有慢性病并长期服药，既往史未记录。"
    ),
    "EN-JW-01-V1": Cue(_has("history_past", "不详|不清|降[压糖]药"), "既往史未记录具体药物名称。"),
    "IC-ZK-01-V1": Cue(_short_examination, "专科检查未记录与主要诊断相关的关键体征。"),
    "EN-RZCB-01-V1": Cue(_common_disease_first, "本次住院的主要疾病排在合并症之后。"),
    "DQ-RZ-01-V1": Cue(_no_differential, "入院诊断与主诉不符，不能解释主诉。"),
    "DQ-RZ-02-V1": Cue(_short_diagnosis, "以症状作为主要诊断，未写出疾病名称。"),
}
