"""The window, the fixed-tick loop, the scene stack and the assets."""
