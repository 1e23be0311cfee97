"""Territory's screens, players and words."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from game.art.dice import die_art
from game.art.players import shown_names
from game.boards.next_board import board_after
from game.boards.typed import readings_of, text_in
from game.engine.computer import Level
from game.engine.match import Match, Step
from game.engine.setup import Setup
from game.engine.timeline import TurnMoves
from game.games.territory import words
from game.games.territory.board import draw_board
from game.games.territory.computer import MIND
from game.games.territory.computer.words import explain_better
from game.games.territory.count import TerritoryCount
from game.games.territory.journey_goals import TerritoryGoals
from game.games.territory.lands import in_land
from game.games.territory.map_view import draw_terrain
from game.games.territory.pictures import RULES_PAGES
from game.games.territory.play import TerritoryArea
from game.games.territory.printing import TerritoryPrinter
from game.games.territory.puzzles import TerritoryPuzzles
from game.games.territory.reasons import tell_reason
from game.games.territory.setup import TerritorySetup
from game.games.territory.tutorial import tutorial_for
from game.language.messages import Text, msg
from game.play.kit import GameServices, Handicap, Kit
from game.printing.board_screen import BoardsScene
from game.rules.core import Event, Options, Player, Reason
from game.rules.territory import Claim, Territory, TerritoryOptions
from game.sums import result_words
from game.sums.board_view import Marks, board_view
from game.sums.layout import BOARD_PANEL
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK
from game.ui.geometry import Box
from game.ui.page import Page

ONE_MORE_DIE = {4: msg("Give {name} a 4th die"), 5: msg("Give {name} a 5th die")}


class TerritoryKit(Kit[Territory]):
    play_area = TerritoryArea
    count = TerritoryCount
    rules_pages = RULES_PAGES
    setup = TerritorySetup
    computer = MIND
    journey_goals = TerritoryGoals()
    tutorial = staticmethod(tutorial_for)
    printing = TerritoryPrinter()
    print_screen = BoardsScene
    puzzles = TerritoryPuzzles()
    in_land = staticmethod(in_land)

    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Territory,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        claimed = next((move.square for move in played if isinstance(move, Claim)), None)
        tags = {move.square: msg("Better") for move in better if isinstance(move, Claim)}
        marks = Marks(tags=tags, played=claimed) if better else Marks(last=claimed)
        draw_board(page, board_view(box, state.options.grid.side), state, marks)
        if better and not tags:
            page.pill(msg("Passing was better"), (box.centerx, box.y), 24, GOLD, INK)

    def draw_ground(self, canvas: Canvas, land: Level, options: TerritoryOptions) -> None:
        with canvas.in_order(BOARD_PANEL), canvas.seated(canvas.seats, land):
            draw_terrain(canvas, board_view(BOARD_PANEL, options.grid.side), options.map)

    def tell_turn(self, rolled: Territory, moves: Sequence[Step], name: Text) -> Text:
        return words.tell_turn(rolled, moves[0], name)

    def tell_better(self, rolled: Territory, moves: Sequence[Event], name: Text) -> Text:
        return words.tell_better(rolled, moves[0], name)

    def explain_better(self, line: TurnMoves[Territory]) -> Text:
        return explain_better(line.rolled, line.moves[0], line.instead_of[0])

    def tell_tries(self, roll: Step) -> Text:
        return result_words.tell_misses(roll)

    def praise(self, match: Match, player: Player, name: Text) -> Text:
        assert isinstance(match.state, Territory)
        return (
            result_words.praise_working(match, player, name)
            or words.praise_joining(match.state.scores[player - 1], name)
            or result_words.praise_claims(match, player, name)
            or super().praise(match, player, name)
        )

    def tell_progress(self, match: Match, player: Player, name: Text) -> Text:
        return result_words.tell_sum_counts(match, player, name)

    def tell_ending(self, state: Territory, names: Sequence[Text]) -> Text:
        if state.outcome and state.outcome.reason is Reason.FULL_BOARD:
            return msg("The board is full.")
        return ""

    def tell_reason(self, states: Sequence[Territory], names: Sequence[Text]) -> Text:
        return tell_reason(states, names)

    def handicap(self, setup: Setup, last: Player) -> Handicap | None:
        """A die more."""
        options = setup.options
        assert isinstance(options, TerritoryOptions)
        dice = list(options.dice)
        dice[last - 1] = count = dice[last - 1] + 1
        if count not in ONE_MORE_DIE:
            return None
        label = ONE_MORE_DIE[count].filled(name=shown_names(setup)[last - 1])
        return Handicap(replace(options, dice=tuple(dice)), label, die_art(count, -10))

    def round_options(self, chosen: Setup, played: int, rng: Random) -> Options:
        options = chosen.options
        assert isinstance(options, TerritoryOptions)
        if chosen.keeps_board:
            return options
        return options.with_board(board_after(options.dice_board, played, rng))

    def setup_with_file(self, services: GameServices, path: Path) -> bool:
        readings_of(text_in(path))  # a file that is no board must not close the present screen
        setup = TerritorySetup(services, TerritoryOptions(), people=1)
        services.stack.go_home(then=setup)
        return setup.takes_file(path)
