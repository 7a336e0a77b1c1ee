"""Splits off the reasoning that models write into a reply, in each of its forms."""

import re
from typing import NamedTuple


class Format(NamedTuple):
    opening: re.Pattern[str]
    closing: re.Pattern[str]
    closes_alone: bool
    """A chat template may write the opening itself, so that the reply holds only the closing."""


def _format(opening: str, closing: str, closes_alone: bool = True) -> Format:
    return Format(re.compile(opening, re.DOTALL), re.compile(closing), closes_alone)


# Each pattern starts with a literal, which makes the search of a long answer many times quicker.
_HEADER = r"(?:start\|>assistant\s?<\|)?channel\|>%s(?:[^<\n]|<\|constrain\|>){0,80}<\|message\|>"
_CHANNEL = rf"<\|{_HEADER}"
_FINAL_CHANNEL = _CHANNEL % "final"

FORMATS = (
    _format("<think>", "</think>"),  # DeepSeek, Qwen and many others
    _format("<thinking>", "</thinking>", closes_alone=False),
    _format(r"\[THINK\]", r"\[/THINK\]"),  # Mistral
    _format(r"<unused94>(?:thought\b)?", "<unused95>"),  # MedGemma
    _format(r"<\|channel>(?:thought)?", r"<channel\|>"),  # Gemma 4
    _format("◁think▷", "◁/think▷"),  # Kimi
    _format("<seed:think>", "</seed:think>"),  # Seed-OSS
    # gpt-oss: the other channels, all that precedes the final one, and both without their tokens.
    _format(
        _CHANNEL % "(?:analysis|commentary)",
        rf"<\|(?:end|call|return)\|>|(?={_FINAL_CHANNEL})",
        closes_alone=False,
    ),
    _format("(?!)", rf"<\|(?:end\|>\s?<\|)?{_HEADER % 'final'}"),
    _format("analysis(?=.*?assistantfinal)", r"assistantfinal(?: ?json(?=\s*[{\[]))?", False),
)

_TEXT = re.compile(r"[^\s\ufeff]")
_END_OF_TURN = re.compile(r"<\|(?:end|return)\|>|<turn\|>|<end_of_turn>")
_END_OF_JSON_STRING = re.compile(r'(?:[^"\\]|\\.)*+"\s*+[,}\]]')
_SINGLE_BACKTICK = re.compile("(?<!`)`(?!`)")


def split_reasoning(content: str, is_split: bool = False) -> tuple[str, str]:
    """Return reasoning and answer. Marks further inside an answer are part of that answer.

    `is_split` says that reasoning has been taken off before, so that a closing mark without an
    opening is the answer's own. With it, splitting an answer again changes nothing.
    """
    thoughts: list[str] = []
    position = 0
    # Only once: each search may run to the end of the text.
    may_search = not is_split
    while True:
        start = _TEXT.search(content, position)
        block = _leading_block(content, start.start()) if start else None
        if block is None and may_search and not thoughts:
            block, may_search = _unopened_block(content, position), False
        if block is None:
            break
        thought, position = block
        thoughts += filter(None, [thought.strip()])
    if not position:
        return "", content
    answer = content[position:].lstrip()
    # A server that lets these marks through may also let the end of the turn through.
    if end := _END_OF_TURN.search(answer):
        rest = answer[end.end() :].lstrip()
        afterthought = _leading_block(rest, 0) or ("", 0)
        if not rest[afterthought[1] :].strip():
            answer = answer[: end.start()]
            thoughts += filter(None, [afterthought[0].strip()])
    return "\n\n".join(thoughts), answer


def _leading_block(content: str, start: int) -> tuple[str, int] | None:
    """Return the reasoning that begins here and its end. An unclosed block takes all the rest."""
    for opening, closing, closes_alone in FORMATS:
        if opened := opening.match(content, start):
            closed = closing.search(content, opened.end())
            end, after = closed.span() if closed else (len(content), len(content))
            return content[opened.end() : end], after
        if closes_alone and (closed := closing.match(content, start)):
            return "", closed.end()
    return None


def _unopened_block(content: str, start: int) -> tuple[str, int] | None:
    ends = [
        closed.span()
        for opening, closing, closes_alone in FORMATS
        if closes_alone
        and (closed := closing.search(content, start))
        and not opening.search(content, start, closed.start())
        and not _is_quoted(content[start : closed.start()], content[closed.end() :])
    ]
    return (content[start : min(ends)[0]], min(ends)[1]) if ends else None


def _is_quoted(before: str, after: str) -> bool:
    """Return whether the place between the two is in a comment, CDATA, JSON string or code span."""
    in_string = (before.count('"') - before.count('\\"')) % 2 and _END_OF_JSON_STRING.match(after)
    in_code = len(_SINGLE_BACKTICK.findall(before.rpartition("\n")[2])) % 2 and after[:1] == "`"
    return bool(in_string or in_code) or any(
        before.rfind(start) > before.rfind(end) and end in after.partition(start)[0]
        for start, end in (("<!--", "-->"), ("<![CDATA[", "]]>"))
    )
