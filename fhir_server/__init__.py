"""A small FHIR R4 server in memory."""
