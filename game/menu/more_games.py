"""The other ways to play: puzzles, the games that have no card on the menu, and sums alone."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.art.cards import WINDOW_RADIUS, draw_card
from game.art.dice import die_art
from game.art.furniture import round_button
from game.art.lands.table import draw_land
from game.art.pictograms import PLAY, PUZZLE
from game.art.shapes import at, disc
from game.language.messages import Text, msg
from game.menu.cards import draw_company
from game.people.level import with_level
from game.play.kit import Game, GameScene
from game.puzzles import puzzles_scene
from game.puzzles.daily import daily_is_new
from game.scene.base import Scene
from game.scene.frame import column
from game.scene.meadow import MeadowScene
from game.solo import BOLT, MODES
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page, Target
from game.ui.widgets import button, keycap

ON_THE_MENU = 2  # of the games, from the first
MORE_GAMES = msg("More games")
CARDS = column(1200, top=170, bottom=130)
GAME_SHARE, GAME_WINDOW = 1.4, "#2f7f6a"  # a game's card is wider, for its two buttons
WINDOWS = ("#d9c8ff", "#9fe0ff", "#4a4aa8", "#ff9f8a")
_ON_THE_BUTTON = (
    PUZZLE,
    disc(0, 0, 84, WINDOWS[2]) + at(0, 0, BOLT, 0.7),
    die_art(2, 10, "#ffb25e"),
)


class Entry(NamedTuple):
    id: Hashable
    title: Text
    caption: Text
    picture: str
    start: Action


class MoreGamesScene(GameScene, MeadowScene):
    def draw_next_lands(self, canvas: Canvas) -> None:
        for mode in MODES.values():
            draw_land(canvas, mode.land)

    def draw(self, page: Page) -> None:
        self.draw_heading(page, MORE_GAMES)
        games, entries = list(self.services.games.values())[ON_THE_MENU:], self._entries()
        boxes = columns(CARDS, [GAME_SHARE] * len(games) + [1] * len(entries), 20)
        for box, game in zip(boxes, games, strict=False):
            self._draw_game(page, box, game)
        cards = zip(boxes[len(games) :], entries, cycle(WINDOWS), strict=False)
        for box, (id, title, caption, picture, start), colour in cards:
            window, keys = draw_card(page, box, id, title, start)
            _draw_picture(page, window, colour, picture, caption)
            play = msg("Play")
            button(page, keys, id, play, start, gold=True, picture=PLAY, about=title, state=caption)

    def _draw_game(self, page: Page, box: Box, game: Game) -> None:
        """It lies a tap deeper than the menu's games, so its buttons pass by its setup."""
        solo, together = (partial(self._play, game, people) for people in (1, 2))
        window, keys = draw_card(page, box, game.name, game.title, solo)
        _draw_picture(page, window, GAME_WINDOW, game.icon or die_art(5, -10), game.tagline)
        ways = {("play", game.name, 1): solo, ("play", game.name, 2): together}
        draw_company(page, self.services, keys, game, ways, primary=box.left == CARDS.left)
        set_up, place = partial(self._open, game.setup_scene, 1), (window.x + 38, window.y + 38)
        label = msg("Set up {game}", game=game.title)
        round_button(page, place, (game.name, 1), label, set_up, symbol="gear")

    def _play(self, game: Game, people: int) -> None:
        game.setup_scene(self.services, people).play_at_once(people)

    def _entries(self) -> list[Entry]:
        services = self.services
        daily = msg("A new one today") if daily_is_new(services.progress) else msg("Find the move")
        alone = partial(with_level, services)
        puzzles = partial(alone, partial(self._open, puzzles_scene))
        entries = [Entry("puzzles", msg("Puzzles"), daily, PUZZLE, puzzles)]
        for id, mode in MODES.items():
            start = partial(alone, partial(self._open, mode.scene), has_cards=True)
            entries.append(Entry(id, mode.title, mode.caption(services), mode.picture, start))
        return entries

    def _open(self, scene: Callable[..., Scene], *given: object) -> None:
        """In this screen's place, since a shared computer forgets its player only on the menu."""
        self.stack.swap(scene(self.services, *given))


def _draw_picture(page: Page, window: Box, colour: str, picture: str, caption: Text) -> None:
    page.rounded(window, colour, WINDOW_RADIUS)
    words, room = window.cut_bottom(48)
    page.sprite(picture, room.move(0, 6).center, min(*room.size, 196) * 0.86)
    page.rounded(words.inflate(-16, -14), PAPER, 17)
    page.text(caption, words.inflate(-30, -14), 20, INK, bold=False)


def draw_more_games_button(page: Page, box: Box, action: Action) -> None:
    radius = box.height / 2
    page.add(Target("more games", MORE_GAMES, box, action, radius=radius, sound="click"))
    page.shadow(box, radius, 9)
    face = keycap(page, "more games", box, PAPER, radius)
    pictures, words = face.inset(left=18, right=18).cut_left(120, gap=6)
    for cell, art in zip(columns(pictures, 3, 0), _ON_THE_BUTTON, strict=True):
        page.sprite(art, cell.center, 44)
    page.text(MORE_GAMES, words.inflate(0, -8), 26, INK, wrap=True)
