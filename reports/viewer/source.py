"""Defines what the viewer is given to show."""

from collections.abc import Callable
from dataclasses import dataclass, field

from clinsuite.catalog.loader import Catalog
from clinsuite.reports.letterhead import NO_LETTERHEAD, Letterhead
from clinsuite.reports.requirements import Requirements
from clinsuite.store.reader import Fingerprint
from clinsuite.store.store import Store


@dataclass(frozen=True)
class Source:
    """Holds a catalogue, and an open store whose grades of it were brought up to date."""

    catalog: Catalog
    store: Store
    required: Requirements = field(default_factory=dict)
    fingerprint: Fingerprint | None = None
    """Gives the fingerprint that a current grade of the case has."""
    has_changed: Callable[[], bool] = bool
    """Tells whether the files that it was loaded from are now others."""
    letterhead: Letterhead = NO_LETTERHEAD
