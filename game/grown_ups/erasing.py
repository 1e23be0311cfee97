"""Removing one player, or erasing all: what will go, what else may, and what stays."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.art.players import shortened
from game.engine.tasks import Script, Thinking
from game.grown_ups.transfer_words import some_of
from game.language.messages import Text, msg, plural, sentences
from game.play.kit import GameServices
from game.players.profile import Profile, name_key
from game.saves.own_files import files_with_names
from game.saves.removal import Stake
from game.saves.text_files import FileError
from game.saves.transfer.exchange_folder import ExchangeFolder
from game.scene.base import Services
from game.scene.dialog import Answer, Dialog
from game.scene.tick_list import Question, TickScene
from game.scene.working import WorkingScene


class Leftover(NamedTuple):
    """Something that the game made, and does not erase unasked."""

    name: str
    about: Text
    erase: Callable[[], object]  # raises OSError, or gives False, if it fails
    is_likely: bool = True


def ask_to_remove(services: GameServices, profile: Profile) -> None:
    """From the player's own screen, which closes if they go."""
    store = services.store

    def count(scene: WorkingScene) -> Script:
        stake = yield from store.stake_of(profile.id)
        progress = store.players.progress(profile.id)
        going = msg(
            "These go for good: {stars}, {sums} and {games}.",
            stars=plural("{count} star", "{count} stars", progress.stars),
            sums=plural("{count:,} practice sum", "{count:,} practice sums", progress.sums),
            games=plural("{count:,} game", "{count:,} games", stake.alone),
        )
        shared = plural(
            "{count:,} game with another person stays, without their name or sums.",
            "{count:,} games with other people stay, without their name or sums.",
            stake.shared,
        )
        answers = (
            Answer("keep", msg("Keep them")),
            Answer("confirm", msg("Remove"), partial(start, stake), destroys=True),
        )
        title = msg("Remove {name}?", name=shortened(profile.name))
        scene.end_with(title, sentences(going, shared if stake.shared else ""), answers)

    def start(stake: Stake) -> None:
        services.stack.swap(WorkingScene(services, msg("Removing…"), partial(remove, stake)))

    def remove(stake: Stake, scene: WorkingScene) -> Script:
        services.last_played = None
        roster = store.players.roster
        ids, names = roster.ids_of(profile.id), roster.names_of(profile.id)
        if not (yield from store.remove_player(profile.id)):
            cause = msg(
                "A file that may hold their name is in use, cannot be saved, or is from a newer "
                "version of the game. Try again later."
            )
            scene.end_with(msg("Not all removed"), cause)
            return
        typed = plural(
            "{count:,} guest’s game under that name stays in Past games.",
            "{count:,} guests’ games under that name stay in Past games.",
            stake.namesakes,
        )
        told = sentences(msg("The player is gone."), typed if stake.namesakes else "")
        leftovers = yield from _leftovers(services, ids, names)
        _offer(scene, [each for each in leftovers if each.is_likely], msg("Removed"), told)

    services.stack.push(WorkingScene(services, msg("Counting…"), count, can_stop=True))


def ask_to_erase_all(services: GameServices) -> None:
    def erase(scene: WorkingScene) -> Script:
        services.last_played = None
        roster = services.store.players.roster
        names = {name for each in roster.profiles for name in roster.names_of(each.id)}
        if (yield from services.store.erase_games_and_names()):
            leftovers = yield from _leftovers(services, None, names)
            _offer(scene, leftovers, msg("Erased"), msg("All games and players are erased."))
        else:
            scene.end_with(msg("Not all erased"), msg("Some files could not be erased."))

    start = partial(services.stack.push, WorkingScene(services, msg("Erasing…"), erase))
    answers = (
        Answer("keep", msg("Keep them")),
        Answer("confirm", msg("Erase everything"), start, destroys=True),
    )
    text = msg(
        "Every saved game, the bin, and every player with their stars and sums will be gone "
        "for good."
    )
    services.stack.push(Dialog(services, msg("Erase all games and players?"), text, answers))


def _leftovers(
    services: GameServices, ids: Collection[str] | None, names: Collection[str]
) -> Thinking[list[Leftover]]:
    store, found = services.store, []
    for path in files_with_names(services.platform.outbox, _files_exchanged(services) or [], ids):
        if path:
            found.append(Leftover(path.name, str(path.parent)[-60:], path.unlink))
        yield
    for name in store.stray_files():
        about = msg("A damaged file, or the stars of nobody who plays here")
        found.append(Leftover(name, about, partial(store.erase_file, name)))
    words = {word for name in names for word in _words_in(name)}
    for name in store.boards:
        is_named = not words.isdisjoint(_words_in(name))
        found.append(
            Leftover(name, msg("A saved board"), partial(store.delete_board, name), is_named)
        )
    return found


def _files_exchanged(services: Services) -> list[Path] | None:
    """The files in the exchange folder, or None if there is one that cannot be reached."""
    path = services.store.settings.exchange_folder
    try:
        return ExchangeFolder(Path(path), ()).files if path else []
    except FileError:
        return None


def _words_in(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", name_key(name)))


def _offer(scene: WorkingScene, leftovers: list[Leftover], title: Text, told: Text) -> None:
    services, staying = scene.services, list(leftovers)

    def erase(chosen: list[Leftover]) -> None:
        for each in chosen:
            with suppress(OSError):
                if each.erase() is not False:
                    staying.remove(each)

    def tell() -> None:
        names = [each.name for each in staying]
        stay = msg("Still here: {files}.", files=some_of(names)) if names else ""
        if _files_exchanged(services) is None:
            away = msg("Exports in {folder} may hold names, and it is not there now.")
            stay = sentences(stay, away.filled(folder=services.store.settings.exchange_folder))
        elsewhere = msg("The game cannot reach what you downloaded, moved, sent or printed.")
        services.stack.push(Dialog(services, title, sentences(told, stay, elsewhere)))

    services.stack.pop()
    if not leftovers:
        tell()
        return
    question = Question(
        msg("Erase these too?"),
        msg("The game made them, and they may hold a name. An export may be your only backup."),
        lambda count: plural("Erase {count} thing", "Erase {count} things", count),
        msg("Keep them"),
        destroys=True,
    )
    likely = [each for each in leftovers if each.is_likely]
    services.stack.push(TickScene(services, question, leftovers, likely, _describe, erase, tell))


def _describe(leftover: Leftover) -> tuple[Text, Text]:
    return leftover.name, leftover.about
