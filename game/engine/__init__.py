"""Playing any game with no screen: a match, its turns, computer players and the review."""
