"""The saved games: the one in play, the past ones, their index and the bin."""
