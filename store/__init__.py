"""The results store: calls, attempts, grades and reviews in one SQLite file."""
