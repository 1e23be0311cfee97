"""Dice, players and charts, as every game draws them."""
