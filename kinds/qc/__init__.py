"""Grades quality control of admission notes, with its baselines and the contest's files."""
