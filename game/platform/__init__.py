"""All that the game needs from the machine that it runs on. `interface.py` says what that is."""
