"""A grown-up gives a player games that were played as a guest, and takes them back."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.art.players import shortened
from game.engine.setup import Seat, labels_of
from game.engine.tasks import Script, Thinking
from game.language.dates import date_and_time, local_time
from game.language.messages import Message, Text, listed, msg, plural
from game.play.kit import GameServices
from game.players.profile import Profile
from game.players.roster import seat_key
from game.rules.core import Player
from game.scene.tick_list import Question, TickScene
from game.scene.working import WorkingScene
from game.ui.page import Action


class GuestSeat(NamedTuple):
    """One seat of a saved game, without the id of anybody who plays here."""

    key: str
    player: Player
    seats: tuple[Seat, ...]
    game: str
    began: str
    owner: Profile | None

    @property
    def seat(self) -> Seat:
        return self.seats[self.player - 1]


def give_games(
    services: GameServices,
    profile: Profile,
    is_likely: Callable[[GuestSeat], bool] | None = None,
    then: Action = lambda: None,
) -> None:
    """From all the games that are nobody's, or from the likely ones, which start ticked."""

    def ask(scene: WorkingScene) -> Script:
        free = [each for each in (yield from _guest_seats(services)) if not each.owner]
        likely = list(filter(is_likely, free)) if is_likely else []
        question = Question(
            msg("Which games are {name}’s?", name=shortened(profile.name)),
            msg("Only the ticked games will count for them. You can take them back under Players."),
            lambda count: plural("Give {count} game", "Give {count} games", count),
            msg("Cancel"),
        )
        if free:
            _show(services, question, likely or free, likely, profile.id, then)
        else:
            scene.end_with(question.title, msg("No game here was played as a guest."))

    services.stack.push(WorkingScene(services, msg("Looking…"), ask, can_stop=True))


def take_games_back(services: GameServices, profile: Profile) -> None:
    def ask(scene: WorkingScene) -> Script:
        seats = yield from _guest_seats(services)
        given = [each for each in seats if each.owner and each.owner.id == profile.id]
        question = Question(
            msg("Which games are not {name}’s?", name=shortened(profile.name)),
            msg("These were played as a guest. Those that you take back stay here, as nobody’s."),
            lambda count: plural("Take back {count} game", "Take back {count} games", count),
            msg("Cancel"),
        )
        if given:
            _show(services, question, given, [], None, lambda: None)
        else:
            scene.end_with(question.title, msg("No guest’s game counts for this player."))

    services.stack.push(WorkingScene(services, msg("Looking…"), ask, can_stop=True))


def _show(
    services: GameServices,
    question: Question,
    seats: list[GuestSeat],
    ticked: list[GuestSeat],
    new_owner: str | None,
    then: Action,
) -> None:
    def give(chosen: list[GuestSeat]) -> None:
        services.store.players.give((each.key for each in chosen), new_owner)

    describe = partial(_describe, services)
    services.stack.swap(TickScene(services, question, seats, ticked, describe, give, then))


def _guest_seats(services: GameServices) -> Thinking[list[GuestSeat]]:
    """The last played first. Copies of a game that parted ways are one."""
    roster, found = services.store.players.roster, dict[str, GuestSeat]()
    for game in (yield from services.store.past_games().read_summaries()):
        owners = roster.owners(game.key, game.seats)
        for player, (seat, owner) in enumerate(zip(game.seats, owners, strict=True), start=1):
            if not (seat.is_computer or seat.is_empty or roster.get(seat.player_id)):
                key = seat_key(game.key, player)
                found.setdefault(
                    key, GuestSeat(key, player, game.seats, game.game, game.began, owner)
                )
        yield
    return list(found.values())


def _describe(services: GameServices, guest: GuestSeat) -> tuple[Text, Text]:
    names = [
        name if isinstance(name, Message) else shortened(name) for name in labels_of(guest.seats)
    ]
    name = names.pop(guest.player - 1)
    date = date_and_time(local_time(datetime.fromisoformat(guest.began)))
    return (
        msg("{name}, with {others}", name=name, others=listed(names)) if names else name,
        msg("{game} · {date}", game=services.games[guest.game].title, date=date),
    )
