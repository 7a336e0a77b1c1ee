"""`suite import`: cases and answers from other tools' files."""
