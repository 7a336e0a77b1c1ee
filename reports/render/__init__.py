"""Turns pages into files. This is the only place where text is escaped."""
