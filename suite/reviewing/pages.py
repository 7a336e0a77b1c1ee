"""Builds the review's pages. None of them is told a model's name."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from clinsuite.judges.grades import LABELS
from clinsuite.kinds.rubric.criterion_words import grounds_of, text_of
from clinsuite.reports.document import Block, Heading, Inline, Link, Notice, Page, Paragraph, Table
from clinsuite.reports.render.base import showable
from clinsuite.reports.viewer.frame import Frame
from clinsuite.reports.wording import NO_FIGURE, Words
from clinsuite.reviewing.agreement import ENOUGH_ANSWERS, Agreement, ReviewStatus
from clinsuite.reviewing.answers import Reviewed, reviewer_key
from clinsuite.reviewing.showing import (
    MAX_ANSWER_CHARACTERS,
    facts_of,
    source_of,
    verdict_text,
)

MAX_NAME = 100
MAX_COMMENT = 10_000


def address(page: str, reviewer: str, **query: str) -> str:
    return f"{page}.html?{urlencode({'reviewer': reviewer, **query})}"


def menu(words: Words) -> list[Link]:
    return [Link(words(f"review.{name}"), f"review/{name}") for name in ("start", "agreement")]


class ReviewPages:
    def __init__(self, words: Words, frame: Frame) -> None:
        self._words, self._frame = words, frame
        # No link leads from an answer to the results.
        self._blind_frame = Frame(words, menu(words)[:1])
        self._templates = Environment(
            loader=FileSystemLoader(Path(__file__).parent / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            finalize=lambda value: showable(value) if type(value) is str else value,
        )
        self._templates.globals |= {
            "words": words,
            "address": address,
            "labels": LABELS[::-1],
            "label_text": lambda label: words(f"labels.{label or 'no_label'}"),
            "verdict_text": lambda verdict: verdict_text(verdict, words),
            "text_of": lambda case, criterion: text_of(case, criterion, words),
            "grounds_of": lambda decision: grounds_of(decision, words),
            "max_name": MAX_NAME,
            "max_comment": MAX_COMMENT,
        }

    def start(self, notice: str = "") -> str:
        return self._html("start", self._words("review.start"), self._blind_frame, notice=notice)

    def answer(self, sample: Sequence[Reviewed], answer: Reviewed, reviewer: str) -> str:
        at, key = [each.id for each in sample].index(answer.id), reviewer_key(reviewer)
        return self._html(
            "answer",
            self._words("review.answer_of", at=at + 1, total=len(sample)),
            self._blind_frame,
            **self._reading(answer),
            reviewer=reviewer,
            own=answer.opinions.get(key),
            done=sum(key in each.opinions for each in sample),
            total=len(sample),
            previous=sample[at - 1].id if at else "",
            following=sample[at + 1].id if at + 1 < len(sample) else "",
        )

    def done(self, sample: Sequence[Reviewed], reviewer: str) -> str:
        title = self._words("review.done", n=len(sample))
        return self._html("done", title, self._blind_frame, reviewer=reviewer, last=sample[-1].id)

    def agreement(self, status: ReviewStatus) -> str:
        words = self._words
        progress = [
            [name, words("report.some_of", some=count, n=status.sample)]
            for name, count in status.labelled.items()
        ]
        columns = ("reviewer", "against", "same_label", "kappa", "interval", "same_criteria")
        blocks: list[Block] = [
            Table([words("review.reviewer"), words("review.labelled")], progress),
            Heading(words("review.kappa")),
            Paragraph(words("review.kappa_help" if status.agreement else "review.no_labels")),
            Table([words(f"review.{n}") for n in columns], [*map(self._row, status.agreement)]),
        ]
        if any(each.too_few for each in status.agreement):
            blocks.append(Notice(words("review.too_few_help", enough=ENOUGH_ANSWERS)))
        title = words("review.agreement")
        return self._html("agreement", title, self._frame, blocks, open=status.disagreements)

    def disagreements(self, answers: Sequence[Reviewed], hidden: int, reviewer: str) -> str:
        return self._html(
            "disagreements",
            self._words("review.disagreements"),
            self._frame,
            open=[each for each in answers if each.is_disputed],
            settled=[each for each in answers if each.run.override and not each.is_disputed],
            hidden=hidden,
            reviewer=reviewer,
        )

    def settling(self, answer: Reviewed, reviewer: str, notice: str = "", reason: str = "") -> str:
        return self._html(
            "settle",
            self._words("review.settle"),
            self._frame,
            **self._reading(answer),
            answer=answer,
            reviewer=reviewer,
            notice=notice,
            reason=reason,
        )

    def _reading(self, answer: Reviewed) -> dict[str, object]:
        text = answer.blind_text
        return {
            "id": answer.id,
            "case": answer.case,
            "source": source_of(answer.case),
            "text": text[:MAX_ANSWER_CHARACTERS],
            "cut": max(0, len(text) - MAX_ANSWER_CHARACTERS),
            "facts": facts_of(text, self._words.language),
        }

    def _row(self, pair: Agreement) -> list[Inline]:
        words = self._words
        kappa, interval = words("review.undefined"), NO_FIGURE
        if pair.weighted_kappa is not None and pair.interval:
            low, high = (words.decimal(end, 2) for end in pair.interval)
            kappa = words.decimal(pair.weighted_kappa, 2)
            interval = words("report.from_to", low=low, high=high)
        return [
            pair.reviewer,
            pair.other or words(f"review.{pair.against}"),
            words("report.some_of", some=pair.same, n=pair.answers),
            f"{kappa} ({words('review.too_few')})" if pair.too_few else kappa,
            interval,
            words("report.some_of", some=pair.same_criteria, n=pair.criteria)
            if pair.criteria
            else NO_FIGURE,
        ]

    def _html(
        self, name: str, title: str, frame: Frame, blocks: Sequence[Block] = (), /, **values: object
    ) -> str:
        content = self._templates.get_template(f"{name}.html.j2").render(values)
        page = Page(f"review/{name}", title, (), blocks)
        return frame.html(page, content, ("review.css", "review.js"))
