"""Words what the validator had no definition of, and so left unchecked."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from clinsuite.judges.grades import NOT_CHECKED
from clinsuite.reports.wording import Words

Groups = Mapping[str, Collection[str]]
"""Names by group, as in `Grade.not_checked`."""


def grouped(runs: Iterable[Mapping[tuple[str, str], int]]) -> dict[str, tuple[str, ...]]:
    """Add up the runs by group and name, and return each group's names, the commonest first."""
    total: Counter[tuple[str, str]] = Counter()
    for counts in runs:
        total.update(counts)
    ranked = sorted(total, key=lambda entry: (-total[entry], entry))
    groups = {group: tuple(name for own, name in ranked if own == group) for group in NOT_CHECKED}
    return {group: names for group, names in groups.items() if names}


def counted(groups: Groups, words: Words) -> str:
    """Return a remark such as "not checked: 1 profile, 3 value sets"."""
    parts = (words(f"not_checked.n_{g}", n=len(groups[g])) for g in NOT_CHECKED if g in groups)
    return words("not_checked.remark", groups=words("not_checked.comma").join(parts))


def listed(groups: Groups, words: Words, most: int | None = None) -> list[str]:
    """Return a line for each group, with at most this many of its names."""
    lines = []
    for group in filter(groups.__contains__, NOT_CHECKED):
        names = list(groups[group])[:most]
        if left_out := len(groups[group]) - len(names):
            names.append(words("not_checked.more", n=left_out))
        title = words(f"not_checked.{group}")
        lines.append(words("not_checked.group", group=title, names=", ".join(names)))
    return lines
