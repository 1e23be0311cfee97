"""Makes, grades and proves the puzzles. See docs/puzzles.md."""
