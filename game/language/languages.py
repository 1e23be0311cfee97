"""The game's languages. Each one's catalogue is read when its first message is put into words."""

from functools import cache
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

    def gettext(self, message: str, /) -> str:
        return _catalogue(self.code).gettext(message)

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return _catalogue(self.code).ngettext(singular, plural, count)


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


@cache
def _catalogue(code: str) -> Catalogue:
    if code == SOURCE.code:
        return ENGLISH
    from gettext import GNUTranslations  # English starts without it

    with (assets_folder() / "languages" / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
