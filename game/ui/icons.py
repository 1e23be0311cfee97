"""Small symbols that the font lacks, as SVG shapes."""

from functools import cache

from game.ui.mirroring import directional

_SPEAKER = "M-68-20h26l34-30v100l-34-30h-26z"
_UNDO = "M-24-62l-36 34 36 34M-56-28h72a43 43 0 0 1 0 86h-34"

_LINES = {
    "sound": f"{_SPEAKER}M24-24q18 24 0 48M52-48q36 48 0 96",
    "muted": f"{_SPEAKER}M28-22l44 44M72-22l-44 44",
    "speech": "M-76-60h152v96h-84l-40 36v-36h-28zM-36-12h.1M0-12h.1M36-12h.1",
    "undo": _UNDO,
    "redo": "M24-62l36 34-36 34M56-28h-72a43 43 0 0 0 0 86h34",
    "previous": "M24-54l-54 54 54 54",
    "next": "M-24-54l54 54-54 54",
    "first": "M46-50l-50 50 50 50M-46-50v100",
    "last": "M-46-50l50 50-50 50M46-50v100",
    "play": "M-34-52l84 52-84 52z",
    "pause": "M-28-50v100M28-50v100",
    "plus": "M-52 0H52M0-52V52",
    "cross": "M-42-42l84 84M42-42l-84 84",
    "sums": "M-70-30h76M-32-68v76M0 50h70",
    "tick": "M-54 4l36 38 72-84",
    "erase": "M-76 0l44-48h104v96h-104zM-4-18l36 36M32-18l-36 36",
    "list": "M-70-54h1M-70 0h1M-70 54h1M-28-54h100M-28 0h100M-28 54h100",
    "bars": "M-54 66v-46M0 66v-132M54 66v-88",
    "lock": "M-52-12h104v80h-104zM-32-12v-26a32 32 0 0 1 64 0v26",
    "person": "M0-72a34 34 0 1 0 .1 0zM-64 72a64 48 0 0 1 128 0",
    "page": "M-54-74h68l40 40v108h-108zM-20 0h40M-20 36h40",
    "screen": "M-76-60h152v96h-152zM-40 70h80",
    "swap": "M-64-34h124M28-68l34 34-34 34M64 38h-124M-28 4l-34 34 34 34",
    "keyboard": "M-84-54h168v108h-168zM-44-18h1M0-18h1M44-18h1M-36 20h72",
    "home": "M-76-2L0-72L76-2H50V68H26V16H-26V68H-50V-2z",
    "book": "M0-44Q-34-68-78-56V52Q-34 40 0 64Q34 40 78 52V-56Q34-68 0-44V64",
    "gear": "M0-48a48 48 0 1 0 .1 0zM0-56v-14M0 56v14M56 0h14M-56 0h-14M40-40l10-10M40 40l10 10"
    "M-40-40l-10-10M-40 40l-10 10M0 0h.1",
    "power": "M0-74V-4M-42-46A64 64 0 1 0 42-46",
    "pass": "M-62-50l50 50-50 50M12-50l50 50-50 50",
    "flag": "M-52 74V-68H62L32-28L62 12H-52",
    "globe": "M0-84a84 84 0 1 0 .1 0zM0-84a38 84 0 1 0 .1 0zM-84 0h168",
    "again": "M58-28A64 64 0 1 0 60 24M66-74V-22H14",
    "link": "M-22 22l44-44M-10-46l18-18a39 39 0 0 1 56 56l-18 18"
    "M10 46l-18 18a39 39 0 0 1-56-56l18-18",
    "look": "M-14-66a50 50 0 1 0 .1 0zM24 22l42 44",
    "bin": "M-60-42h120M-20-66h40M-44-42l8 108h72l8-108",
}
_FILLED = {"play", "home"}
_DIRECTIONAL = {"undo", "redo", "previous", "next", "first", "last", "play", "pass", "list"}


@cache
def icon(name: str, colour: str) -> str:
    fill = colour if name in _FILLED else "none"
    path = (
        f'<path d="{_LINES[name]}" fill="{fill}" stroke="{colour}" stroke-width="20" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return directional(path) if name in _DIRECTIONAL else path
