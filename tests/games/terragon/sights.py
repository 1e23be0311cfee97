"""Finding things on a drawn frame of Terragon."""

from game.ui.geometry import STAGE, Box


def space(q, r):
    return ("space", (q, r))


def places_of(page, art, within=STAGE):
    """The middles of the sprites that hold these shapes."""
    drawn = ((area, getattr(source, "drawing", source)) for area, source, _ in page.strokes)
    pixels = (Box(*area).center for area, source in drawn if art in getattr(source, "shapes", ""))
    return [place for place in map(page.to_stage, pixels) if within.collidepoint(place)]
