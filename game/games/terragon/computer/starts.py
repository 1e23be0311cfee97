"""The three shapes in which the clear tiles can be laid."""

from game.rules.terragon import Start

STARTS = (
    Start(((0, 0), (1, 0), (0, 1))),  # a triangle
    Start(((-1, 0), (0, 0), (0, 1))),  # a bend
    Start(((-1, 0), (0, 0), (1, 0))),  # a line
)
