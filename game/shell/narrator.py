"""Says what is new on the screen, with the game's own voice or through a screen reader.

What follows a key or a tap interrupts. What arrives by itself waits until the voice is free.
"""

from typing import NamedTuple

from game.language.messages import Text, msg
from game.language.spoken import (
    in_one_breath,
    plain,
    seconds_to_say,
    with_signs_in_words,
    without_names,
)
from game.scene.base import Scene, Services
from game.ui.page import Page

NO_VOICE = msg("This computer has no voice for your language, so I cannot read to you.")
GOES_ON = " …"  # ends a line that will grow, as the coach's counting does
PATIENCE = 2.5  # times the guess; a voice that claims to speak for longer has got stuck


class Utterance(NamedTuple):
    words: str
    is_news: bool  # worth saying even once it has left the screen


class Narrator:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._scene: Scene | None = None
        self._page: Page | None = None
        self._shown: list[str] = []
        self._advice_given: list[str] = []  # in this scene
        self._waiting: list[Utterance] = []
        self._spoken_for = self._guess = 0.0  # seconds, of what the voice was last given
        self._language_missed = ""  # the player has been told that it has no voice

    @property
    def is_speaking(self) -> bool:
        """With the game's own voice."""
        if self._spoken_for >= PATIENCE * self._guess:
            return False
        known = self._services.platform.speech.is_speaking
        return self._spoken_for < self._guess if known is None else known

    def tick(self, seconds: float) -> None:
        self._spoken_for += seconds

    def hush(self) -> None:
        if self._guess:
            self._services.platform.speech.stop()
        self._guess = 0.0

    def follow(self, scene: Scene, page: Page, is_prompted: bool) -> None:
        """After each frame. `is_prompted` if the player has just done something."""
        services, speech = self._services, self._services.platform.speech
        has_voice, language = self._has_voice(), services.language.code
        if has_voice is False:
            self.hush()
            if not speech.has_screen_reader:
                self._scene, self._waiting, services.news = None, [], []
                return
        with_names = not has_voice or speech.may_hear_names(language)
        new = self._new_lines(scene, page, with_names)
        interrupts = is_prompted and bool(new)
        self._waiting = new if interrupts else [*self._waiting, *new]
        if not self._waiting or has_voice is None or (self.is_speaking and not interrupts):
            return
        if words := self._take_waiting():
            if has_voice:
                speech.say(words, language, interrupts)
                self._spoken_for, self._guess = 0.0, seconds_to_say(words)
            else:
                speech.tell_screen_reader(words, language, interrupts)

    def _has_voice(self) -> bool | None:
        """Whether the game is to speak itself. None while the voices are being looked for."""
        services, settings = self._services, self._services.store.settings
        if not settings.read_aloud:
            self._language_missed = ""
            return False
        language = services.language.code
        has_voice = services.platform.speech.has_voice(language)
        if has_voice is False and self._language_missed != language:
            self._language_missed = language
            services.store.notices.append(NO_VOICE)
        return False if settings.muted else has_voice

    def _new_lines(self, scene: Scene, page: Page, with_names: bool) -> list[Utterance]:
        def worded(text: Text) -> str:
            return plain(page.words(text if with_names else without_names(text)))

        news, self._services.news = self._services.news, []
        new = [Utterance(worded(text), is_news=True) for text in news]
        if (scene, page) != (self._scene, self._page):
            if scene is not self._scene:
                self._shown, self._advice_given = [], []
            known = self._shown + self._advice_given
            advice = map(worded, page.advice)
            self._advice_given += [words for words in advice if words not in self._advice_given]
            self._scene, self._page = scene, page
            self._shown = list(map(worded, page.lines))
            new += [_new_part(words, known) for words in self._shown if words not in known]
        return new

    def _take_waiting(self) -> str:
        waiting, self._waiting = self._waiting, []
        lines = [words for words, is_news in waiting if words and (is_news or words in self._shown)]
        language = self._services.language
        return in_one_breath(with_signs_in_words(line, language) for line in _once_each(lines))


def _new_part(words: str, known: list[str]) -> Utterance:
    """Of a line that has grown, only what has been added: the next number in a count."""
    for before in known:
        added = words.removeprefix(before.removesuffix(GOES_ON))
        if before.endswith(GOES_ON) and added != words and added.startswith(", "):
            return Utterance(added.removeprefix(", ").removesuffix(GOES_ON), is_news=True)
    return Utterance(words, is_news=False)


def _once_each(lines: list[str]) -> list[str]:
    """A sum is not said beside a question that holds it. A lone word may be there by chance."""
    unique = list(dict.fromkeys(lines))
    return [
        line
        for line in unique
        if " " not in line or not any(line in other for other in unique if other != line)
    ]
