"""Lessons as links: a table, a board or a puzzle in a web address."""
