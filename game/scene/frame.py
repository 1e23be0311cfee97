"""What the screens share: a bar along the top, and the body under it."""

from game.ui.geometry import STAGE, Box


def column(width: float, *, top: float = 0, bottom: float = 0) -> Box:
    """Down the middle of the stage, for a screen whose margins are not those of `BODY`."""
    return STAGE.centred(width=width).inset(top=top, bottom=bottom)


TOP_BAR, BODY = column(1232, top=18, bottom=18).cut_top(48, gap=30)
CORNER_BUTTON, _rest = TOP_BAR.cut_left(104, gap=12)
MUTE, FREE_BAR = _rest.cut_right(48, gap=16)  # a screen cuts its own buttons from what is free
HEADLINE, _ = column(696, top=12).cut_top(64)

# In a land: the middles of the round buttons in the top corners.
LEFT_CORNER, RIGHT_CORNER = (54, 44), (STAGE.right - 54, 44)
