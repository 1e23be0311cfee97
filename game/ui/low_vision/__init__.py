"""Kinds of page for low vision. A screen draws on one as on any page, and need not know."""
