"""The synthetic hospital in which the cases of series 7 take place."""
