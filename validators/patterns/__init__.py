"""Matches a case's regular expressions against an answer without hanging.

`dialects` rewrites each language's patterns in Python's syntax, `to_re2` translates those for a
linear-time engine, and `matching` runs them.
"""
