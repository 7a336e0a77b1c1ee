"""Grading against criteria: validators first, then the judges, under the ceiling."""
