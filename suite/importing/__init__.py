"""Imports cases and answers from other tools' files."""
