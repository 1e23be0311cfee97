"""What every screen is and may use, and the sheets that any may open. It knows of no game."""
