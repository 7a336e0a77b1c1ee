"""Defines attempts, grades and kinds, and has LLM judges decide open criteria."""
