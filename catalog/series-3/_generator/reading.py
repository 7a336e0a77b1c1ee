"""Reads Chinese clinical text: whom a statement is about, and whether it is denied or a plan."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

# Patterns see NFKC text: ASCII commas, colons and brackets, and III for a Roman three.
RELATIVE = re.compile(
    r"^(?:患者|患儿|[他她])?[其的]?"
    r"(?:家族|[父母](?!乳|婴)|外?祖[父母]|爷爷|奶奶|外[公婆]|[哥姐弟妹兄]|儿子|女儿|孙[子女]"
    r"|丈夫|妻子|爱人|老伴|配偶|公公|婆婆|[伯叔舅姑姨]|[表堂][哥姐弟妹兄])"
)
SELF = re.compile(r"^(?:但|而)?(?:患者|患儿|本人)")
DENIED_BEFORE = re.compile(
    r"否认|排除|除外|[并而]非|拒绝|避免|免[于除]|没|未(?!分化|婚)"
    r"|无(?!痛|创|力|效|症状|(?:明显)?诱因)|不(?!齐|能|全|良|稳|规|适|明|佳|清|慎|愈|久)"
)
DENIED_AFTER = re.compile(r"[^、]{0,12}?(?:阴性|\(-\)|:无|未检出|未见$|已排除)")
PLANNED = re.compile(
    r"拟|计划|打算|建议|[是能]否|考虑[^,]{0,4}(?:行|予|用|植入|手术)|等待|告知|讲[明解]|交代|宣教|(?<!医)嘱|须|以防"
)
CONDITION = re.compile(r"若|如果|如有|如出现|一旦")
COMPLAINTS = "主诉|现病史|现症"
BEFORE_ADMISSION = "主诉|史|现症|既往|确诊经过|合并症"


@dataclass(frozen=True)
class Sentence:
    topic: str
    timestamp: str
    text: str
    """Without the clauses that are about relatives."""

    @property
    def in_stay(self) -> bool:
        return not re.search(f"{BEFORE_ADMISSION}|随访", self.topic)


@dataclass(frozen=True)
class Mention:
    sentence: Sentence
    match: re.Match[str]

    @property
    def before(self) -> str:
        """The clause up to the mention."""
        return re.split(",|但", self.sentence.text[: self.match.start()])[-1]

    @property
    def rest(self) -> str:
        return self.sentence.text[self.match.end() :]

    @property
    def after(self) -> str:
        return self.rest.split(",")[0]

    @property
    def clause(self) -> str:
        return self.before + self.match[0] + self.after

    @property
    def denied(self) -> bool:
        return bool(DENIED_BEFORE.search(self.before) or DENIED_AFTER.match(self.after))

    @property
    def planned(self) -> bool:
        earlier = self.sentence.text[: self.match.start()]
        return bool(PLANNED.search(self.before) or CONDITION.search(earlier))


class Record:
    def __init__(self, patient_id: str, reports: list[dict[str, str]]) -> None:
        self.patient = {"reference": f"Patient/{patient_id}"}
        reports = sorted(reports, key=lambda report: report["timestamp"])
        self.admitted = date.fromisoformat(reports[0]["timestamp"][:10])
        self.sentences = [
            Sentence(report["topic"], report["timestamp"], own)
            for report in reports
            for text in re.split("[。;\n]", unicodedata.normalize("NFKC", report["text"]))
            if (own := own_clauses(text, report["topic"]))
        ]

    def mentions(self, pattern: str, topics: str = "") -> Iterator[Mention]:
        """In the order of time."""
        for sentence in self.sentences:
            if re.search(topics, sentence.topic):
                for match in re.finditer(pattern, sentence.text):
                    yield Mention(sentence, match)

    def facts(self, pattern: str, topics: str = "") -> list[Mention]:
        found = self.mentions(pattern, topics)
        return [mention for mention in found if not mention.denied and not mention.planned]

    def facts_in_stay(self, pattern: str) -> list[Mention]:
        return [fact for fact in self.facts(pattern) if fact.sentence.in_stay]


def own_clauses(sentence: str, topic: str) -> str:
    """A relative stays the subject until the sentence ends or names the patient."""
    about_relative = topic == "家族史"
    kept = []
    for clause in sentence.split(","):
        if RELATIVE.match(clause):
            about_relative = True
        elif SELF.match(clause):
            about_relative = False
        if not about_relative:
            kept.append(clause)
    return ",".join(kept)
