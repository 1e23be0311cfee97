"""Measuring and training the computer players."""
