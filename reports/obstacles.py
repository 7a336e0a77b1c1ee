"""Explains why a model's runs pass no gate, whatever they score."""

from collections.abc import Iterable, Iterator

from clinsuite.reports.standings import Standing
from clinsuite.store.records import Contestant


def obstacles(standing: Standing, selected: int, everyone: Iterable[Contestant]) -> Iterator[str]:
    """Yield each cause with its remedy. `selected` is the number of cases that the gate is for."""
    own = standing.contestant
    served = sorted({other.served or "" for other in everyone if other.id == own.id})
    if len(served) > 1:
        yield (
            f"different models have answered under this name ({', '.join(filter(None, served))}); "
            "use a new store, or set `router = true` in the model's entry if that is meant"
        )
    elif unasked := selected - len(standing.tallies):
        yield f"selected cases without a run: {unasked} (`suite run` asks them)"
    checks = standing.total("failed_checks")
    for count, cause in (
        (standing.total("failed_calls"), "failed calls: {} (`suite run` asks again)"),
        (standing.total("missing"), "missing runs: {} (`suite run` asks for them)"),
        (checks, "answers on which a check failed: {} (`suite judge` tries again)"),
        (standing.total("open") - checks, "answers that await a judge: {} (`suite judge`)"),
        (
            standing.total("suspended_lower"),
            "suspended overrides that lowered a label: {} (`suite review export` lists them)",
        ),
    ):
        if count:
            yield cause.format(count)
