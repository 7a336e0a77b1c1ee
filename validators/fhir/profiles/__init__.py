"""Profiles: a layer of snapshots over the base definitions, and validation against them."""
