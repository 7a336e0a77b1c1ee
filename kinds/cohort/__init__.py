"""Grades cohort code: runs a generator, queries its Bundles and scores the patients found."""
