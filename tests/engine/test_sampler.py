"""The general player, on a race whose turns have several rolls and whose odds are known."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from game.engine import review_words, sampler
from game.engine.computer import Care, Level, final_chances
from game.engine.review import Review, Turn
from game.engine.sampler import SamplingComputer
from game.engine.tasks import finish
from game.rules.core import Event, Expects, Options, Outcome, Reason, Roll, State
from tests.levels import EVERY_CARE

MIND = SamplingComputer()
GOAL = 8


@dataclass(frozen=True)
class Say(Event):
    word: str


AGAIN, BANK, RESIGN = map(Say, ("again", "bank", "resign"))


@dataclass(frozen=True, kw_only=True)
class RaceOptions(Options):
    """Bank 8 points to win. A 1 loses the turn's points, with no move to make."""

    first: int = 1
    is_team: bool = False

    def opening(self):
        return Race(options=self, starter=1, turn=1, banked=(0,) * self.players)

    @classmethod
    def _parse_move(cls, verb, words):
        return Say(verb)


@dataclass(frozen=True, kw_only=True)
class Race(State):
    banked: tuple[int, ...]
    pot: int = 0
    dice_to_roll = 1

    def legal_moves(self):
        return (AGAIN, BANK, RESIGN) if self.dice else ()

    def summary(self):
        return {}

    def _rolled(self, dice):
        return self._passed() if dice == (1,) else replace(self, dice=dice, pot=self.pot + dice[0])

    def _moved(self, move):
        seats, is_team = self.options.seats, self.options.is_team
        if move == AGAIN:
            return replace(self, dice=())
        if move == RESIGN:
            return self._won_by([] if is_team else [seat for seat in seats if seat != self.turn])
        banked = tuple(n + self.pot * (seat == self.turn) for seat, n in enumerate(self.banked, 1))
        if max(banked) >= GOAL:
            return self._won_by(seats if is_team else [self.turn])
        return replace(self, banked=banked)._passed()

    def _passed(self):
        return replace(self, turn=self.options.seat_after(self.turn), dice=(), pot=0)

    def _won_by(self, seats):
        winner = seats[0] if len(seats) == 1 and not self.options.is_team else None
        return replace(self, turn=None, dice=(), outcome=Outcome(winner, Reason.PASSES, (*seats,)))


TABLES = [
    *(RaceOptions(players=count) for count in (1, 2, 3, 4)),
    RaceOptions(players=3, is_team=True),
]


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    monkeypatch.setitem(sampler.EVENTS, Care.SENSIBLE, 300)
    monkeypatch.setitem(sampler.EVENTS, Care.PLANNED, 400)
    monkeypatch.setitem(sampler.EVENTS, Care.UTMOST, 600)
    monkeypatch.setattr(sampler, "REVIEW_EVENTS", 600)


def about_to_roll(options, pot):
    return replace(options.opening(), pot=pot)


@pytest.mark.parametrize("level", EVERY_CARE)
@pytest.mark.parametrize("options", TABLES)
def test_every_level_takes_a_win(options, level):
    choice = finish(MIND.choose(about_to_roll(options, 5).apply(Roll((3,))), level, Random(0)))
    assert (choice.move, choice.chance) == (BANK, 1 if level is Level.EXPERT else None)


def test_a_hint_says_when_it_wins():
    early, late = (about_to_roll(TABLES[1], pot).apply(Roll((2,))) for pot in (0, 6))
    assert str(finish(MIND.hint(late, Random(0))).reason) == "It wins the game."
    hint = finish(MIND.hint(early, Random(0)))
    assert hint.move != RESIGN
    assert str(hint.reason) == "It is the best move that I can find."


def test_a_seed_repeats_a_choice_and_the_thinking_pauses_often():
    state = TABLES[3].opening().apply(Roll((2,)))
    choices = {finish(MIND.choose(state, Level.EXPERT, Random(3))) for _ in range(2)}
    assert len(choices) == 1
    assert len(list(MIND.choose(state, Level.EXPERT, Random(3)))) >= 600 / 4


def test_a_win_thrown_away_is_a_sure_mistake():
    verdict = finish(MIND.weigh(about_to_roll(TABLES[2], 5), Roll((3,)), [RESIGN], Random(0)))
    assert (verdict.best, verdict.played, verdict.better) == (1, (0, 0.5, 0.5), (BANK,))
    assert (verdict.noise, verdict.survivable) == (0, True)


def test_the_noise_covers_the_scatter_between_seeds():
    state = TABLES[1].opening()
    verdicts = [finish(MIND.weigh(state, Roll((4,)), [BANK], Random(seed))) for seed in range(8)]
    chances = [verdict.played[0] for verdict in verdicts]
    assert 0 < max(chances) - min(chances) < min(verdict.noise for verdict in verdicts) < 0.4


@pytest.mark.parametrize("options", TABLES)
def test_a_game_with_rolls_that_leave_no_move_is_reviewed_and_told(options):
    rng, events, states = Random(1), [Roll((1,))], [options.opening()]
    while not (state := states[-1].apply(events[-1])).outcome:
        states.append(state)
        rolls = state.expects is Expects.ROLL
        events.append(
            Roll((rng.randint(1, 6),))
            if rolls
            else finish(MIND.choose(state, Level.EASY, rng)).move
        )
    review, names = Review([*states, state], events, MIND), ["Mia", "Sam", "Zoë", "Dad"]
    finish(review.run())
    assert str(review_words.move_line(review.turns[0], "Mia")) == "Mia had no move to make."
    assert (review.turns[0].player, review.turns[0].loss) == (1, 0)
    assert review.turns[-1].chances == final_chances(state)
    for turn in review.turns:
        if options.is_team:
            assert set(turn.chances) == {turn.chance}
        elif options.players > 1:
            assert sum(turn.chances) == pytest.approx(1)
    assert str(review_words.turning_point_line(review, names)).startswith("Turning point: ")


def race_told(options, ending, *figures):
    """Each seat in turn banks a 2, with these (luck, loss, chances). Then comes the ending."""
    events, states = [Roll((2,)), BANK] * len(figures) + ending, [options.opening()]
    for event in events:
        states.append(states[-1].apply(event))
    review = Review(states, events, MIND)
    for n, (luck, loss, chances) in enumerate(figures):
        turn = Turn(n + 1, 2 * n, 2 * n + 2, chances, luck, loss, (), loss > 0.1, False, False)
        review.turns.append(turn)
    return review


WINS, GIVES_UP = [Roll((6,)), AGAIN, Roll((6,)), BANK], [Roll((6,)), RESIGN]


def test_among_three_the_story_follows_the_winner():
    figures = (0.07, 0, (0.4, 0.3, 0.3)), (0.3, 0, (0.4, 0.6, 0)), (0, 0, (0.6, 0.4, 0))
    review, names = race_told(TABLES[2], WINS, *figures), ["Mia", "Sam", "Zoë"]
    assert str(review_words.turning_point_line(review, names)) == "Turning point: Zoë rolled 2."
    unfinished = race_told(TABLES[2], [], *figures)
    assert review_words.turning_point(unfinished).player == 2


@pytest.mark.parametrize(
    ("ending", "luck", "loss", "turned_by"),
    [
        (WINS, 0.2, 0, 2),
        (WINS, -0.3, 0, 1),
        (WINS, 0, 0, 1),
        (GIVES_UP, 0, 0.3, 2),
        (GIVES_UP, -0.3, 0, 2),
        (GIVES_UP, 0.1, 0, 1),
        ([], 0.1, 0, 2),
    ],
)
def test_a_team_has_one_story(ending, luck, loss, turned_by):
    figures = (0.02, 0, (0.5,) * 3), (luck, loss, (0.5 + luck - loss,) * 3)
    review = race_told(TABLES[-1], ending, *figures)
    assert review_words.turning_point(review).player == turned_by
