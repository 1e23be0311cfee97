"""What the game says, as values that can be translated."""
