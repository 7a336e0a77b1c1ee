"""Holds the built-in checks."""
