"""A game and a set task, played with no screen."""

import math

import pytest

from game.engine.computer import Hint, Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tasks import Tasks
from game.engine.turns import BEAT, THROW, Audience, Limit, SetTurn, Turns
from game.games import GAMES
from game.rules.core import Expects
from game.rules.territory import Pass, TerritoryOptions

OPTIONS = TerritoryOptions(first=1)
move = OPTIONS.parse_event


class Table(Audience):
    def __init__(self, level=Level.EASY, limit=None):
        self.tasks, self.refusals, self.stops = Tasks(), [], 0
        match = Match(Setup(OPTIONS, (Seat(), Seat(level=level))), seed=1)
        self.turns = Turns(
            match, GAMES["territory"].kit.computer, self.tasks, self.stop, limit=limit
        )
        self.turns.show_to(self)

    def stop(self):
        self.stops += 1

    def refuse(self, why):
        self.refusals.append(why)

    def wait(self):
        while self.tasks.busy:
            self.tasks.skip_pauses()
            self.tasks.work(math.inf)
        return [str(event) for event in self.turns.match.events]


def test_the_computer_answers_each_move_until_the_game_is_over():
    table = Table()
    turns = table.turns
    while not turns.state.outcome:
        assert (turns.person_must(Expects.ROLL), table.stops) == (True, 0)
        turns.roll()
        turns.play(Pass())
        table.wait()
    assert (turns.state.outcome.winner, table.stops) == (2, 1)


@pytest.mark.parametrize("seconds_a_slice", [0, 0.001, 0.1])
def test_the_computer_thinks_while_its_dice_tumble_and_plays_alike_at_any_speed(seconds_a_slice):
    patient, table = Table(Level.OWL), Table(Level.OWL)
    for each in (patient, table):
        each.turns.roll()
        each.turns.play(each.turns.state.legal_moves()[0])
    thought = 0.0
    while table.tasks.busy:
        thought += seconds_a_slice * table.tasks.computing
        table.tasks.tick(seconds_a_slice if table.tasks.computing else 0.01)
        table.tasks.work(until=0)
    assert table.wait() == patient.wait()
    slack = 0.03 + 5 * seconds_a_slice
    assert table.tasks.now == pytest.approx(BEAT + max(THROW, thought), abs=slack)


def test_undo_stops_the_computer_and_forgets_the_hint(hasty):
    table = Table()
    table.turns.roll()
    table.turns.ask_for_hint()
    rolled = table.wait()
    assert table.turns.hint.move in table.turns.state.legal_moves()
    table.turns.play(Pass())
    table.turns.undo()
    assert (table.wait(), table.turns.hint, table.turns.hints_given) == (rolled, None, 0)


def test_a_hint_may_come_from_another_search_which_may_find_none():
    def finding(hint):
        yield
        return hint

    table = Table()
    turns, hint = table.turns, Hint(Pass(), "")
    turns.roll()
    turns.ask_for_hint(lambda: finding(None))
    table.wait()
    assert (turns.hint, turns.hints_given) == (None, 0)
    turns.ask_for_hint(lambda: finding(hint))
    table.wait()
    assert (turns.hint, turns.hints_given) == (hint, 1)


def test_a_limit_stops_play_early_and_sets_the_computers_level(hasty):
    def three_rounds(table):
        for _ in range(3):
            table.turns.roll()
            table.turns.play(table.turns.state.legal_moves()[0])
            events = table.wait()
        return events

    limited = Table(Level.OWL, Limit(lambda match: len(match.steps) == 12, Level.CHICK))
    assert three_rounds(limited) == three_rounds(Table(Level.CHICK))
    assert limited.wait() != three_rounds(Table(Level.OWL))
    assert (limited.stops, limited.turns.person_must(Expects.ROLL)) == (1, False)


def test_a_task_sets_the_table_the_computers_turn_and_the_dice_and_takes_only_its_answer():
    table = Table()
    turns, answer = table.turns, move("claim a2")
    set_turn = SetTurn(
        new_table=("roll 1 1 1 1", "pass"),
        computer_first=("roll 6 6 1 1", "claim c1"),
        dice=(3, 4, 6, 6),
        accepts=lambda _, made: made == answer,
        correction="Not that one",
    )
    turns.start_set_turn(set_turn)
    assert table.wait()[2:] == ["roll 6 6 1 1", "claim c1"]
    turns.roll()
    assert turns.wanted_moves() == [answer]
    turns.play(Pass())
    assert (table.refusals, turns.has_done_set_turn) == (["Not that one"], False)
    turns.play(answer)
    assert table.wait()[4:] == ["roll 3 4 6 6", "claim a2"], "and the computer waits"
    assert turns.has_done_set_turn
