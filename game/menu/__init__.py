"""The first screen, and the two lists that belong to no one feature."""
