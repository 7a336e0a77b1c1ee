"""Calls the models and judges, runs the checks, and stores the results."""
