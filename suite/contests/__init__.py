"""Reads, scores and writes the files of the two contests."""
