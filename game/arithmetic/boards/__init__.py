"""Boards of numbers as people make them: typed, pasted, kept by name or given by a code."""
