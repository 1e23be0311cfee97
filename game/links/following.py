"""From a link to play: who is here, and whether they have begun it already."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.match import Match
from game.engine.setup import Setup
from game.language.messages import msg
from game.links.parts import linked_by
from game.links.wrapping import unwrapped, wrapped
from game.people.chooser import seat_chooser, with_player
from game.play.kit import GameServices
from game.play.puzzle import Puzzle
from game.play.review import open_game
from game.play.scene import PlayScene
from game.players.profile import Profile
from game.puzzles.solving import PuzzleAttempt
from game.rules.claiming import ClaimingOptions, numbers_allowed
from game.rules.core import Options, Player
from game.saves.text_files import FileError
from game.scene.base import Scene
from game.scene.dialog import Answer, Dialog
from game.scene.working import refuse_if_working

ENOUGH_SQUARES = 0.6  # the share of a board that a child's own sums must be able to make


def follow_link(services: GameServices, fragment: str) -> None:
    """A game in play is saved already, and waits in Past games. A bad link changes nothing."""
    try:
        parts = unwrapped(fragment)
        linked = linked_by(parts, services.games)
        refuse_if_working(services)
        if services.has_unsaved_work:
            raise FileError(msg("Save or leave your board first."))
    except FileError as error:
        services.audio.play("refuse")
        services.stack.push(Dialog(services, msg("Cannot open this link"), error.message))
        return
    services.stack.go_home()
    way_in = _WayIn(services, wrapped(parts))
    if isinstance(linked, Puzzle):
        way_in.to_puzzle(linked)
    else:
        way_in.to_table(linked)


class _WayIn:
    """Its scenes keep the link for a reload. A game does not, since it is saved."""

    def __init__(self, services: GameServices, link: str) -> None:
        self._services, self._link = services, link

    def to_puzzle(self, puzzle: Puzzle[Any]) -> None:
        services = self._services
        with_player(services, lambda: self._open(PlayScene(PuzzleAttempt(services, puzzle))))
        self._services.stack.top.link = self._link  # which may be the question of who plays

    def to_table(self, setup: Setup) -> None:
        current, empty = self._services.player, setup.people
        if current and empty:  # a shared computer has none
            setup = self._seated(setup, empty.pop(0), current)
        self._ask_who_plays(setup, empty)

    def _ask_who_plays(self, setup: Setup, empty: Sequence[Player]) -> None:
        seated = [seat.player_id for seat in setup.seats]
        profiles = self._services.store.players.roster.profiles
        if not empty or all(profile.id in seated for profile in profiles):
            self._begin(setup)
            return
        player, *rest = empty

        def seat(child: Profile | None) -> None:
            self._ask_who_plays(self._seated(setup, player, child) if child else setup, rest)

        self._open(seat_chooser(self._services, setup, player, seat, seated))

    def _seated(self, setup: Setup, player: Player, child: Profile) -> Setup:
        kit = self._services.games[setup.options.game].kit
        return with_child(setup, player, child, kit.can_be_won)

    def _begin(self, setup: Setup) -> None:
        services, setup = self._services, replace(setup, keeps_board=setup.has_rounds)

        def is_this_game(match: Match) -> bool:
            both = (services.in_its_land(each, match.seed) for each in (_as_chosen(match), setup))
            return _alike(*both)

        begun = services.store.latest_unfinished(is_this_game)
        if not begun or not (begun.events or (begun.rounds and begun.rounds.winners)):
            if begun and begun.setup == services.in_its_land(setup, begun.seed):
                services.play(begun)
            else:
                services.play_anew(setup)
            return
        answers = (
            Answer("continue", msg("Continue"), partial(open_game, services, begun)),
            Answer("new game", msg("New game"), partial(services.play_anew, setup)),
        )
        text = msg("If you start a new game, the old one stays in Past games.")
        self._open(Dialog(services, msg("This game has been started"), text, answers))

    def _open(self, scene: Scene) -> None:
        scene.link = self._link
        self._services.stack.push(scene)


def _as_chosen(match: Match) -> Setup:
    """A later round has another starter, and perhaps a handicap."""
    return replace(match.setup, options=match.rounds.chosen) if match.rounds else match.setup


def _alike(one: Setup, other: Setup) -> bool:
    """The same players at the same table. Their help may have been changed in play."""
    seats = [[(seat.player_id, seat.level) for seat in each.seats] for each in (one, other)]
    tables = [(each.options, each.real_dice, each.one_game) for each in (one, other)]
    return seats[0] == seats[1] and tables[0] == tables[1]


def with_child(
    setup: Setup, player: Player, child: Profile, can_be_won: Callable[[Options], bool]
) -> Setup:
    """They bring their own help, and their own sums if the board can be played with those.

    A table's card holds for everyone.
    """
    seated, options, own = setup.with_seat(player, child.seat), setup.options, child.sums
    if not own or not isinstance(options, ClaimingOptions) or options.card:
        return seated
    sums = (*options.sums[: player - 1], own, *options.sums[player:])
    theirs, board = replace(options, sums=sums), options.board
    shown = [board[square] for square in options.squares]
    suits_board = (
        sum(number in own.numbers for number in shown) >= ENOUGH_SQUARES * len(shown)
        and numbers_allowed(sums).issuperset(board)
        and can_be_won(theirs)
    )
    return replace(seated, options=theirs) if suits_board else seated
