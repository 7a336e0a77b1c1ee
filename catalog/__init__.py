"""Defines the case model, loads catalogues and holds the bundled cases."""
