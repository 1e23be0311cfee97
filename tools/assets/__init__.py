"""The commands that make the files in assets/ again."""
