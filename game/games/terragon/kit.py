"""Terragon Takeover, for the screens that every game shares. Its own load when they open."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.match import Match, Step
from game.engine.setup import Setup
from game.games.terragon import pictures, words
from game.games.terragon.views.table import PLAIN_SPACE, TableView
from game.rules.core import Event, Player, Reason, other
from game.rules.terragon import OPENING_HANDS, Place, Terragon, TerragonOptions
from game.screens.base import GameKit, RulesPage, Scene, Services
from game.ui.page import Page
from game.ui.theme import Box
from game.views.dice import DiceView
from game.views.players import Standing


class TerragonKit(GameKit):
    options = TerragonOptions
    tagline = "Trap tiles and never run out"
    credit = "From the rule sheet of that name for Terragon tiles, whose author we do not know."

    def setup(self, services: Services, people: int) -> Scene:
        from game.games.terragon.setup import TerragonSetup

        return TerragonSetup(services, TerragonOptions(), people)

    def play(self, services: Services, match: Match) -> Scene:
        from game.games.terragon.play import TerragonScene

        return TerragonScene(services, match)

    def lesson(self, services: Services) -> Scene:
        from game.games.terragon.tutorial import TerragonLesson

        return TerragonLesson(services)

    def rules_pages(self) -> Sequence[RulesPage]:
        return pictures.RULES_PAGES

    def draw_cover(self, dice: DiceView, box: Box) -> None:
        pictures.draw_cover(dice, box)

    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Terragon,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        line = [move for move in better if isinstance(move, Place)]
        spaces = [*state.table, *(move.space for move in line)] or list(pictures.FLOWER)
        view = TableView.still(page, box, spaces)
        view.stamp(PLAIN_SPACE, () if state.tiles else spaces)
        view.tiles(state.table)
        placed = {move.space for move in played if isinstance(move, Place) and not better}
        view.recent(placed & state.table.keys())
        view.line_of_play(line)

    def standing(self, match: Match, step_count: int, player: Player) -> Standing:
        state = match.states[step_count]
        assert isinstance(state, Terragon)
        history = zip(match.events[:step_count], match.states, strict=False)
        placed = sum(
            isinstance(event, Place) and before.turn == player for event, before in history
        )
        held, dealt = len(state.hands[player - 1]), len(OPENING_HANDS[player - 1])
        gained = (f"{dealt} tiles + {held + placed - dealt} captured", held + placed)
        return Standing(held, (gained, ("Placed", -placed)))

    def tell_turn(self, rolled: Terragon, moves: Sequence[Step]) -> str:
        return words.tell_turn(rolled, moves)

    def tell_ending(self, state: Terragon, names: tuple[str, str]) -> str:
        winner = state.outcome and state.outcome.winner
        if winner and not _is_standstill(state):
            return f"{names[other(winner) - 1]} ran out of tiles."
        verdict = "the bigger hand wins" if winner else "the game ends with equal hands"
        return f"A standstill: for six turns the table did not grow, so {verdict}."

    def other_rematch(self, match: Match) -> tuple[str, Setup] | None:
        state, setup = match.state, match.rematch()
        assert isinstance(state, Terragon)
        if not (_is_standstill(state) and state.options.refills):
            return None
        options = replace(state.options, first=setup.options.first, refills=False)
        return "with “No refills”", replace(setup, options=options)


def _is_standstill(state: Terragon) -> bool:
    return state.outcome is not None and state.outcome.reason is Reason.STANDSTILL
