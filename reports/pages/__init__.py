"""Builds the pages of a report from the blocks of the document model."""
