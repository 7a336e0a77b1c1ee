"""Works out who leads, on the cases that the contenders share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from weakref import WeakKeyDictionary

from clinsuite.reports.differences import Pairing, shared_cases
from clinsuite.reports.sections import sections_of
from clinsuite.reports.standings import Board, Standing, graded_alike
from clinsuite.reports.statistics import Difference, corrected

ALL_PAIRS_UP_TO = 5
"""With more models, each is compared with the next."""
LEAST_SHARED = 0.5
"""A model contends unless it would leave less than this share of the cases to compare on."""

Tracks = Sequence[Sequence[Standing]]
Pair = tuple[Standing, Standing]


@dataclass(frozen=True)
class Lead:
    scores: Mapping[Standing, float]
    """The contenders' scores on the shared cases, best first. Empty where their judges differ."""
    cases: int
    """The number of cases on which every run of every contender has a score."""
    established: bool
    """Whether the first is established as better than the second."""
    incomplete: Sequence[Standing]
    """The contenders that lack cases or runs."""
    left_out: Sequence[Standing]
    """The models that have too few cases to contend, or await a judge."""


@dataclass(frozen=True)
class Contest:
    tracks: Mapping[str, Sequence[Standing]]
    compared: Tracks
    """The tracks without the tags for which another is ranked."""
    pairings: Mapping[Pair, Pairing]
    findings: Mapping[Pair, Difference]
    leads: Mapping[str, Lead]
    """By track."""


_CONTESTS: WeakKeyDictionary[Board, Contest] = WeakKeyDictionary()


def contest_of(board: Board) -> Contest:
    """Return the board's comparisons. They are cached, so all pages share their intervals."""
    if board not in _CONTESTS:
        tracks = _tracks(board)
        compared = [[s for s in own if s not in board.other_tags] for own in tracks.values()]
        pairings = _pairings(compared)
        findings = _findings(pairings, compared)
        leads = {
            track: _lead(own, board.covered, findings)
            for track, own in zip(tracks, compared, strict=True)
        }
        _CONTESTS[board] = Contest(tracks, compared, pairings, findings, leads)
    return _CONTESTS[board]


def _lead(standings: Sequence[Standing], covered: int, findings: Mapping[Pair, Difference]) -> Lead:
    scored = {s: {t.case.id for t in s.tallies if not t.unscored} for s in standings}
    # Validators settle the wrong answers first, so those that a judge leaves are no fair sample.
    judged = [s for s in standings if s.total("open") == s.total("failed_checks")]
    ordered = sorted(judged, key=lambda s: -len(scored[s]))
    shared = scored[ordered[0]] if ordered else set()
    least = max(1, LEAST_SHARED * len(shared))
    contenders = []
    for standing in ordered:
        if len(common := shared & scored[standing]) >= least:
            contenders.append(standing)
            shared = common
    left_out = [s for s in standings if s not in contenders]
    incomplete = [s for s in contenders if not s.is_settled or len(scored[s]) < covered]
    parts = {
        s: s.where(lambda case: case.id in shared) if len(s.tallies) > len(shared) else s
        for s in contenders
    }
    if not graded_alike(parts.values()):
        return Lead({}, len(shared), False, incomplete, left_out)
    best = sorted(parts, key=lambda s: (-parts[s].metrics["score"], s.contestant.title))
    gap = None
    if len(best) > 1:
        first, second = parts[best[0]], parts[best[1]]
        gap = findings.get((first, second))
        if gap is None and (alone := shared_cases(first, second).difference):
            (gap,) = corrected([alone], math.comb(len(standings), 2))
    scores = {standing: parts[standing].metrics["score"] for standing in best}
    return Lead(scores, len(shared), bool(gap and gap.established), incomplete, left_out)


def _tracks(board: Board) -> dict[str, list[Standing]]:
    apart = sections_of(board.cases[0]).ranks_tracks_apart
    tracks: dict[str, list[Standing]] = {"A": [], "B": [], "": []}
    for standing in board.standings:
        tracks[(standing.contestant.track or "") if apart else ""].append(standing)
    return {track: standings for track, standings in tracks.items() if standings}


def _pairings(tracks: Tracks) -> dict[Pair, Pairing]:
    pairs: list[Pair] = []
    for standings in tracks:
        settled = [standing for standing in standings if standing.is_settled]
        if len(settled) <= ALL_PAIRS_UP_TO:
            pairs += combinations(settled, 2)
        else:
            # As in the ranking, models with fewer cases follow, so the leaders are neighbours.
            most = max(len(standing.answered) for standing in settled)
            pairs += pairwise(sorted(settled, key=lambda standing: len(standing.answered) < most))
    return {pair: shared_cases(*pair) for pair in pairs}


def _findings(pairings: Mapping[Pair, Pairing], tracks: Tracks) -> dict[Pair, Difference]:
    gaps = {pair: pairing.difference for pair, pairing in pairings.items() if pairing.difference}
    # The scores choose who is next to whom, so the pairs that are not listed count too.
    possible = sum(math.comb(sum(s.is_settled for s in standings), 2) for standings in tracks)
    among = len(gaps) + possible - len(pairings)
    return dict(zip(gaps, corrected(list(gaps.values()), among), strict=True))
