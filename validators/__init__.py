"""Checks an answer deterministically, without a model."""
