"""Calls and grading on a dask.distributed cluster. Limits, retries and the store stay here."""
