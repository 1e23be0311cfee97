"""A die with a face, for each player. The computer's has an aerial."""

from functools import cache

from game.ui.theme import INK, PAPER, SOFT, WHITE, edge_of

_BODY = '<rect x="-62" y="-46" width="124" height="120" rx="34" fill="{}" transform="{}"/>'
_LINE = f'fill="none" stroke="{INK}" stroke-width="7" stroke-linecap="round"'
_EYES = "".join(
    f'<ellipse cx="{x}" cy="4" rx="10" ry="13" fill="{INK}"/>'
    f'<circle cx="{x + 3}" cy="-1" r="4" fill="{WHITE}"/>'
    for x in (-24, 24)
)
_CHEEKS = "".join(f'<ellipse cx="{x}" cy="28" rx="11" ry="7" fill="#ff7a8a"/>' for x in (-41, 41))
_PERSON = f'{_EYES}<g opacity=".6">{_CHEEKS}</g><path d="M-15 32q15 18 30 0" {_LINE}/>'
_COMPUTER = (
    f'<path d="M0-46v-26" stroke="{SOFT}" stroke-width="8"/><circle cy="-80" r="12" fill="{SOFT}"/>'
    f'<rect x="-46" y="-18" width="92" height="44" rx="20" fill="{PAPER}"/>'
    f'{_EYES}<path d="M-18 44q18 12 36 0" {_LINE}/>'
)


@cache
def face_art(colour: str, is_computer: bool) -> str:
    body = _BODY.format(edge_of(colour), "translate(0 12)") + _BODY.format(colour, "scale(1)")
    return body + (_COMPUTER if is_computer else _PERSON)
