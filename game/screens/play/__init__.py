"""A game in play: its screen, the area that each game fills, the roll-off and the pause menu."""
