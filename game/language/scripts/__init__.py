"""How each of the world's scripts is laid out in a line, whatever draws it."""
