"""Doing sums: the desk, the coach, the board of numbers, and what counts as a sum."""
