"""PDF pages of lines and text."""
