"""Terragon Takeover's screens, players and words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.art.hexagons import PLUS, tile
from game.art.players import shown_names
from game.engine.computer import Level
from game.engine.match import Match, Step
from game.engine.reactions import Fortune, fortune_by_points
from game.engine.setup import Setup
from game.engine.timeline import TurnMoves
from game.games.terragon import words
from game.games.terragon.computer import MIND
from game.games.terragon.count import TerragonCount
from game.games.terragon.journey_goals import TerragonGoals
from game.games.terragon.lands import in_land
from game.games.terragon.layout import ISLAND
from game.games.terragon.pictures import FLOWER, RULES_PAGES
from game.games.terragon.play import TerragonArea
from game.games.terragon.printing import TerragonPrinter
from game.games.terragon.puzzles import TerragonPuzzles
from game.games.terragon.setup import TerragonSetup
from game.games.terragon.tutorial import tutorial_for
from game.games.terragon.views.island import draw_island
from game.games.terragon.views.table import PLAIN_SPACE, TableView
from game.games.terragon.views.turn import draw_tile_by_tile
from game.language.messages import Text, msg, plural
from game.play.kit import Handicap, Kit, Remedy
from game.printing.game_screen import PrintScene
from game.rules.core import Event, Player, Reason, State, other
from game.rules.terragon import TILE_COUNTS, Place, Terragon, TerragonOptions
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.page import Page

A_TILE = tile("#27d3c3", PLUS)


class TerragonKit(Kit[Terragon]):
    play_area = TerragonArea
    count = TerragonCount
    rules_pages = RULES_PAGES
    setup = TerragonSetup
    computer = MIND
    journey_goals = TerragonGoals()
    printing = TerragonPrinter()
    print_screen = PrintScene
    puzzles = TerragonPuzzles()
    in_land = staticmethod(in_land)
    tutorial = staticmethod(tutorial_for)

    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Terragon,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        hollows = [] if state.tiles else [space for space in FLOWER if space not in state.filled]
        view = TableView.picture_of(page, box, state, hollows)
        view.stamp(PLAIN_SPACE, hollows)
        view.position(state)

    def draw_ground(self, canvas: Canvas, land: Level, options: TerragonOptions) -> None:
        with canvas.in_order(ISLAND):
            draw_island(canvas, ISLAND, land)

    def draw_line(self, page: Page, box: Box, line: TurnMoves[Terragon], made: int) -> None:
        if line.steps:
            draw_tile_by_tile(page, box, line, made)
        else:
            self.draw_position(page, box, line.rolled)

    def explain_better(self, line: TurnMoves[Terragon]) -> Text:
        return words.explain_better(line.rolled, line.moves, line.instead_of)

    def fortune(self, state: Terragon, player: Player) -> Fortune:
        if state.points[player - 1] <= 1:
            return Fortune.IN_PERIL
        return fortune_by_points(state, player, clear_lead=4)

    def tell_turn(self, rolled: Terragon, moves: Sequence[Step], name: Text) -> Text:
        return words.tell_turn(rolled, [move.event for move in moves], name)

    def tell_better(self, rolled: Terragon, moves: Sequence[Event], name: Text) -> Text:
        return words.tell_better(rolled, moves, name)

    def praise(self, match: Match, player: Player, name: Text) -> Text:
        captures = [
            len(before.captures(event.space))
            for before, event in zip(match.states, match.events, strict=False)
            if isinstance(before, Terragon) and isinstance(event, Place) and before.turn == player
        ]
        if not any(captures):
            return super().praise(match, player, name)
        if max(captures) > 1:
            at_once = plural(
                "{name} captured {count} tile in one move.",
                "{name} captured {count} tiles in one move.",
                max(captures),
            )
            return at_once.filled(name=name)
        return msg("{name} closed a ring, and captured the tile inside.", name=name)

    def tell_ending(self, state: Terragon, names: Sequence[Text]) -> Text:
        winner = state.outcome and state.outcome.winner
        if not winner:
            return msg("Nobody can run out now, and the hands are equal.")
        if is_standstill(state):
            return msg("Nobody can run out now, so the bigger hand wins.")
        if state.outcome and state.outcome.reason is Reason.NO_MOVE:
            return msg("{name} had no space for a tile.", name=names[other(winner) - 1])
        return msg("{name} ran out of tiles.", name=names[other(winner) - 1])

    def remedy(self, ending: Terragon) -> Remedy | None:
        if not (is_standstill(ending) and ending.options.refills):
            return None
        change = partial(replace, refills=False)
        return Remedy(msg("With “No refills”"), msg("Keep refills"), change)

    def handicap(self, setup: Setup, last: Player) -> Handicap | None:
        """Two tiles fewer for the winner."""
        options, winner = setup.options, other(last)
        assert isinstance(options, TerragonOptions)
        tiles = list(options.tiles)
        tiles[winner - 1] = count = max(tiles[winner - 1] - 2, min(TILE_COUNTS))
        if count == options.tiles[winner - 1]:
            return None
        label = plural("Give {name} only {count} tile", "Give {name} only {count} tiles", count)
        name = shown_names(setup)[winner - 1]
        return Handicap(replace(options, tiles=tuple(tiles)), label.filled(name=name), A_TILE)


def is_standstill(state: State) -> bool:
    return state.outcome is not None and state.outcome.reason is Reason.STANDSTILL
