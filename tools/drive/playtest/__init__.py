"""Whole games played by script in a finished build, through a real window."""
