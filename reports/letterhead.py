"""Holds what a team puts at the top of its report."""

from typing import NamedTuple


class Letterhead(NamedTuple):
    title: str = ""
    institution: str = ""


NO_LETTERHEAD = Letterhead()
