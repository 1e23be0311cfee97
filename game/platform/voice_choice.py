"""Which of a system's or a browser's voices reads each language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

SAME_LANGUAGE = {"cmn": "zh"}  # eSpeak's name for Mandarin
# Better than the first in the alphabet, which is Caribbean English, or Cantonese for Chinese.
USUAL = ("en-gb", "en-us", "es-es", "fr-fr", "de-de", "zh-cn", "zh-tw")
# Apple's jokes and robots. Safari and Firefox tell them by their ids, and the rest only by name.
_ODD_ID = re.compile(r"com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex))")
_ODD_NAMES = {
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Good News", "Jester"),
    *("Organ", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
    *("Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley"),
    *("Fred", "Junior", "Kathy", "Ralph"),
}
_VARIANT = "+"  # as in eSpeak's "German+whisper"


class Voice(NamedTuple):
    tag: str  # such as "fr-BE"
    name: str
    id: str = ""
    is_default: bool = False  # Safari says so of every voice
    is_local: bool = True

    @property
    def is_odd(self) -> bool:
        name = self.name.partition(" (")[0]
        return name in _ODD_NAMES or _VARIANT in self.name or bool(_ODD_ID.search(self.id))


def best_voices(voices: Sequence[Voice], preferred: Sequence[str]) -> dict[str, int]:
    """The number of the voice for each language. `preferred` is as `Window.languages`."""
    regions = [tag for tag in map(_tidy, preferred) if "-" in tag]

    def rank(number: int) -> tuple[int, ...]:
        voice = voices[number]
        tag = _tidy(voice.tag)
        usual = _place(tag, USUAL) if "-" in tag else 0
        return not voice.is_local, voice.is_odd, _place(tag, regions), not voice.is_default, usual

    best: dict[str, int] = {}
    for number in sorted(range(len(voices)), key=rank):
        code = _tidy(voices[number].tag).partition("-")[0]
        best.setdefault(SAME_LANGUAGE.get(code, code), number)
    return best


def _tidy(tag: str) -> str:
    return tag.partition(".")[0].lower().replace("_", "-")


def _place(tag: str, tags: Sequence[str]) -> int:
    return tags.index(tag) if tag in tags else len(tags)
