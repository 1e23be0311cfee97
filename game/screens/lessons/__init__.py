"""Tutorials on screen."""
