"""What the game keeps: records, the index of them, and preferences."""
