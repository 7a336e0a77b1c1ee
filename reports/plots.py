"""Draws SVG plots, which follow the reader's light or dark theme."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment

from clinsuite.reports.document import Plot
from clinsuite.reports.render.base import environment, showable
from clinsuite.reports.standings import Standing
from clinsuite.reports.wording import NO_FIGURE, Words

MAX_ROWS = 40
MAX_COLUMNS = 16
_CHARACTER_WIDTH = 7
_ROW = 26
_RANKING_ROW = 42
_AXIS = 400
_SHARES = (0, 0.25, 0.5, 0.75, 1)


def ranking_plot(name: str, standings: Sequence[Standing], ranked: int, words: Words) -> list[Plot]:
    """Draw the scores with their intervals, the first `ranked` of them in colour."""
    shown = standings[:MAX_ROWS]
    if not shown:
        return []
    left, rows = 28, []
    for index, standing in enumerate(shown):
        score, span = standing.score, standing.open_range or standing.intervals.get("score")
        rows.append(
            {
                "label": _fitted_name(standing.contestant.title, 46),
                "y": 32 + index * _RANKING_ROW,
                "style": "open" if standing.open_range else "plain" if index >= ranked else "main",
                "span": span and [round(left + _AXIS * end, 1) for end in span],
                "x": None if score is None else round(left + _AXIS * score, 1),
                "text": words("report.open_short") if score is None else words.percent(score),
            }
        )
    ticks = [(left + _AXIS * share, words.percent(share)) for share in _SHARES]
    bottom = 8 + len(rows) * _RANKING_ROW
    has_ranges = any(standing.open_range for standing in shown)
    title = words("report.ranking_plot_open" if has_ranges else "report.ranking_plot")
    size = 2 * left + _AXIS, bottom + 48
    return [_plot("ranking", name, title, size, rows=rows, ticks=ticks, bottom=bottom)]


def heat_map(
    name: str,
    title: str,
    columns: Sequence[str],
    rows: Sequence[tuple[str, Sequence[float | None]]],
    words: Words,
) -> list[Plot]:
    """Draw a heat map of shares for which more is worse."""
    if not rows or not columns:
        return []
    heads = [_fitted_name(column, 28) for column in columns[:MAX_COLUMNS]]
    labels = [_fitted(label, 64) for label, _ in rows[:MAX_ROWS]]
    left, slant = _width(labels) + 16, _width(heads)
    top = round(slant * 0.5) + 30
    cells = [
        {
            "x": left + 64 * column,
            "y": top + _ROW * row,
            "opacity": round(0.06 + 0.64 * share, 2) if share else 0,
            "text": NO_FIGURE if share is None else words.percent(share),
        }
        for row, (_, shares) in enumerate(rows[:MAX_ROWS])
        for column, share in enumerate(shares[:MAX_COLUMNS])
    ]
    size = left + 64 * len(heads) + max(round(slant * 0.87) - 24, 12), top + _ROW * len(labels) + 40
    parts = {"heads": heads, "labels": labels, "cells": cells, "left": left, "top": top}
    return [_plot("heat", name, title, size, **parts)]


def cost_plot(name: str, points: Sequence[tuple[str, float, float]], words: Words) -> list[Plot]:
    """Draw score against cost. Each point is a title, the cost of an answer and a score."""
    points = points[:MAX_COLUMNS]
    most = max((cost for _, cost, _ in points), default=0)
    if len(points) < 2 or not most:
        return []
    unit = 10.0 ** math.floor(math.log10(most / 4))
    step = unit * next(factor for factor in (1, 2, 5, 10, 20) if 4 * factor * unit >= most)
    left, top, height = 66, 20, 220
    dots = [
        {
            "x": round(left + _AXIS * cost / (4 * step), 1),
            "y": round(top + height * (1 - score), 1),
            "label": _fitted_name(title, 46),
        }
        for title, cost, score in points
    ]
    parts = {
        "dots": dots,
        "x_ticks": [(left + _AXIS * share, words.money(4 * step * share)) for share in _SHARES],
        "y_ticks": [(top + height * (1 - share), words.percent(share)) for share in _SHARES],
    }
    size = left + _AXIS + 44, top + height + 66 + 18 * len(dots)
    return [_plot("cost", name, words("report.cost_plot"), size, **parts)]


def _plot(template: str, name: str, title: str, size: tuple[int, int], **parts: object) -> Plot:
    svg = _templates().get_template(f"{template}.svg.j2")
    return Plot(name, title, svg.render(title=title, width=size[0], height=size[1], **parts))


@cache
def _templates() -> Environment:
    return environment(autoescape=True)


def _columns(character: str) -> int:
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _width(texts: Sequence[str]) -> int:
    return _CHARACTER_WIDTH * max(sum(map(_columns, text)) for text in texts)


def _fitted(text: str, columns: int) -> str:
    text = " ".join(showable(text).split())
    for index, character in enumerate(text):
        columns -= _columns(character)
        if columns < 0:
            return text[: index - 1] + "…"
    return text


def _fitted_name(title: str, columns: int) -> str:
    """Shorten a model's name at its start, since such names differ at their end."""
    return _fitted(title[::-1], columns)[::-1]
