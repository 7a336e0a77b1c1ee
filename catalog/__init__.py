"""The case model, its loader and the bundled cases."""
