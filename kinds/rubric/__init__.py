"""Grades cases against criteria: by validators first, and then by a judge."""
