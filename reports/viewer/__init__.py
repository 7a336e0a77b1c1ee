"""Serves a store's pages live, to a browser on the same computer."""
