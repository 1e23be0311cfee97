"""Dice, faces, cards, charts and effects, as every screen draws them."""
