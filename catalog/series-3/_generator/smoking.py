"""The patient's own smoking history."""

import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .bundle import LOINC, SNOMED, Json, concept, observation
    from .reading import Record


def smoking_history(record: Record) -> str:
    """The sentences that affirm it, up to where they turn to drinking."""
    facts = record.facts("(?<!二手)(?<!被动)[吸抽][^,]{0,3}烟|烟龄", "个人史")
    texts = dict.fromkeys(fact.sentence.text for fact in facts)
    return ",".join(clause for text in texts for clause in text.split(",") if "酒" not in clause)


def has_quit(history: str) -> bool:
    return "戒" in history and not re.search(
        "未戒|仍在?[吸抽]|还在[吸抽]|未成功|失败|复吸", history
    )


def smoking_status(record: Record, **elements: Any) -> Json:
    history = smoking_history(record)
    code = "266919005" if not history else "8517006" if has_quit(history) else "77176002"
    value = concept(SNOMED, code)
    return observation(record, concept(LOINC, "72166-2"), valueCodeableConcept=value, **elements)
