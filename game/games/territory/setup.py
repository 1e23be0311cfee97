"""Setting up Territory: the scoring, and a word if the match is very uneven."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.art.lands.terrain import A_MAP
from game.boards.checked_setup import CheckedSetup
from game.engine.tasks import Thinking
from game.games.territory.fairness import Uneven, unevenness
from game.language.messages import Text, msg, sentences
from game.play.setup.lands import LandsOffer
from game.play.setup.scene import Caution
from game.play.setup.sheets import Row
from game.rules.grid import grid_of
from game.rules.maps import NO_MAP
from game.rules.tables import Table
from game.rules.territory import COINS, TerritoryOptions
from game.ui.geometry import Box
from game.ui.page import Action, Page
from game.ui.widgets import choice

SCORINGS = {1: msg("At least 10 each"), 2: msg("Its own number"), COINS: msg("Coins")}
MEANINGS = {
    1: msg("A square below 10 is worth 10. Squares outside your territory cost points."),
    2: msg("A square is worth its number. Squares outside your biggest group cost points."),
    COINS: msg("A square is one coin, or two in your biggest group. Nothing is taken away."),
}


class TerritorySetup(CheckedSetup[TerritoryOptions, Uneven]):
    lands = LandsOffer(
        label=msg("Maps"),
        picture=A_MAP,
        among_people=msg("You will visit the lands, each with its own map."),
        at_a_rivals=msg("You will play on {rival}’s map."),
        at_the_farm=msg("Chick’s farm has no map. Try another rival."),
        with_its_own=msg("This game has a map of its own."),
    )
    _set_aside = NO_MAP  # its own map, while the board is of another size

    def change(self, **options: Any) -> None:
        own = self.options.map or self._set_aside
        fits = len(own.rows) == grid_of(options.get("board", self.options.board)).side
        self._set_aside = NO_MAP if fits else own
        super().change(map=own if fits else NO_MAP, **options)

    def visit_lands(self, wanted: bool) -> None:
        self._set_aside = NO_MAP
        super().visit_lands(wanted)

    def about_lands(self) -> Text:
        if side := len(self._set_aside.rows):
            return msg("The map fits only a {side}×{side} board, so it is left out.", side=side)
        return super().about_lands()

    def use_table(self, table: Table) -> None:
        super().use_table(table)
        self.change(scoring=table.scoring)

    def option_rows(self) -> Sequence[Row]:
        scoring, label = self.options.scoring, msg("A square scores")

        def draw(page: Page, box: Box) -> None:
            choice(page, box, "scoring", SCORINGS, scoring, lambda s: self.change(scoring=s), label)

        return [*super().option_rows(), Row(label, draw, MEANINGS[scoring])]

    def weigh(self, options: TerritoryOptions) -> Thinking[Uneven | None]:
        return unevenness(options, self.following_the_table)

    def caution(self) -> Caution | None:
        usual, uneven = super().caution(), self.finding
        if not uneven or (usual and usual.forbids_start):
            return usual
        weaker, stronger = self.name(uneven.weaker), self.name(uneven.stronger)
        text = msg("This is very uneven: {stronger} will nearly always beat {weaker}.")
        if uneven.share > 0.15:
            text = msg("This is very uneven: {stronger} will usually beat {weaker}.")
        offers: list[tuple[str, Text, Action]] = []
        if uneven.dice:
            offers.append(
                ("even dice", msg("Even the dice"), partial(self.change, dice=uneven.dice))
            )
        if table := uneven.table:
            label = msg("Play {table}", table=table.title)
            offers.append(("even table", label, partial(self.pick_table, table)))
        told = text.filled(weaker=weaker, stronger=stronger)
        return Caution(sentences(told, usual.text if usual else ""), offers)
