"""A game in progress: who sits where, the dice, the history, undo and redo."""
