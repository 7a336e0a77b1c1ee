"""Registers the kinds of case. Each folder holds all of one kind, and has one line here."""

from clinsuite.catalog.kind_registry import register_kind

register_kind("rubric", "clinsuite.kinds.rubric")
register_kind("cohort", "clinsuite.kinds.cohort")
register_kind("qc", "clinsuite.kinds.qc")
register_kind("agent", "clinsuite.kinds.agent")
