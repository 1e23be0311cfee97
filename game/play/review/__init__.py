"""After a game: the results, the replay, and trying a turn again."""
