"""Serves FHIR R4 resources from memory, with searches and transactions."""
