"""The choice in one turn: which moves are sound, and which of those wins most quick games."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.engine.computer import Choice, Verdict
from game.engine.tasks import Thinking
from game.games.snake.computer.routes import Routes
from game.rules.core import Event
from game.rules.snake import Snake
from game.sums.computer.masks import mask_of
from game.sums.computer.odds import Odds, odds_by_seat
from game.sums.computer.trials import Luck, Result, Trials

CLAIMS_TRIED = 6
BLOCKS_TRIED = 4
GAMES = 1200  # for one move
PLANNED_GAMES = 150
REVIEW_GAMES = 200  # for each chance
TURN_COST = 0.01  # in chance to win: among equal chances, the quicker win is the safer
PLACE_COST = 0.005  # and for each place down the list of plain moves
NOISE = 0.16  # see "The review" in docs/developers/opponents.md


class Planner:
    def __init__(self, state: Snake, odds: list[Odds], rng: Random) -> None:
        self._state, self._odds, self._rng = state, odds, rng
        # Where each move leads. None stands for no move at all: the position before the roll.
        self._after: dict[Event | None, Snake] = {None: replace(state, dice=())}
        self._routes: dict[Event | None, Routes] = {None: Routes(state, odds)}

    def sound_moves(self) -> Thinking[list[Event]]:
        """The plain ways to play, the best first. They spoil nothing, unless every move does."""
        state, routes = self._state, self._routes[None]
        claims: list[Event] = list(
            map(state.options.claim, routes.claims(mask_of(state.claimable)))
        )
        blocks = list(map(state.options.block, routes.blocks()))
        strays = [move for move in state.legal_moves() if move not in (*claims, *blocks)]
        harm = {}
        for move in (*claims, *blocks, *strays):
            harm[move] = self._harm(move), move in strays
            yield
        least = min(harm.values())
        claims = [move for move in (*claims, *strays) if harm[move] == least]
        blocks = [move for move in blocks if harm[move] == least]
        # A block that lengthens the way is a last resort.
        blocks.sort(key=lambda move: self._routes[move].to_go > routes.to_go + 1e-9)
        return [*claims[:CLAIMS_TRIED], *blocks[:BLOCKS_TRIED]]

    def tried_choice(self, games: int) -> Thinking[Choice]:
        trials = Trials[Event](self._play, self._rng)
        move = yield from trials.winner(_leaning((yield from self.sound_moves())), games)
        return Choice(move, trials.chances(move)[0])

    def verdict(self, played: Sequence[Event]) -> Thinking[Verdict]:
        moves = yield from self.sound_moves()
        better = yield from Trials[Event](self._play, self._rng).winner(
            _leaning(moves), REVIEW_GAMES
        )
        made, obvious = played[0] if played else better, moves[0]
        # The games that picked the better move flatter it, so it is played afresh.
        trials = Trials(self._play, self._rng)
        yield from trials.run([None, better, made, obvious], REVIEW_GAMES)
        better = max(made, better, key=lambda move: (trials.chances(move), -self._harm(move)))
        return Verdict(
            before=trials.chances(None)[0],
            best=trials.chances(better)[0],
            played=trials.chances(made),
            noise=NOISE,
            better=(better,),
            obvious=trials.chances(obvious)[0],
            survivable=bool(self._state.loss_from(made) and not self._state.loss_from(better)),
        )

    def _harm(self, move: Event) -> int:
        """0 for a win, 1 if the game goes on, 2 if it can no longer be won, and 3 for a loss."""
        if move not in self._after:
            self._after[move] = self._state.apply(move)
            self._routes[move] = Routes(self._after[move], self._odds)
        if outcome := self._after[move].outcome:
            return 0 if outcome.winners else 3
        return 2 if self._routes[move].is_hopeless else 1

    def _play(self, move: Event | None, luck: Luck) -> Result:
        outcome, turns = self._after[move].outcome, 0
        if not outcome and not self._routes[move].is_hopeless:
            turns = self._routes[move].play_on(luck)
        won = float(bool(outcome.winners if outcome else turns))
        return Result(won - TURN_COST * turns, (won,) * self._state.options.players)


def _leaning(moves: Sequence[Event]) -> dict[Event, float]:
    return {move: -PLACE_COST * place for place, move in enumerate(moves)}


def planner_for(state: Snake, rng: Random) -> Thinking[Planner]:
    return Planner(state, (yield from odds_by_seat(state.options)), rng)
