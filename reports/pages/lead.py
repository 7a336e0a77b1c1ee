"""Says who leads, whether that is established, and what is missing."""

from clinsuite.reports.leads import Lead
from clinsuite.reports.standings import Board, Standing
from clinsuite.reports.wording import Words


def lead_sentences(lead: Lead, board: Board, words: Words) -> list[str]:
    """Return nothing where fewer than two models can be compared."""
    if len(lead.scores) < 2:
        return []
    (first, best), (second, next_best), *_ = lead.scores.items()
    key = "tied" if best == next_best else "established" if lead.established else "unsure"
    names = {"first": first.contestant.title, "second": second.contestant.title}
    sentences = [words(f"statistics.lead_{key}", **names, score=words.percent(best))]
    if lead.incomplete:
        lacks = words.listed(_lacks(standing, board, words) for standing in lead.incomplete)
        sentences.append(words("statistics.lead_shared", n=lead.cases, lacks=lacks))
    if lead.left_out:
        lacks = words.listed(_lacks(standing, board, words) for standing in lead.left_out)
        sentences.append(words("statistics.lead_left_out", lacks=lacks))
    return sentences


def _lacks(standing: Standing, board: Board, words: Words) -> str:
    counts = {name: standing.total(name) for name in ("failed_calls", "missing", "open")}
    parts = [words(f"report.n_{name}", n=n) for name, n in counts.items() if n]
    if len(standing.tallies) < board.covered:
        parts.append(words("report.only_cases", some=len(standing.answered), n=board.covered))
    return f"{standing.contestant.title} ({words('not_checked.comma').join(parts)})"
