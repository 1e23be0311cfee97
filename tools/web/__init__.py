"""Builds the game as static files for a browser."""
