"""A setup in the making, and who sits in each of its seats."""

from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from game.art.players import shown_names
from game.engine.computer import Level
from game.engine.setup import Seat, Setup
from game.language.messages import Text
from game.people.chooser import seat_chooser
from game.play.kit import GameServices, GameSetup
from game.play.setup.rival_chooser import RivalChooser
from game.players.even_match import choice_figure, chosen_rival, person_and_rival
from game.players.profile import Profile
from game.rules.core import Options, Player
from game.ui.text_field import TextField

Choices = TypeVar("Choices", bound=Options)

LONGEST_NAME = 60
USUAL_RIVAL = Level.CAT  # where there is no suggestion


def usual_setup(services: GameServices, usual: Options, people: int) -> Setup:
    """The last one for so many people, or for a team of any size, or else the game's own."""
    count = people if usual.is_team else max(people, usual.player_counts[0])
    seats = tuple(Seat(level=None if n < people else USUAL_RIVAL) for n in range(count))
    sizes = (people, 1, 2) if usual.is_team else (people,)
    remembered = (services.store.last_setup(usual.game, size) for size in sizes)
    return next(filter(None, remembered), Setup(usual.with_players(count), seats))


def keep_choice_of_rival(services: GameServices, setup: Setup, rival: Level | None) -> None:
    """For one person alone. With no rival, or the suggested one, they follow the suggestion."""
    if seats := person_and_rival(setup):
        id, players = services.id_of(setup.seat(seats[0])), services.store.players
        chosen = None if rival is services.suggested_rival(setup) else rival
        progress, game = players.progress(id), setup.options.game
        if chosen is not chosen_rival(progress, game):
            players.raise_figure(id, *choice_figure(chosen, progress, game))


class Seating(GameSetup, Generic[Choices]):
    """It draws nothing: `SetupScene` does."""

    def __init__(self, services: GameServices, usual: Choices, people: int) -> None:
        super().__init__(services)
        self.setup = usual_setup(services, usual, people)
        self.name_field = TextField(services.platform, "name", "", LONGEST_NAME, self._leave_name)
        self._to_ask: list[Player] | None = None  # the seats whose player is still to be asked for
        self._has_chosen_rival = False

    def on_top(self) -> None:
        if self._to_ask is None:
            self._to_ask = self.seat_the_likely_players()
        if self._to_ask:
            self.choose_player(self._to_ask[0], may_move=False)

    def on_seated(self, player: Player, profile: Profile | None) -> None:
        """A player has sat down, or has left the seat to a guest or the computer."""

    # The setup so far

    @property
    def game(self) -> str:
        return self.setup.options.game

    @property
    def options(self) -> Choices:
        return cast(Choices, self.setup.options)

    def name(self, player: Player) -> Text:
        return shown_names(self.setup)[player - 1]

    def change(self, **options: Any) -> None:
        self.setup = replace(self.setup, options=replace(self.setup.options, **options))

    def reseat(self, player: Player, seat: Seat) -> None:
        self.setup = self.setup.with_seat(player, seat)

    def profile(self, player: Player) -> Profile | None:
        return self.store.players.roster.get(self.setup.seat(player).player_id)

    def add_player(self) -> None:
        self._set_seats((*self.setup.seats, Seat()))

    def remove_player(self, player: Player) -> None:
        self.change(first=None)
        self._set_seats((*self.setup.seats[: player - 1], *self.setup.seats[player:]))

    def _set_seats(self, seats: tuple[Seat, ...]) -> None:
        self.setup = replace(self.setup, options=self.options.with_players(len(seats)), seats=seats)

    # Who sits where

    def seat_the_likely_players(self) -> list[Player]:
        """Those of last time, with the current player among them. Gives the seats to ask about."""
        roster, current = self.store.players.roster, self.services.player
        if self.settings.shared:
            for player in reversed(self.setup.people[2:]):  # the next to come may be only a pair
                self.remove_player(player)
            for player in self.setup.people:
                self._seat(player, None, afresh=True)
            self._seat_the_likely_rival()
            return self.setup.people if roster.profiles else []
        people = self.setup.people
        likely = list(map(self.profile, people))
        if people and current not in (likely if current else likely[:1]):
            likely[0] = current
        for player, profile in zip(people, likely, strict=True):
            is_seated = profile in map(self.profile, range(1, player))
            self._seat(player, None if is_seated else profile)
        self._seat_the_likely_rival()
        return []

    def _seat(self, player: Player, profile: Profile | None, *, afresh: bool = False) -> None:
        """A guest who takes over from a guest keeps the name and the help, unless `afresh`."""
        seat = self.setup.seat(player)
        if profile or afresh or seat.player_id:
            self.reseat(player, profile.seat if profile else Seat())
            self.on_seated(player, profile)
            self.name_field.text = self.setup.seat(player).name

    def add_seat(self) -> None:
        self.add_player()
        if self.settings.shared and self.store.players.roster.profiles:
            self.choose_player(self.options.players, may_move=False)

    def choose_player(self, player: Player, *, may_move: bool = True) -> None:
        """Leaving the question unanswered asks no more of them."""
        rest, self._to_ask = (self._to_ask or [])[1:], []

        def seat(profile: Profile | None) -> None:
            # A player who sits elsewhere moves, and is not at the table twice.
            for other in self.options.seats:
                if profile and other != player and self.profile(other) == profile:
                    self._seat(other, None)
            self._seat(player, profile)
            self._seat_the_likely_rival()
            self._to_ask = rest
            if rest:
                self.on_top()

        seated = [] if may_move else [each.player_id for each in self.setup.seats]
        self.stack.push(seat_chooser(self.services, self.setup, player, seat, seated))

    def _seat_the_likely_rival(self) -> None:
        """The person's last choice. Failing that the suggestion, which must change no rule."""
        if not (seats := person_and_rival(self.setup)) or self._has_chosen_rival:
            return
        person, rival = map(self.setup.seat, seats)
        progress = self.store.players.progress(self.services.id_of(person))
        if chosen := chosen_rival(progress, self.game):
            self.reseat(seats[1], replace(rival, level=chosen))
        else:
            suggested = self.services.suggested_rival(self.setup)
            self.setup = self.setup.with_seat(seats[1], replace(rival, level=suggested))

    def choose_rival(self, player: Player) -> None:
        seat = self.setup.seat(player)

        def seat_rival(rival: Level) -> None:
            if not seat.is_computer:
                self._seat(player, None)
                self.name_field.text = ""
            self._has_chosen_rival = True
            self.reseat(player, Seat(seat.name if seat.is_computer else "", rival))
            keep_choice_of_rival(self.services, self.setup, rival)

        suggested = self.services.suggested_rival(
            self.setup.with_seat(player, Seat(level=USUAL_RIVAL))
        )
        self.stack.push(RivalChooser(self.services, seat.level, suggested, seat_rival))

    def _leave_name(self) -> None:
        self.stack.top.focus.id = None
