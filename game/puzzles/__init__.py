"""Puzzles with no screen: reading them, the one for today, their stars, and paper."""
