"""The whole games that a build plays: each game, one with a card, and a match in Arabic."""

import json
from pathlib import Path
from typing import NamedTuple

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.rounds import Rounds
from game.engine.setup import Seat, Setup
from game.games import GAMES
from game.language.languages import LANGUAGES
from game.rules.cards import Card
from game.rules.snake import SnakeOptions
from game.rules.tables import CARD_TABLE
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.saves.data_folder import SETTINGS_FILE
from game.saves.records import record_bytes
from game.ui.mirroring import AS_WRITTEN, MIRRORED, Mirroring

SETTINGS = {"format": 1, "settings": {"speed": "fast", "music": 0}}
SEED = 1
ZOE, COMPUTER = Seat("Zoë"), Seat(level=Level.NORMAL)
SMALL_BOARD = CARD_TABLE.numbers(4)


class Table(NamedTuple):
    name: str
    setup: Setup
    language: str = "en"

    @property
    def mirroring(self) -> Mirroring:
        return MIRRORED if LANGUAGES[self.language].is_right_to_left else AS_WRITTEN

    def lay_in(self, home: Path) -> Path:
        """The record of a game, or of a first round, that is about to start."""
        match = Match(self.setup, SEED)
        if self.setup.has_rounds:
            match.rounds = Rounds(SEED, self.setup.options)
        saved = home / f"{self.name} de {self.setup.name(1)}.json"
        saved.write_bytes(record_bytes(match, GAMES))
        (home / SETTINGS_FILE).write_text(json.dumps(SETTINGS))
        return saved


TABLES = (
    Table(
        "territory",
        Setup(TerritoryOptions(players=3), (ZOE, Seat("李明"), COMPUTER), one_game=True),
    ),
    Table("terragon", Setup(TerragonOptions(), (ZOE, COMPUTER))),
    Table("snake", Setup(SnakeOptions(), (ZOE, COMPUTER))),
    Table(
        "card",
        Setup(TerritoryOptions(card=Card.parse("x7")).with_board(SMALL_BOARD), (ZOE, COMPUTER)),
    ),
    Table(
        "arabic",
        Setup(TerritoryOptions(board=SMALL_BOARD), (Seat("محمد"), Seat("ليلى")), visits_lands=True),
        "ar",
    ),
)
