"""A `Speech` that writes down what it is given, so that a robot makes no noise."""

from typing import NamedTuple


class Utterance(NamedTuple):
    text: str
    language: str
    interrupts: bool
    by_screen_reader: bool


class Ears:
    can_find_screen_reader = True

    def __init__(self) -> None:
        self.heard: list[Utterance] = []
        self.stops = 0
        self.is_local = True
        self.lacks: set[str] = set()  # the languages with no voice
        self.is_speaking: bool | None = False
        self.has_screen_reader = False

    def take(self) -> str:
        """All that has been said since the last call."""
        heard, self.heard = self.heard, []
        return " ".join(utterance.text for utterance in heard)

    def has_voice(self, language: str) -> bool | None:
        return language not in self.lacks

    def may_hear_names(self, language: str) -> bool:
        return self.is_local

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self.heard.append(Utterance(text, language, interrupt, by_screen_reader=False))

    def stop(self) -> None:
        self.stops += 1

    def look_for_screen_reader(self) -> None:
        """A test sets `has_screen_reader` itself."""

    def tell_screen_reader(self, text: str, language: str, interrupt: bool) -> None:
        self.heard.append(Utterance(text, language, interrupt, by_screen_reader=True))
