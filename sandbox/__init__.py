"""Runs untrusted code in a process with limits, few files and no network."""
