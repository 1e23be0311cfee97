"""A number game's setup, and boards as people make them: typed, pasted, saved or coded."""
