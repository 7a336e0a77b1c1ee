"""A client makes one try of a call. `Caller` handles retries, limits and the budget."""
