"""The bundled fonts, and which of them draws a letter."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game import assets_folder
from game.language.scripts.letters import JOINERS


class Typeface(NamedTuple):
    """The names of its two weights, which have the same letters."""

    regular: str
    bold: str

    def path(self, bold: bool) -> Path:
        return _file(f"{self.bold if bold else self.regular}.ttf")


def _only_bold(family: str) -> Typeface:
    return Typeface(f"{family}-Bold", f"{family}-Bold")


NUNITO = Typeface("Nunito-SemiBold", "Nunito-ExtraBold")
TYPEFACES = (
    NUNITO,
    _only_bold("NotoSans"),  # Greek, and the rarer Latin and Cyrillic
    Typeface("NotoSansArabic-Regular", "NotoSansArabic-Bold"),
    *map(_only_bold, ("NotoSansHebrew", "NotoSansDevanagari", "NotoSansThai", "NotoSansCJK")),
)


@lru_cache(maxsize=2048)
def typeface_of(cluster: str) -> Typeface | None:
    """The first that has a letter and all its marks."""
    is_greek = "\u0370" <= cluster < "\u0400"  # Nunito has a few, as signs for mathematics
    for typeface in TYPEFACES[is_greek:]:
        letters = _letters()[typeface.bold]
        if all(letter in letters or letter in JOINERS for letter in cluster):
            return typeface
    return None


@cache
def _letters() -> dict[str, str]:
    lists: dict[str, str] = json.loads(_file("letters.json").read_bytes())
    return lists


@cache
def _file(name: str) -> Path:
    return assets_folder() / "fonts" / name
