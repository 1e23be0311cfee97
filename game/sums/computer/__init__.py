"""What the computer players of number games share."""
