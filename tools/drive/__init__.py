"""Playing the real game by script."""
