"""Developers' commands. None of this ships."""
