"""Practice: a round of sums chosen for one child."""
