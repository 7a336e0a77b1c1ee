"""Follows a case report clause by clause, and gives each clause the day that it speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .amounts import number
    from .reading import CONDITION, DENIED_BEFORE, PLANNED, Record

COUNT = r"(?:\d+(?:\.\d+)?|[一二两三四五六七八九十百]+|半)"
SPAN = rf"({COUNT})[个多余来]*(年半|年|月|周|星期|天|日|小时)"
LENGTHS = {"年半": 545, "年": 365, "月": 30, "周": 7, "星期": 7, "天": 1, "日": 1, "小时": 1 / 24}
YEARS = {"今年": 0, "去年": -1, "前年": -2}
SEASONS = {"春": 4, "夏": 7, "秋": 10, "冬": 12}
CALENDAR = re.compile(
    r"(?:(\d{4}年|[今去前当同次]年)的?)?(?:(\d+)月(?:(\d+)日|(初|上旬)|(底|下旬))?|(?<=年)([春夏秋冬]))"
    r"|(\d{4}年|[去前]年)"
)
OPERATION = "切除术?|根治术|置换术|修补术|固定术|移植术|造口术|引流术|减灭术|开颅|剖宫产"
COMMENTARY = "讨论|鉴别|自述|会诊|护理"
PRESENT = "检查|治疗经过|治疗与转归|早期治疗|手术"


@dataclass(frozen=True)
class Clause:
    text: str
    sentence: str
    topic: str
    day: date

    def affirms(self, pattern: str) -> bool:
        if not (match := re.search(pattern, self.text)):
            return False
        before = self.text[: match.start()]
        doubted = re.search("怀疑|考虑|预防|担心|以为|提过", before) or CONDITION.search(before)
        return not (doubted or DENIED_BEFORE.search(before) or PLANNED.search(before))


def span(text: str) -> timedelta | None:
    """The first length of time that the text names."""
    if match := re.search(SPAN, CALENDAR.sub("", text)):
        length = 180 if match[0] == "半年" else number(match[1]) * LENGTHS[match[2]]
        return timedelta(days=int(length))
    if match := re.search("([多几数])年", text):
        return timedelta(days=365 * (5 if match[1] == "多" else 3))
    return None


class Narrative:
    def __init__(self, record: Record) -> None:
        self.admitted = self.day = self.operated = self.discharged = record.admitted
        self.clauses: list[Clause] = []
        topic = ""
        for sentence in record.sentences:
            if re.search(COMMENTARY, sentence.topic):
                continue
            if sentence.topic != topic and re.search(f"{PRESENT}|史", sentence.topic):
                self.day = self.admitted
            topic = sentence.topic
            for text in re.split("[,:]", sentence.text):
                self.day = self._on_calendar(text) or self._relative(text) or self.day
                clause = Clause(text, sentence.text, topic, self.day)
                self.clauses.append(clause)
                if clause.affirms(OPERATION):
                    self.operated = self.day
                if re.search("出院(?![后前第])", text) and self.discharged == self.admitted:
                    self.discharged = max(self.day, self.admitted)

    def facts(self, pattern: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.affirms(pattern)]

    def values(self, name: str, units: dict[str, float]) -> Iterator[tuple[date, float]]:
        """Each value in one of the units whose sentence has named the measurement last."""
        spellings = "|".join(map(re.escape, units))
        sentence, named = "", False
        for clause in self.clauses:
            named = named and clause.sentence == sentence
            sentence = clause.sentence
            named = bool(re.search(name, clause.text)) or (named and not _other_test(clause.text))
            if named:
                own = re.split(name, clause.text)[-1]
                for count, unit in re.findall(rf"({COUNT})\s*({spellings})", own):
                    yield clause.day, round(number(count) * units[unit], 1)

    def course(self, start: Clause, stop: str) -> tuple[date, date | None]:
        """From the clause to a stated length, or to the next clause that ends the treatment."""
        for clause in self.clauses[self.clauses.index(start) :]:
            if re.search("共|连续", clause.text) and clause.sentence == start.sentence:
                return start.day, start.day + (span(clause.text) or timedelta())
            if clause.affirms(stop) and clause.day >= start.day:
                return start.day, clause.day
        return start.day, None

    def _on_calendar(self, text: str) -> date | None:
        if not (match := CALENDAR.search(text)):
            return None
        named, month, day, early, late, season, alone = match.groups()
        named = named or alone or ""
        year = self.day.year + (named == "次年")
        if named in YEARS:
            year = self.admitted.year + YEARS[named]
        elif named[:4].isdecimal():
            year = int(named[:4])
        day = day or (1 if alone else 5 if early else 25 if late else 15)
        try:
            return date(year, int(month or SEASONS.get(season, 7)), int(day))
        except ValueError:
            return None

    def _relative(self, text: str) -> date | None:
        if match := re.search(rf"(?:入院|住院)后?的?第({COUNT})天", text):
            return self.admitted + timedelta(days=number(match[1]) - 1)
        for words, anchor in (("术后|术以后", self.operated), ("出院后?|回家", self.discharged)):
            if match := re.search(rf"(?:{words})[的第仅才头]*{SPAN}", text):
                return anchor + (span(match[0]) or timedelta())
        if match := re.search(rf"(?:入院前|之前){SPAN}|(?:{SPAN}|[多几数]年)[多余]?以?前", text):
            return self.admitted - (span(match[0]) or timedelta())
        if re.search("入院次日", text):
            return self.admitted + timedelta(days=1)
        if re.search("入院(?!前)|入科|入室|来院|本次|这次|目前|现在|至今", text):
            return self.admitted
        if re.search("次日|翌日|第二天", text):
            return self.day + timedelta(days=1)
        if match := re.search(rf"第({COUNT})天", text):
            anchor = max(self.operated, self.admitted - timedelta(days=1))
            return anchor + timedelta(days=number(match[1]))
        if match := re.search(rf"{SPAN}[以之]?后|[隔过]了?{SPAN}", text):
            return self.day + (span(match[0]) or timedelta())
        return None


def _other_test(text: str) -> bool:
    return bool(re.search("蛋白|胆红素|尿酸|血糖|血钾|血小板|狭窄|饱和度", text))
