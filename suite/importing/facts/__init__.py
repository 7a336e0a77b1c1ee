"""Reads clinical facts from sheets, and drafts such a sheet from a FHIR document."""
