"""The chip that shows who is playing, and what is behind it: other faces, their die and games."""

from functools import partial

from game.art.faces import look_art
from game.art.players import shortened
from game.art.stars import STAR
from game.language.messages import msg
from game.people.chooser import ChooserScene, asks_who_is_playing, face_button, with_player
from game.people.face_grid import BEHIND_A_FACE
from game.people.maker import MakerScene
from game.play.kit import GameServices
from game.players.profile import Profile
from game.scene.frame import FREE_BAR
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, around
from game.ui.page import Action, Page, Target
from game.ui.widgets import button, keycap

MY_DIE, _ = FREE_BAR.cut_right(192)
PAST_GAMES, _ = FREE_BAR.cut_left(220)


class CurrentPlayerScene(ChooserScene):
    services: GameServices
    reminds_of_tasks = False  # it leads to their menu, which does

    def __init__(self, services: GameServices) -> None:
        super().__init__(services, self._make_current)
        self.marked = services.player_id

    def draw(self, page: Page) -> None:
        super().draw(page)
        look_back = partial(with_own_games, self.services, self._show_past_games)
        button(page, PAST_GAMES, "past games", msg("Past games"), look_back, sign="list")
        if player := self.services.player:
            dress = partial(self.stack.push, MakerScene(self.services, player))
            face_button(page, MY_DIE, "dress", msg("My die"), look_art(player.look), dress)

    def _make_current(self, profile: Profile | None) -> None:
        self.store.player = profile

    def _show_past_games(self) -> None:
        """In this screen's place, since a shared computer forgets its player only on the menu."""
        from game.menu.past_games import PastGamesScene

        self.stack.swap(PastGamesScene(self.services))


def must_ask_who(services: GameServices) -> bool:
    return asks_who_is_playing(services) and not services.player


def with_own_games(services: GameServices, action: Action) -> None:
    if must_ask_who(services):
        with_player(services, action)
    else:
        action()


def draw_player_chip(page: Page, services: GameServices, box: Box) -> None:
    """The current player and their stars."""
    player, stars = services.player, services.progress.stars
    name = shortened(player.name) if player else msg("Guest")
    label, radius = msg("{name}: choose a player", name=name), box.height / 2
    page.add(Target("player", label, box, partial(_open, services), radius=radius, sound="click"))
    page.shadow(box, radius, 9)
    picture, words = (
        keycap(page, "player", box, PAPER, radius).inset(left=4, right=20).cut_left(58, gap=10)
    )
    page.rounded(around(picture.center, 58), BEHIND_A_FACE, 29)
    page.sprite(look_art(player.look if player else None), picture.move(0, -2).center, 56)
    if stars:
        width = page.text(str(stars), words, 23, INK, align="right")
        star, words = words.inset(right=width).cut_right(34, gap=2)
        page.sprite(STAR, star.center, 28)
    page.text(name, words.inflate(0, -8), 25, INK, align="left", wrap=True)


def _open(services: GameServices) -> None:
    services.stack.push(CurrentPlayerScene(services))
