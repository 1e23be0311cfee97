"""Opening a file that was dropped on the window or named on the command line."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.match import Match
from game.engine.setup import Seat
from game.grown_ups.importing import bring_in
from game.language.messages import msg
from game.people.chooser import seat_chooser
from game.play.kit import GameServices
from game.play.review import open_game
from game.players.profile import Profile
from game.rules.core import Player
from game.saves.json_fields import json_text
from game.saves.records import SETUP_ENDING
from game.saves.text_files import FileError, read_limited
from game.saves.transfer.bundles import is_bundle
from game.scene.dialog import Dialog
from game.scene.working import refuse_if_working


def open_file(services: GameServices, path: Path) -> None:
    """Players from another computer, a record or a typed board, whichever it looks like."""
    if services.stack.top.takes_folder(path):
        return
    try:
        if is_bundle(path):
            bring_in(services, path)
        else:
            refuse_if_working(services)
            (_open_record if _looks_like_record(path) else open_board)(services, path)
    except FileError as error:
        _refuse(services, path, error)


def open_board(services: GameServices, path: Path) -> None:
    try:
        if not any(scene.takes_file(path) for scene in reversed(services.stack.scenes)):
            any(game.kit.setup_with_file(services, path) for game in services.games.values())
    except FileError as error:
        _refuse(services, path, error)


def _refuse(services: GameServices, path: Path, error: FileError) -> None:
    services.audio.play("refuse")
    services.stack.push(Dialog(services, msg("Cannot open {file}", file=path.name), error.message))


def _open_record(services: GameServices, path: Path) -> None:
    if services.has_unsaved_work:
        _refuse(services, path, FileError(msg("It is a game. Save or leave your board first.")))
        return
    try:
        match = services.store.open_file(path)
    except FileError as error:
        _refuse(services, path, error)
        return
    match = _in_its_land(services, match)
    if path.suffix == SETUP_ENDING and not match.events and services.store.players.roster.profiles:
        _ask_who_plays(services, match, match.setup.people)
    else:
        open_game(services, match)


def _in_its_land(services: GameServices, match: Match) -> Match:
    """A setup that asks for lands is saved with none. One with a map of its own keeps that."""
    setup, there = match.setup, services.in_its_land(match.setup, match.seed)
    if match.steps or there == setup or services.without_land(setup.options) != setup.options:
        return match
    placed = Match(there, match.seed, match.started)
    placed.rounds = match.rounds
    return placed


def _ask_who_plays(services: GameServices, match: Match, empty: Sequence[Player]) -> None:
    """A setup that was handed out is played by whoever is here, with its own rules."""
    if not empty:
        services.play(match)
        return
    player, *rest = empty
    setup = match.setup

    def seat(profile: Profile | None) -> None:
        guest = Seat(sum_help=setup.seat(player).sum_help)
        match.setup = setup.with_seat(player, profile.seat if profile else guest)
        _ask_who_plays(services, match, rest)

    seated = [setup.seat(other).player_id for other in range(1, player)]
    services.stack.push(seat_chooser(services, setup, player, seat, seated))


def _looks_like_record(path: Path) -> bool:
    is_json = path.suffix.lower() == ".json"
    try:
        text = json_text(read_limited(path)).lstrip()
    except FileError:
        return is_json
    if '"events"' in text or '"game"' in text:
        return True
    return (is_json or text.startswith("{")) and not ('"board"' in text or text.startswith("["))
