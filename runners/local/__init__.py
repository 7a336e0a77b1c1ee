"""The embedded runtime behind `local/…` models."""
