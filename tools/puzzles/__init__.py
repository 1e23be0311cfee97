"""Makes, grades and proves the puzzles. See docs/developers/puzzles.md."""
