"""Reads FHIR as clinical facts, and compares them with those that a case expects."""
