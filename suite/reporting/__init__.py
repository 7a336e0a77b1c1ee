"""Reports, compares and exports stored results."""
