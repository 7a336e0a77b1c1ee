"""Starts a catalogue, and writes, shows and checks its cases."""
