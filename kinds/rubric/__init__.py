"""Cases that are graded against criteria: by validators first, and then by a judge."""
