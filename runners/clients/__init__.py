"""One attempt at one call. Retries, limits and the budget are the business of `Caller`."""
