"""Defines a cohort case: a trial criterion for which the model writes a Bundle generator."""

from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime

from clinsuite.catalog.base import Model, Text
from clinsuite.catalog.cases import Case

CONTEST_NOW = datetime.fromisoformat("2025-11-01T12:00+08:00")


class GoldPatient(Model):
    patient: str
    evidence: Text = ""
    """The sentence of the record that decides it."""


class CohortCase(Case):
    kind: Literal["cohort"]
    profile_id: str
    """A submission's Library for this criterion is named `cnwqk<profile_id>`."""
    split: str = ""
    """`--split` selects criteria by this name."""
    contest: bool = True
    """If false, `suite cohort score` and `pack` leave it out unless `--split` names its split."""
    service_code: Text
    """Python that defines `get_data_from_fhir_database(base_url)`."""
    patients: Text
    """JSON: an object from patient id to a list of `{text, timestamp, topic}`."""
    gold: tuple[GoldPatient, ...] = ()
    """The patients that the query should find."""
    keywords: tuple[str, ...] = ()
    """What plain keyword matching would search for."""
    reference: Text = ""
    """A generator that reads the text."""
    now: AwareDatetime = CONTEST_NOW
    """What the clock shows to the generator and the query, with its time zone."""


CASE = CohortCase
