"""Dice Duel: a tug of war, in which each side pulls by making its own number."""
