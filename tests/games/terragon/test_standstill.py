"""The warning of a standstill, held to what the rules then do."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

from game.art.players import mark_art
from game.engine.match import Match
from game.engine.setup import Setup
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.standstill import FLAG, Standstill
from game.rules.core import Expects, Reason, Roll, other
from game.rules.terragon import Start, TerragonOptions
from game.ui.canvas import Canvas
from game.ui.seat_colours import GUESTS
from tests.games.terragon.sights import places_of
from tests.play.positions import DAD, MIA

COLOURS = {player: GUESTS.of(player).plate for player in (1, 2)}
NAMES = ("Mia", "Dad")
COUNTDOWN = SIDES[1].tray


@cache
def games():
    """Players who mostly take a capture, and so fall into the loop and out of it again."""
    matches = []
    for seed in range(15):
        rng = Random(seed)
        options = TerragonOptions(first=1 + seed % 2, tiles=(12, 12 - seed % 3))
        match = Match(Setup(options, (MIA, DAD)), seed)
        match.play(Start(((0, 0), (1, 0), (0, 1))))
        while (state := match.state).expects:
            if state.expects is Expects.ROLL:
                match.play(match.next_dice())
                continue
            moves = rng.sample(state.legal_moves(), len(state.legal_moves()))
            snug = {
                s: (len(state.captures(s)), -sum(map(abs, (*s, sum(s))))) for s in state.open_spaces
            }
            match.play(max(moves, key=lambda m: snug[m.space]) if rng.random() < 0.9 else moves[0])
        matches.append(match)
    return matches


def warnings():
    for match in games():
        for number, state in enumerate(match.states):
            if warning := Standstill.coming(state):
                yield warning, state, match.states[number:]


def turn_ends(states):
    return [(before.turn, after) for before, after in pairwise(states) if after.turn != before.turn]


def test_the_game_stops_when_it_was_said_to_unless_the_table_gets_the_tiles_asked_for():
    seen = set()
    for warning, state, future in warnings():
        ends = turn_ends(future)[: len(warning.movers)]
        assert [mover for mover, _ in ends] == list(warning.movers[: len(ends)])
        last = ends[-1][1]
        if last.outcome and last.outcome.reason is Reason.EMPTY_HAND:
            continue
        if warning.missing:
            enough = len(state.tiles) + warning.missing
            goes_on = any(len(after.tiles) >= enough for _, after in ends)
            assert (last.outcome is None) == goes_on
            assert len(ends) == len(warning.movers)
            seen.add(goes_on)
        elif len(ends[0][1].tiles) >= len(state.tiles):
            assert ends[0][1].turns_to_standstill == 6
            seen.add("grown")
    assert seen == {True, False, "grown"}


def test_every_standstill_is_warned_of_for_three_turns():
    ended = [match for match in games() if match.state.outcome.reason is Reason.STANDSTILL]
    assert ended
    for match in ended:
        rolls = [n for n, event in enumerate(match.events) if isinstance(event, Roll)]
        warned = [Standstill.coming(state) is not None for state in match.states[rolls[-4] : -1]]
        assert warned == [False] * (rolls[-3] - rolls[-4]) + [True] * (len(match.steps) - rolls[-3])


class Sketch(Canvas):
    """Keeps what is drawn, and where."""

    def __init__(self):
        self.art, self.told, self.seats = [], [], GUESTS

    def sprite(self, shapes, centre, size):
        assert COUNTDOWN.collidepoint(centre)
        self.art.append((shapes, *centre))

    def text(self, text, *_, **__):
        self.told.append(str(text))

    say = text

    def fill(self, *_):
        pass

    shadow = slab = fill

    def places(self, shapes):
        return [(x, y) for art, x, y in self.art if art == shapes]


def winner_if_it_stopped(state):
    """The rules' own verdict, on a last turn that changes nothing."""
    return replace(state, quiet_turns=5)._turn_passed().outcome.winner


def test_the_words_and_the_picture_give_the_figures_of_the_position():
    winners = set()
    for warning, state, _ in warnings():
        sketch = Sketch()
        warning.draw_countdown(sketch, COUNTDOWN, NAMES)
        if len(state.tiles) > state.highest_count:
            assert not sketch.told and "big enough" in str(warning.tell())
            assert not sketch.places(FLAG)
            continue
        turns, leader = sketch.told
        marks = {mark_art(player, COLOURS[player]): player for player in (1, 2)}
        [(finish, _)] = sketch.places(FLAG)
        queue = [marks[art] for art, x, _ in sketch.art if art in marks and x < finish]
        assert queue == list(warning.movers)
        assert turns.startswith(f"{len(queue)} turn")
        assert f"add {warning.missing} tile" in str(warning.tell())
        winner = winner_if_it_stopped(state)
        assert leader.endswith(f"{NAMES[winner - 1]} would win" if winner else "a draw")
        winners.add(winner)
    assert winners == {1, 2, None}


def open_where(robot, is_wanted, real_dice=False):
    match = next(
        match.branch(number)
        for match in games()
        for number, state in enumerate(match.states)
        if (warning := Standstill.coming(state)) and warning.missing and is_wanted(state)
    )
    match.setup = replace(match.setup, real_dice=real_dice)
    robot.app.services.play(match)
    robot.settle()


def test_it_stands_beside_the_danger_and_a_hint_and_hides_no_space(robot):
    open_where(robot, lambda state: state.captures_needed)
    assert "must capture" in robot.words and "soon the bigger hand wins" in robot.words
    robot.click("hint")
    assert "Try the" in robot.words and places_of(robot.app.page, FLAG)
    for space in robot.match.state.open_spaces:
        assert ISLAND.contains(robot.target(("space", space)).box)


def test_it_stays_while_a_real_die_is_tapped_in(robot):
    open_where(robot, lambda state: state.expects is Expects.ROLL, real_dice=True)
    assert "3 turns left" in robot.words
    assert places_of(robot.app.page, FLAG, SIDES[other(robot.match.state.mover)].tray)
