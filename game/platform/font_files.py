"""Which of the machine's own fonts have a letter."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import uharfbuzz as hb  # type: ignore[import-untyped]

from game.language.scripts.letters import JOINERS

_ENDINGS = (".ttf", ".otf", ".ttc")


def font_folders() -> list[Path]:
    """Those of Windows, macOS and Linux. Most do not exist on any one machine."""
    folders = [
        *(r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    ]
    return [Path(os.path.expanduser(os.path.expandvars(each))) for each in folders]  # noqa: PTH111


class FontFiles:
    def __init__(self) -> None:
        self._letters: dict[Path, hb.Set] = {}

    def having(self, text: str) -> Iterator[Path]:
        """Those most like the game's own type come first."""
        codes = {ord(letter) for letter in text if letter not in JOINERS}
        return (path for path, letters in self._letters.items() if all(c in letters for c in codes))

    def read(self, folders: Iterable[Path]) -> None:
        paths = [
            Path(parent, name)
            for folder in folders
            for parent, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith(_ENDINGS)
        ]
        for path in sorted(paths, key=_unlikeness):
            # By its path, so that only the tables are read: all the files may be a gigabyte.
            with suppress(hb.HarfBuzzError, ValueError):
                face = hb.Face(hb.Blob.from_file_path(path))
                if _is_scalable(face):
                    self._letters[path] = face.unicodes


def _is_scalable(face: hb.Face) -> bool:
    """A font of bitmaps cannot be drawn at every size."""
    tables = set(face.table_tags)
    return bool(tables & {"glyf", "CFF "}) and "sbix" not in tables


def _unlikeness(path: Path) -> tuple[bool, bool, bool, str]:
    name = path.stem.lower()
    is_slanted = "italic" in name or "oblique" in name
    return is_slanted, "serif" in name or "mono" in name, not name.endswith(("bold", "bd")), name
