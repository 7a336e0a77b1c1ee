"""Turns an answer into a grade."""
