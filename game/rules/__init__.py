"""The rules of the games: pure and immutable, with no I/O and no randomness."""
