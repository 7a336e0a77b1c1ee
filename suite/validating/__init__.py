"""Validates a user's own documents."""
