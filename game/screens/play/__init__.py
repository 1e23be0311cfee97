"""The table: its scene, the area that each game fills, the roll-off, the pause and the prize."""
