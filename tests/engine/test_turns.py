"""A game and a set task, played with no screen."""

import math

from game.engine.match import Match
from game.engine.mind import Level
from game.engine.setup import Seat, Setup
from game.engine.tasks import Tasks
from game.engine.turns import Audience, Task, Turns
from game.games import GAMES
from game.rules.core import Expects
from game.rules.territory import Pass, TerritoryOptions

OPTIONS = TerritoryOptions(first=1)
move = OPTIONS.parse_event


class Table(Audience):
    def __init__(self):
        self.tasks, self.refusals, self.stops = Tasks(), [], 0
        match = Match(Setup(OPTIONS, (Seat(), Seat(level=Level.EASY))), seed=1)
        self.turns = Turns(match, GAMES["territory"].kit.mind, self.tasks, self.stop)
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


def test_undo_stops_the_computer_and_forgets_the_hint(hasty):
    table = Table()
    table.turns.roll()
    table.turns.ask_for_hint()
    rolled = table.wait()
    assert table.turns.hint.move in table.turns.state.legal_moves()
    table.turns.play(Pass())
    table.turns.undo()
    assert (table.wait(), table.turns.hint, table.turns.hints_given) == (rolled, None, 0)


def test_a_task_sets_the_table_the_computers_turn_and_the_dice_and_takes_only_its_answer():
    table = Table()
    turns, answer = table.turns, move("claim a2")
    task = Task(
        new_table=("roll 1 1 1 1", "pass"),
        computer_first=("roll 6 6 1 1", "claim c1"),
        dice=(3, 4, 6, 6),
        accepts=lambda _, made: made == answer,
        correction="Not that one",
    )
    turns.set_task(task)
    assert table.wait()[2:] == ["roll 6 6 1 1", "claim c1"]
    turns.roll()
    assert turns.wanted_moves() == [answer]
    turns.play(Pass())
    assert (table.refusals, turns.has_done_task) == (["Not that one"], False)
    turns.play(answer)
    assert table.wait()[4:] == ["roll 3 4 6 6", "claim a2"], "and the computer waits"
    assert turns.has_done_task
