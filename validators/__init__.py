"""Deterministic checks on an answer."""
