"""Looks after the store."""
