"""Holds the sentences that an import writes into a case, in the case's language."""

from clinsuite.importing.drafts import Unconvertible

_LANGUAGES = ("de", "en", "zh")
_SENTENCES = {
    "equals": ("Die Antwort lautet: {}", "The answer is: {}", "回答是：{}"),
    "contains": ("Die Antwort enthält: {}", "The answer contains: {}", "回答包含：{}"),
    "regex": ("Die Antwort passt zum Muster: {}", "The answer matches: {}", "回答匹配：{}"),
    "number": ("Die Antwort ist die Zahl {}", "The answer is the number {}", "回答是数值 {}"),
    "choice": ("Die Antwort wählt: {}", "The answer chooses: {}", "回答选择：{}"),
    "judge": (
        "Die Antwort stimmt in der Sache überein mit: {}",
        "The answer agrees in substance with: {}",
        "回答在实质上符合：{}",
    ),
    "check": (
        "Die Antwort besteht die Prüfung {}",
        "The answer passes the check {}",
        "回答通过检查 {}",
    ),
    "not": ("Es trifft nicht zu: {}", "It is not the case: {}", "以下不成立：{}"),
    "unexpected": (
        "Die Antwort ist nicht die erwartete: {}",
        "The answer is not the expected one: {}",
        "回答不是预期答案：{}",
    ),
    "valid_fhir": (
        "Die Antwort ist valides FHIR R4.",
        "The answer is valid FHIR R4.",
        "回答是有效的 FHIR R4。",
    ),
    "pick_one": (
        "Antworte mit dem Buchstaben der richtigen Option.",
        "Answer with the letter of the right option.",
        "请用正确选项的字母作答。",
    ),
    "pick_several": (
        "Antworte mit den Buchstaben aller richtigen Optionen.",
        "Answer with the letters of all right options.",
        "请用所有正确选项的字母作答。",
    ),
    "write_fhir": (
        "Schreibe die Angaben als FHIR-R4-Bundle in JSON.",
        "Write this as a FHIR R4 Bundle in JSON.",
        "请将以上内容写成 JSON 格式的 FHIR R4 Bundle。",
    ),
    "no_answer": ("Das weiß ich nicht.", "I do not know.", "我不知道。"),
    "counter_example": ("Gegenbeispiel {}", "Counter-example {}", "反例 {}"),
}


def sentence(key: str, language: str, value: object = "") -> str:
    if language not in _LANGUAGES:
        raise Unconvertible(f"the language must be de, en or zh, not {language!r}")
    return _SENTENCES[key][_LANGUAGES.index(language)].format(value)
