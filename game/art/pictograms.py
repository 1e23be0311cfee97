"""Pictures that stand in for words: the pointing hand, an arrow, a cup and the like."""

from game.art.hexagons import corners
from game.art.shapes import line
from game.ui.colours import BUTTON, GOLD, INK, PAPER, WHITE, edge_of
from game.ui.icons import icon
from game.ui.mirroring import directional

_GLOVE = (
    "M-14 22V-78a14 14 0 0 1 28 0V-24a12.5 12.5 0 0 1 25 4a12 12 0 0 1 24 6a11 11 0 0 1 21 8"
    "V30q0 26-16 42H2q-12-8-24-24L-48 12a13 13 0 0 1 20-16z"
)
HAND = (  # with a broad dark edge, so that it stands out from pale squares and dice
    f'<g transform="rotate(-38) scale(.84) translate(-10 0)" stroke="{INK}" '
    f'stroke-linejoin="round" stroke-linecap="round"><path d="{_GLOVE}" stroke-width="24"/>'
    f'<path d="{_GLOVE}" fill="{WHITE}" stroke="none"/>'
    '<path d="M15-26v26M39-22v24M63-16v21" fill="none" stroke-width="6"/></g>'
)
FINGERTIP = 0.26  # up and to the left of the hand's centre, as a share of its size

ARROW = directional(f'<path d="M-78-22h76v-46l80 68-80 68v-46h-76z" fill="{INK}"/>')
PLAY = directional(
    f'<path d="M-44-60L62 0L-44 60z" fill="{INK}" stroke="{INK}" stroke-width="24" '
    'stroke-linejoin="round"/>'
)
QUESTION_MARK = line("M-32-32a33 33 0 1 1 50 28Q0 6 0 24M0 62h.1", INK, 22)
FLAG = line("M-40 80V-76", INK, 16) + line("M-34-76L72-36-34 4z", INK, 12, "#e8453c")
SCALES = line("M0-66V70M-34 70h68M-60-50H60", INK, 14) + line(
    "M-60-50l-28 66a28 22 0 0 0 56 0zM60-50l-28 66a28 22 0 0 0 56 0z", INK, 10, GOLD
)
CUP = (
    f'<path d="M-54-62h-30q-2 56 44 62M54-62h30q2 56-44 62" fill="none" stroke="{edge_of(GOLD)}" '
    'stroke-width="12" stroke-linejoin="round"/>'
    f'<path d="M-11 20h22l5 44h-32z" fill="{edge_of(GOLD)}"/>'
    f'<g fill="{GOLD}"><path d="M-52-84h104q6 0 6 6v44a58 64 0 0 1-116 0v-44q0-6 6-6z"/>'
    '<rect x="-46" y="60" width="92" height="26" rx="10"/></g>'
    f'<path d="M0-64l10 21 23 3-17 16 4 23-20-11-20 11 4-23-17-16 23-3z" fill="{WHITE}"/>'
)
CLOCK = (
    f'<rect x="-20" y="-88" width="40" height="26" rx="8" fill="{GOLD}"/>'
    f'<circle cy="16" r="72" fill="{edge_of(PAPER)}"/><circle cy="8" r="72" fill="{PAPER}"/>'
    f'<path d="M0 8V-48A56 56 0 0 1 48 36z" fill="{GOLD}"/>'
    f'<path d="M0-40V8L30 26" fill="none" stroke="{INK}" stroke-width="12" '
    'stroke-linecap="round" stroke-linejoin="round"/>'
)
STAR = line(f"M{corners(88, 46, count=10)}Z", INK, 14, GOLD)
FRESH_START = (
    f'<circle r="92" fill="{BUTTON}" stroke="{WHITE}" stroke-width="6"/>'
    f'<g transform="scale(.7)">{icon("again", WHITE)}</g>'
)
PUZZLE = (
    '<circle r="92" fill="#7c4ddb"/><path d="M-26-26c0-36 54-36 54-2c0 24-28 20-28 44" fill="none" '
    f'stroke="{WHITE}" stroke-width="20" stroke-linecap="round"/>'
    f'<circle cy="50" r="13" fill="{WHITE}"/>'
)
