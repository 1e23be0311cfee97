"""The screens that print, and the pages of boards and puzzles."""
