"""Lets a Python function answer in place of a model."""
