"""The grid of players, in which a grown-up sets work, and each player's own page."""
