"""The pages of a report, as blocks of the document model."""
