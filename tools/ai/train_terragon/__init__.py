"""Fit the network of Terragon's Expert by self-play. Needs numpy, which the game does not."""
