"""Choosing, solving and printing puzzles."""
