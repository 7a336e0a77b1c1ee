"""Quality control of admission notes: scoring, baselines and the contest's files."""
