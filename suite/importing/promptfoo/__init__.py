"""Imports cases from promptfoo's configuration and test files."""
