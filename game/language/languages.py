"""The game's languages. Each one's catalogue is read when its first message is put into words."""

import re
import struct
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from typing import NamedTuple

from game import assets_folder
from game.language.messages import ENGLISH, Catalogue


class Language(NamedTuple):
    """It serves as its own `Catalogue`."""

    code: str
    own_name: str
    is_right_to_left: bool = False
    times: str = "×"  # as its schools write them
    divide: str = "÷"

    @property
    def file(self) -> str:
        return f"{self.code}.mo"

    @property
    def is_damaged(self) -> bool:
        """Its catalogue will not open, so its messages stay in English."""
        return self != SOURCE and _catalogue(self.code) is ENGLISH

    def gettext(self, message: str, /) -> str:
        return _catalogue(self.code).gettext(message)

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return _catalogue(self.code).ngettext(singular, plural, count)

    def with_school_signs(self, words: str, /) -> str:
        """For the eye alone: a voice, a record and the keyboard all know × and ÷."""
        if "×" in words:
            words = re.sub(r"(?<!\w)×(?!\w)", self.times, words)  # not a board's size, 5×5
        return words.replace("÷", self.divide)


SOURCE = Language("en", "English")  # in which the messages are written
TRANSLATED = (
    Language("es", "Español", divide=":"),
    Language("fr", "Français"),
    Language("de", "Deutsch", times="·", divide=":"),
    Language("uk", "Українська", times="·", divide=":"),
    Language("ar", "العربية", is_right_to_left=True),
    Language("zh", "中文"),
)
LANGUAGES = {language.code: language for language in (SOURCE, *TRANSLATED)}


def first_known(tags: Iterable[str]) -> Language:
    """Of a system's languages, such as "de-AT" or "uk_UA.UTF-8", the most wanted first."""
    codes = (re.split("[-_.@]", tag)[0].lower() for tag in tags)
    return next((LANGUAGES[code] for code in codes if code in LANGUAGES), SOURCE)


@cache
def _catalogue(code: str) -> Catalogue | GNUTranslations:
    if code == SOURCE.code:
        return ENGLISH
    try:
        with (assets_folder() / "languages" / LANGUAGES[code].file).open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error):
        return ENGLISH
