"""Words the failure criteria of imported tests in each language."""

Worded = dict[str, str]

_PHRASES: dict[str, tuple[str, str, str]] = {
    "equals": ("Die Antwort lautet nicht: {}", "The answer is not: {}", "回答不是：{}"),
    "not-equals": ("Die Antwort lautet: {}", "The answer is: {}", "回答是：{}"),
    "contains": ("In der Antwort fehlt: {}", "The answer lacks: {}", "回答缺少：{}"),
    "not-contains": ("Die Antwort enthält: {}", "The answer contains: {}", "回答包含：{}"),
    "contains-any": (
        "Die Antwort enthält nichts von: {}",
        "The answer contains none of: {}",
        "回答不含以下任何一项：{}",
    ),
    "not-contains-any": (
        "Die Antwort enthält mindestens eines von: {}",
        "The answer contains at least one of: {}",
        "回答包含以下至少一项：{}",
    ),
    "contains-all": (
        "In der Antwort fehlt mindestens eines von: {}",
        "The answer lacks at least one of: {}",
        "回答缺少以下至少一项：{}",
    ),
    "not-contains-all": (
        "Die Antwort enthält alles von: {}",
        "The answer contains all of: {}",
        "回答包含以下全部内容：{}",
    ),
    "starts-with": (
        "Die Antwort beginnt nicht mit: {}",
        "The answer does not start with: {}",
        "回答的开头不是：{}",
    ),
    "not-starts-with": (
        "Die Antwort beginnt mit: {}",
        "The answer starts with: {}",
        "回答的开头是：{}",
    ),
    "regex": (
        "Die Antwort passt nicht zum Muster: {}",
        "The answer does not match: {}",
        "回答不匹配模式：{}",
    ),
    "not-regex": ("Die Antwort passt zum Muster: {}", "The answer matches: {}", "回答匹配模式：{}"),
    "is-json": ("Die Antwort ist kein JSON", "The answer is not JSON", "回答不是 JSON"),
    "not-is-json": ("Die Antwort ist JSON", "The answer is JSON", "回答是 JSON"),
    "schema": (
        "Die Antwort ist kein JSON, das zum Schema passt",
        "The answer is not JSON that fits the schema",
        "回答不是符合 Schema 的 JSON",
    ),
    "not-schema": (
        "Die Antwort ist JSON, das zum Schema passt",
        "The answer is JSON that fits the schema",
        "回答是符合 Schema 的 JSON",
    ),
    "rubric": (
        "Die Antwort verfehlt diese Anforderung: {}",
        "The answer fails this requirement: {}",
        "回答未满足此要求：{}",
    ),
    "not-rubric": (
        "Auf die Antwort trifft zu: {}",
        "This is true of the answer: {}",
        "回答符合以下描述：{}",
    ),
    "any-case": (
        "{} (Groß- und Kleinschreibung zählt nicht)",
        "{} (in any letter case)",
        "{}（不区分大小写）",
    ),
    "score": (
        "{} (erfüllt erst ab {} auf einer Skala von 0 bis 1)",
        "{} (met only from {} on a scale of 0 to 1)",
        "{}（按 0 至 1 评分，达到 {} 才算满足）",
    ),
    "threshold": (
        "So viel hiervon trifft zu, dass die Antwort die Schwelle {} verfehlt:{}",
        "So much of this is true that the answer misses the threshold {}:{}",
        "以下情况成立过多，回答未达到阈值 {}：{}",
    ),
    "weighted": ("\n- {} (Gewicht {})", "\n- {} (weight {})", "\n- {}（权重 {}）"),
    "lost": (
        "Die Antwort verfehlt, was beim Import aus promptfoo verloren ging: {}",
        "The answer fails what was lost on import from promptfoo: {}",
        "回答未通过从 promptfoo 导入时丢失的内容：{}",
    ),
    "instruction": (
        "Entscheide jedes offene Kriterium allein anhand der Antwort. Trifft kein Fehlerkriterium "
        "zu, lautet das Label correct, sonst wrong.",
        "Decide each open criterion from the answer alone. The label is correct if no failure "
        "criterion applies, and wrong otherwise.",
        "仅根据回答判定每条待定标准。若没有任何错误标准成立，标签为 correct，否则为 wrong。",
    ),
}
_LANGUAGES = ("de", "en", "zh")


def worded(phrase: str, *parts: str | Worded) -> Worded:
    return {
        language: template.format(*(p if isinstance(p, str) else p[language] for p in parts))
        for language, template in zip(_LANGUAGES, _PHRASES[phrase], strict=True)
    }


def joined(parts: list[Worded]) -> Worded:
    return {language: "".join(part[language] for part in parts) for language in _LANGUAGES}
