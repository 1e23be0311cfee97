"""Short ways to write SVG shapes."""

from collections.abc import Sequence

from game.ui.geometry import Point


def oval(x: float, y: float, wide: float, high: float, colour: str, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{high}" fill="{colour}" opacity="{opacity}"/>'
    )


def disc(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, colour, opacity)


def block(x: float, y: float, wide: float, high: float, colour: str, radius: float = 3) -> str:
    return f'<rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="{radius}" fill="{colour}"/>'


def patch(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def line(path: str, colour: str, width: float, fill: str = "none", more: str = "") -> str:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="round" stroke-linejoin="round" {more}/>'
    )


def blunt(path: str, colour: str, rounding: float = 6) -> str:
    """A patch with round corners."""
    return line(path, colour, rounding, colour)


def at(x: float, y: float, shapes: str, scale: float = 1, turn: float = 0) -> str:
    return (
        f'<g transform="translate({x:.0f} {y:.0f}) scale({scale:.3f}) rotate({turn})">{shapes}</g>'
    )


def curves_through(points: Sequence[Point]) -> list[tuple[Point, Point, Point, Point]]:
    """A Bézier curve from each point to the next, with no kink between them."""
    padded = [points[0], *points, points[-1]]

    def handle(point: Point, behind: Point, ahead: Point) -> Point:
        return point[0] + (ahead[0] - behind[0]) / 5, point[1] + (ahead[1] - behind[1]) / 5

    return [
        (start, handle(start, before, end), handle(end, after, start), end)
        for before, start, end, after in zip(padded, points, points[1:], padded[3:], strict=False)
    ]


def smooth(points: Sequence[Point]) -> str:
    """The same as a path."""
    curves = (" ".join(f"{x:.0f} {y:.0f}" for x, y in each[1:]) for each in curves_through(points))
    return f"M{points[0][0]} {points[0][1]}C{' '.join(curves)}"
