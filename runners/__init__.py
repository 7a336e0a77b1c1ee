"""Model clients, scheduling and the results store."""
