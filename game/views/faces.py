"""A die with a face, for each player."""

from functools import cache

from game.players.looks import COLOURS, Look
from game.ui.theme import INK, SOFT, WHITE, edge_of
from game.views.hats import HAT_ART

_BODY = '<rect x="-62" y="-46" width="124" height="120" rx="34" fill="{}" transform="{}"/>'
_SHINE = f'<ellipse cx="-34" cy="-27" rx="13" ry="6" fill="{WHITE}" opacity=".4"/>'
_LINE = f'fill="none" stroke="{INK}" stroke-width="7" stroke-linecap="round"'
_EYES = "".join(
    f'<ellipse cx="{x}" cy="4" rx="10" ry="13" fill="{INK}"/>'
    f'<circle cx="{x + 3}" cy="-1" r="4" fill="{WHITE}"/>'
    for x in (-24, 24)
)
_CHEEKS = "".join(
    f'<ellipse cx="{x}" cy="28" rx="11" ry="7" fill="#ff7a8a" opacity=".6"/>' for x in (-41, 41)
)
_CALM = f'{_EYES}{_CHEEKS}<path d="M-15 32q15 18 30 0" {_LINE}/>'
_GLAD = (
    f'{_CHEEKS}<path d="M-36 8q12-22 24 0M12 8q12-22 24 0" {_LINE}/>'
    f'<path d="M-18 28h36a18 24 0 0 1-36 0" fill="{INK}"/>'
    '<ellipse cy="45" rx="9" ry="6" fill="#ff7a8a"/>'
)


@cache
def face_art(colour: str, is_glad: bool = False) -> str:
    """For a guest."""
    return _body(colour) + (_GLAD if is_glad else _CALM)


@cache
def look_art(look: Look | None, is_glad: bool = False) -> str:
    """With no look, it is a guest who has no seat."""
    if look is None:
        return face_art(SOFT, is_glad)
    return _body(COLOURS[look.colour].fill) + (_GLAD if is_glad else _CALM) + HAT_ART[look.hat]


def _body(colour: str) -> str:
    side = _BODY.format(edge_of(colour), "translate(0 12)")
    return side + _BODY.format(colour, "scale(1)") + _SHINE
