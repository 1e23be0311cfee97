"""Territory's computer players, hints and verdicts."""
