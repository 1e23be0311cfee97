"""Territory, for the screens that every game shares. Its own screens load when they open."""

from collections.abc import Sequence
from pathlib import Path

from game.arithmetic.board_view import BoardView, Marks
from game.arithmetic.boards.typed import readings_of, text_in
from game.arithmetic.notes import SumNotes
from game.engine.match import Match, Step
from game.games.territory import pictures, words
from game.games.territory.board import draw_board, standing_of
from game.rules.core import Event, Player, Reason
from game.rules.territory import Claim, Territory, TerritoryOptions
from game.screens.base import GameKit, RulesPage, Scene, Services
from game.ui.page import Page
from game.ui.theme import GOLD, INK, Box
from game.views.dice import DiceView
from game.views.players import Standing


class TerritoryKit(GameKit):
    options = TerritoryOptions
    notes = SumNotes()
    tagline = "Add, subtract and join your squares"
    credit = "Territory is the “Four Dice Game” of tentotwelvemath.com."

    def setup(self, services: Services, people: int) -> Scene:
        from game.games.territory.setup import TerritorySetup

        return TerritorySetup(services, people)

    def setup_with_file(self, services: Services, path: Path) -> bool:
        readings_of(text_in(path))  # a file that is no board must not close the present screen
        setup = self.setup(services, 1)
        services.stack.go_home(then=setup)
        return setup.takes_file(path)

    def play(self, services: Services, match: Match) -> Scene:
        from game.games.territory.play import TerritoryScene

        return TerritoryScene(services, match)

    def lesson(self, services: Services) -> Scene:
        from game.games.territory.tutorial import TerritoryLesson

        return TerritoryLesson(services)

    def rules_pages(self) -> Sequence[RulesPage]:
        return pictures.RULES_PAGES

    def draw_cover(self, dice: DiceView, box: Box) -> None:
        pictures.draw_cover(dice, box)

    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Territory,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        claimed = next((move.square for move in played if isinstance(move, Claim)), None)
        tags = {move.square: "Better" for move in better if isinstance(move, Claim)}
        marks = Marks(tags=tags, played=claimed) if better else Marks(last=claimed)
        draw_board(page, BoardView(box), state, marks)
        if better and not tags:
            page.pill("Passing was better", (box.centerx, box.y), 24, GOLD, INK)

    def standing(self, match: Match, step_count: int, player: Player) -> Standing:
        state = match.states[step_count]
        assert isinstance(state, Territory)
        return standing_of(state.scores[player - 1], in_full=True)

    def tell_turn(self, rolled: Territory, moves: Sequence[Step]) -> str:
        return words.tell_turn(rolled, moves)

    def tell_ending(self, state: Territory, names: tuple[str, str]) -> str:
        is_full = state.outcome and state.outcome.reason is Reason.FULL_BOARD
        return "The board is full." if is_full else "Both players passed in one round."
