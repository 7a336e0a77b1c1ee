"""Runs `local/…` models in an embedded runtime."""
