"""Computer players, hints and the review. They are given positions, never dice to come."""
