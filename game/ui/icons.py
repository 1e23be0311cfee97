"""Small symbols that the font lacks, as SVG shapes."""

from functools import cache

_SPEAKER = "M-68-20h26l34-30v100l-34-30h-26z"
_UNDO = "M-24-62l-36 34 36 34M-56-28h72a43 43 0 0 1 0 86h-34"

_LINES = {
    "sound": f"{_SPEAKER}M24-24q18 24 0 48M52-48q36 48 0 96",
    "muted": f"{_SPEAKER}M28-22l44 44M72-22l-44 44",
    "undo": _UNDO,
    "redo": "M24-62l36 34-36 34M56-28h-72a43 43 0 0 0 0 86h34",
    "previous": "M24-54l-54 54 54 54",
    "next": "M-24-54l54 54-54 54",
    "first": "M46-50l-50 50 50 50M-46-50v100",
    "last": "M-46-50l50 50-50 50M46-50v100",
    "play": "M-34-52l84 52-84 52z",
    "pause": "M-28-50v100M28-50v100",
    "cross": "M-42-42l84 84M42-42l-84 84",
    "tick": "M-54 4l36 38 72-84",
    "erase": "M-76 0l44-48h104v96h-104zM-4-18l36 36M32-18l-36 36",
    "bin": "M-60-42h120M-20-66h40M-44-42l8 108h72l8-108",
}


@cache
def icon(name: str, colour: str) -> str:
    return (
        f'<path d="{_LINES[name]}" fill="none" stroke="{colour}" stroke-width="20" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
