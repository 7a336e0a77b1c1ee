"""Finds the cases that tell the same story, and so count as one in every statistic."""

from collections.abc import Hashable, Iterable

from clinsuite.catalog.cases import Case


def scenarios_of(cases: Iterable[Case]) -> dict[str, str]:
    """Return the scenario of each case's id, named after one of its cases. Links are transitive."""
    parents: dict[str, str] = {}
    first_with: dict[Hashable, str] = {}

    def root(id: str) -> str:
        while parents[id] != id:
            parents[id] = parents[parents[id]]
            id = parents[id]
        return id

    for case in cases:
        parents.setdefault(case.id, case.id)
        for link in (("translation", case.stem), _story(case)):
            parents[root(case.id)] = root(first_with.setdefault(link, case.id))
    return {id: root(id) for id in parents}


def _story(case: Case) -> Hashable:
    if name := case.scenario.strip().casefold():
        return "name", name
    if case.row:
        return "row", case.row.table, case.row.id
    return "text", case.prompt, case.turns, tuple(file.text for file in case.attachments)
