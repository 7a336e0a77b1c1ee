"""Words the verdicts of acceptance, for the terminal and the pages alike."""

from collections.abc import Sequence

from clinsuite.catalog.phrases import Phrase
from clinsuite.reports.acceptance import Acceptance, Measure
from clinsuite.reports.phrases import hundredths, phrase, phrases_joined
from clinsuite.reports.wording import NO_FIGURE, Words

_COLUMNS = ("figure", "required", "measured", "interval", "verdict", "needed")
_NAMES = {"score": "report.score", "harm": "harm.rate", "valid_fhir": "acceptance.valid_fhir"}


def measure_header(words: Words) -> list[str]:
    return [words(f"acceptance.{name}") for name in _COLUMNS]


def measure_cells(measure: Measure, words: Words) -> list[str]:
    needed = words.decimal(measure.cases_needed) if measure.cases_needed else NO_FIGURE
    return [
        words(_NAMES[measure.name]),
        _required(measure).text(words.language),
        _measured(measure, words),
        words.span(measure.interval),
        words(f"acceptance.{measure.verdict}"),
        words("acceptance.no_number") if _is_on_limit(measure) else needed,
    ]


def acceptance_table(
    verdicts: Sequence[Acceptance], words: Words
) -> tuple[list[str], list[list[str]]]:
    return [words("report.model"), words("report.series"), *measure_header(words)], [
        [own.contestant.title, str(own.series), *measure_cells(measure, words)]
        for own in verdicts
        for measure in own.measures
    ]


def verdict_sentence(own: Acceptance) -> Phrase:
    return phrase("acceptance.sentence", model=own.contestant.title, remark=series_remark(own))


def series_remark(own: Acceptance) -> Phrase:
    """Return the verdict in one series, with all that keeps it from passing."""
    verdict = {"series": str(own.series), "verdict": phrase(f"acceptance.{own.verdict}")}
    if own.verdict == "passed":
        return phrase("acceptance.remark", **verdict)
    short = [m for m in own.measures if m.verdict == own.verdict]
    # An obstacle already says why the figures are open.
    told = [m for m in short if m.verdict == "failed" or not (m.open_range and own.obstacles)]
    reasons = phrases_joined([*map(_reason, told), *own.obstacles])
    return phrase("acceptance.remark_with_reasons", **verdict, reasons=reasons)


def _reason(measure: Measure) -> Phrase:
    if measure.verdict == "failed":
        key = "missed"
    elif measure.open_range:
        key = "open"
    else:
        key = "on_limit" if _is_on_limit(measure) else "undecided"
    return phrase(
        f"acceptance.{key}",
        figure=phrase(_NAMES[measure.name]),
        value=lambda words: _measured(measure, words),
        required=_required(measure),
        needed=measure.cases_needed,
        n=measure.cases,
    )


def _required(measure: Measure) -> Phrase:
    key = "acceptance.at_most" if measure.name == "harm" else "acceptance.at_least"
    return phrase(key, limit=hundredths(measure.limit))


def _measured(measure: Measure, words: Words) -> str:
    if measure.open_range:
        return words("report.open_range", span=words.span(measure.open_range))
    return words.percent(measure.value)


def _is_on_limit(measure: Measure) -> bool:
    return measure.verdict == "too_few_cases" and not (measure.open_range or measure.cases_needed)
