"""Lets a model work in a FHIR record, and grades what it changed there."""

from pathlib import Path

from clinsuite.validators.evidence import MESSAGE_FILES

MESSAGE_FILES["agent"] = Path(__file__).with_name("messages.toml")
