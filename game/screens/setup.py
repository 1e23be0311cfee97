"""Before a game: who plays, who starts, and the game's own options."""

from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar, cast

from game.engine.match import Match
from game.engine.mind import Level
from game.engine.setup import Seat, Setup
from game.language.messages import Text, msg
from game.rules.core import PLAYERS, Options, Player
from game.screens.base import Scene, Services
from game.ui.page import Page
from game.ui.text_field import TextField
from game.ui.theme import GOLD, PLAYER_COLOURS, SOFT, Box, columns
from game.ui.widgets import button, choice, switch
from game.views.players import mark_art, shown_names

Choices = TypeVar("Choices", bound=Options)

LONGEST_NAME = 60
SEATS = dict(zip(PLAYERS, columns(Box(24, 88, 1232, 176), 2, 16), strict=True))
OPTIONS = Box(24, 278, 1232, 250)
START_ROW = Box(24, 542, 1232, 78)
START = Box(440, 634, 400, 66)
PEOPLE = {1: "1 player", 2: "2 players"}
LEVELS = {Level.EASY: "Easy", Level.NORMAL: "Normal", Level.EXPERT: "Expert"}
LEVEL_MEANINGS = {
    Level.EASY: "Still learning, and misses things.",
    Level.NORMAL: "Sensible, and looks one move ahead.",
    Level.EXPERT: "Plans ahead. Grown-ups must work to beat it.",
}


class SetupScene(Scene, Generic[Choices]):
    def __init__(self, services: Services, usual: Choices, people: int) -> None:
        super().__init__(services)
        self.setup = self._remembered(usual, people)
        self._fields = {
            player: TextField(
                services.platform,
                ("name", player),
                self.setup.seat(player).name,
                LONGEST_NAME,
                self._leave_field,
            )
            for player in PLAYERS
        }

    def draw_options(self, page: Page, room: Box) -> None:
        """A game's own options."""

    def draw_beside_name(self, page: Page, row: Box, player: Player) -> float:
        """A game's own choice for one seat, at the right of the row. Returns the width taken."""
        return 0

    def draw_person(self, page: Page, row: Box, player: Player) -> Text:
        """A game's own choice for a person. Returns a line that explains it."""
        return ""

    def name(self, player: Player) -> Text:
        return shown_names(self._named_setup())[player - 1]

    @property
    def game(self) -> str:
        return self.setup.options.game

    @property
    def options(self) -> Choices:
        return cast(Choices, self.setup.options)

    def change(self, **options: Any) -> None:
        self.setup = replace(self.setup, options=replace(self.setup.options, **options))

    def reseat(self, player: Player, seat: Seat) -> None:
        self.setup = self.setup.with_seat(player, seat)

    def draw(self, page: Page) -> None:
        for player, card in SEATS.items():
            self._draw_seat(page, card, player)
        page.panel(OPTIONS)
        self.draw_options(page, OPTIONS.inflate(-40, -28))
        page.panel(START_ROW)
        row = START_ROW.inflate(-40, -30).move(0, -2)
        page.text("Who starts?", row, 23, align="left")
        starters: dict[Player | None, Text] = {None: "Roll for it"}
        starters.update(zip(PLAYERS, shown_names(self._named_setup()), strict=True))
        box = Box(row.x + 150, row.y, 600, row.height)
        choice(page, box, "first", starters, self.options.first, lambda p: self.change(first=p))
        box = Box(row.right - 390, START_ROW.y + 8, 390, START_ROW.height - 16)
        caption = "Roll your own, and tap them in."
        switch(
            page,
            box,
            "real dice",
            msg("Real dice"),
            self.setup.real_dice,
            self._use_real_dice,
            caption,
        )
        button(page, START, "start", msg("Start"), self._start, gold=True)
        self.draw_heading(page, self.services.games[self.game].title)
        people = sum(not seat.is_computer for seat in self.setup.seats)
        choice(page, Box(944, 18, 248, 48), "people", PEOPLE, people, self._set_people)

    def _draw_seat(self, page: Page, card: Box, player: Player) -> None:
        seat, field = self.setup.seat(player), self._fields[player]
        page.panel(card)
        row = Box(card.x + 20, card.y + 16, card.width - 40, 50)
        page.sprite(mark_art(player, PLAYER_COLOURS[player]), (row.x + 16, row.centery), 32)
        taken = self.draw_beside_name(page, row, player)
        name_box = Box(row.x + 46, row.y, row.width - 46 - taken, row.height)
        label = msg("Name of player {number}", number=player)
        field.draw(page, name_box, label, replace(seat, name="").label(player))
        choices = Box(row.x, row.bottom + 14, row.width, 46)
        if seat.level:
            set_level = partial(self._set_level, player)
            choice(page, choices, ("level", player), LEVELS, seat.level, set_level)
            meaning: Text = LEVEL_MEANINGS[seat.level]
        else:
            meaning = self.draw_person(page, choices, player)
        line = Box(row.x, card.bottom - 40, row.width, 30)
        page.text(
            field.complaint or meaning, line, 20, GOLD if field.complaint else SOFT, bold=False
        )

    def _remembered(self, usual: Options, people: int) -> Setup:
        seats = (Seat(), Seat(level=Level.NORMAL if people == 1 else None))
        return self.store.last_setup(usual.game, people) or Setup(usual, seats)

    def _set_people(self, people: int) -> None:
        """Only the second seat changes, so that a chosen board is kept."""
        seat = self._remembered(self.options, people).seat(2)
        if seat.is_computer != self.setup.seat(2).is_computer:
            self.reseat(2, seat)
            self._fields[2].text = seat.name

    def _set_level(self, player: Player, level: Level) -> None:
        self.reseat(player, replace(self.setup.seat(player), level=level))

    def _use_real_dice(self, wanted: bool) -> None:
        self.setup = replace(self.setup, real_dice=wanted)

    def _leave_field(self) -> None:
        self.focus.id = None

    def _named_setup(self) -> Setup:
        one, two = (replace(self.setup.seat(p), name=self._fields[p].text.strip()) for p in PLAYERS)
        return replace(self.setup, seats=(one, two))

    def _start(self) -> None:
        setup = self._named_setup()
        self.store.remember_setup(setup)
        self.store.settings = replace(self.store.settings, welcomed=True)
        self.services.play(Match(setup))
