"""Ships real results of small local models, for `suite view --example`."""
