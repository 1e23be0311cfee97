"""A game from start to finish: its kit, its setup, the table, tutorials, results and review."""
