"""Says what is new on the screen, with the game's own voice or through a screen reader."""

from game.language.messages import Text
from game.screens.base import Scene, Services
from game.ui.page import Page

LANGUAGE = "en"


class Narrator:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._scene: Scene | None = None
        self._shown: list[Text] = []

    def follow(self, scene: Scene, page: Page, is_prompted: bool) -> None:
        """After each frame. `is_prompted` if the player has just done something."""
        services, speech = self._services, self._services.platform.speech
        news, services.news = services.news, []
        if not services.is_listening:
            self._scene = None
            return
        known = self._shown if scene is self._scene else []
        self._scene, self._shown = scene, page.lines
        lines = [*news, *(line for line in page.lines if line not in known)]
        if words := " ".join(map(page.words, lines)):
            if services.store.settings.read_aloud:
                speech.say(words, LANGUAGE, is_prompted)
            else:
                speech.tell_screen_reader(words, LANGUAGE, is_prompted)
