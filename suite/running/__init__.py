"""Asks models, grades their answers and applies the gate."""
