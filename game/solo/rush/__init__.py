"""Dice Rush: find every square that each roll makes."""
