"""Territory’s screens."""
