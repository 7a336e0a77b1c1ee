"""Runs inside the sandboxed process, where `clinsuite` cannot be imported."""
