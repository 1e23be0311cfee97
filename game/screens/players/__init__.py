"""Choosing, making and managing players, and moving them between computers."""
