"""The whole games that a build plays: each game, then one of three, and one in Arabic."""

import json
from pathlib import Path
from typing import NamedTuple

from game.games import GAMES
from game.language.languages import LANGUAGES
from game.saves.data_folder import SETTINGS_FILE
from game.saves.records import OWN_KEY
from game.ui.mirroring import AS_WRITTEN, MIRRORED, Mirroring

SETTINGS = {"format": 1, "settings": {"speed": "fast", "music": 0}}


class Table(NamedTuple):
    name: str
    game: str
    people: tuple[str, ...] = ("Zoë",)  # the computer takes one more seat
    language: str = "en"

    @property
    def mirroring(self) -> Mirroring:
        return MIRRORED if LANGUAGES[self.language].is_right_to_left else AS_WRITTEN

    def lay_in(self, home: Path) -> Path:
        """The record of a game that is about to start."""
        seats = [*({"name": name} for name in self.people), {"level": "normal"}]
        record = {
            "format": 1,
            "game": self.game,
            "events": [],
            OWN_KEY: {"seats": seats, "seed": 1},
        }
        if len(seats) > 2:
            record |= {"format": 2, "options": {"players": len(seats)}}
        saved = home / f"{self.name} de {self.people[0]}.json"
        saved.write_text(json.dumps(record))
        (home / SETTINGS_FILE).write_text(json.dumps(SETTINGS))
        return saved


TABLES = (
    *(Table(game, game) for game in GAMES),
    Table("three", "territory", ("Zoë", "李明")),
    Table("arabic", "territory", ("محمد",), "ar"),
)
