"""The files that players download."""
