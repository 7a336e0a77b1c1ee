"""Runs calls and grading on a Dask cluster. Limits, retries and the store stay local."""
