"""What the number games share on paper."""
