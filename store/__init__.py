"""Stores calls, attempts, grades and overrides in one SQLite file."""
