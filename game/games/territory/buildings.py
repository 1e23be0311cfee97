"""What stands on a territory, as sprites. The more squares it has, the grander they are."""

from functools import cache

from game.art.players import mark_art
from game.rules.core import Player
from game.ui.colours import INK, PAPER, WHITE

WOOD, LEAF, WINDOW = "#6b4226", "#2f9e55", "#ffd447"
_LINE = f'stroke="{INK}" stroke-width="9" stroke-linejoin="round"'
_SHADOW = '<ellipse cy="84" rx="84" ry="15" opacity=".2"/>'
GRANDER_AT = (4, 7)  # squares in the territory


def grandeur(size: int) -> int:
    return sum(size >= least for least in GRANDER_AT)


@cache
def building_art(grandeur: int, square: int, roof: str) -> str:
    """Huts at first; then houses and trees; then towers among them."""
    kinds = ((_hut,), (_house, _tree, _house), (_house, _tower, _tree, _tower))[grandeur]
    return _SHADOW + kinds[square % len(kinds)](roof)


@cache
def flag_art(player: Player, colour: str) -> str:
    """Its pole stands at the left."""
    return (
        '<ellipse cx="-62" cy="88" rx="30" ry="9" opacity=".22"/>'
        f'<path d="M-62-84h152l-26 48l26 48h-152z" fill="{WHITE}" {_LINE}/>'
        f'<g transform="translate(-2 -36) scale(.36)">{mark_art(player, colour)}</g>'
        f'<path d="M-62-88V84" stroke="{WOOD}" stroke-width="16" stroke-linecap="round"/>'
    )


def _hut(roof: str) -> str:
    return (
        f'<path d="M-48 14h96v68h-96z" fill="{PAPER}" {_LINE}/>'
        f'<path d="M-70 20L0-46L70 20z" fill="{roof}" {_LINE}/>'
        f'<path d="M-14 82v-26a14 14 0 0 1 28 0v26z" fill="{WOOD}"/>'
    )


def _house(roof: str) -> str:
    return (
        f'<path d="M30-76h26v50h-26z" fill="{PAPER}" {_LINE}/>'
        f'<path d="M-66-2h132v84h-132z" fill="{PAPER}" {_LINE}/>'
        f'<path d="M-88 6l38-60h100l38 60z" fill="{roof}" {_LINE}/>'
        f'<path d="M-46 82v-38a17 17 0 0 1 34 0v38z" fill="{WOOD}"/>'
        f'<path d="M12 26h32v30h-32z" fill="{WINDOW}" {_LINE}/>'
    )


def _tree(_roof: str) -> str:
    return (
        f'<path d="M-12 20h24v62h-24z" fill="{WOOD}"/>'
        f'<circle cy="-14" r="58" fill="{LEAF}" {_LINE}/>'
        f'<ellipse cx="-20" cy="-36" rx="20" ry="13" fill="{WHITE}" opacity=".4"/>'
    )


def _tower(roof: str) -> str:
    return (
        f'<path d="M-78 82v-64h22v16h112v-16h22v64z" fill="{PAPER}" {_LINE}/>'
        f'<path d="M-36-26h72v108h-72z" fill="{PAPER}" {_LINE}/>'
        f'<path d="M-54-22L0-94L54-22z" fill="{roof}" {_LINE}/>'
        f'<path d="M-17 82v-24a17 17 0 0 1 34 0v24z" fill="{WOOD}"/>'
        f'<circle cy="8" r="13" fill="{WINDOW}" {_LINE}/>'
    )
