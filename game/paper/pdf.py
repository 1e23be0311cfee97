"""A finished PDF file."""

from typing import NamedTuple

from game.language.messages import Text, msg


class Pdf(NamedTuple):
    data: bytes
    lacks_letters: bool

    @property
    def warning(self) -> Text:
        told = msg("Some letters are not in the game’s fonts. They are printed as boxes.")
        return told if self.lacks_letters else ""
