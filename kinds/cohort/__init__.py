"""Cohort code generation: run a generator, query its Bundles, score the patients found."""
