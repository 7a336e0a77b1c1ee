"""Lets people overrule judges, and measures judges against people's labels."""
