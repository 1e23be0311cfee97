"""Opening a file that was dropped on the window or named on the command line."""

from pathlib import Path

from game.language.messages import msg
from game.saves.bundles import is_bundle
from game.saves.text_files import FileError, decode, read_limited
from game.screens.base import Services
from game.screens.dialog import Dialog
from game.screens.players.importing import bring_in
from game.screens.working import refuse_if_working


def open_file(services: Services, path: Path) -> None:
    """Players from another computer, a record or a typed board, whichever it looks like."""
    try:
        if is_bundle(path):
            bring_in(services, path)
        else:
            refuse_if_working(services)
            (_open_record if _looks_like_record(path) else open_board)(services, path)
    except FileError as error:
        _refuse(services, path, error)


def open_board(services: Services, path: Path) -> None:
    try:
        if not any(scene.takes_file(path) for scene in reversed(services.stack.scenes)):
            any(game.kit.setup_with_file(services, path) for game in services.games.values())
    except FileError as error:
        _refuse(services, path, error)


def _refuse(services: Services, path: Path, error: FileError) -> None:
    services.sound("refuse")
    services.stack.push(Dialog(services, msg("Cannot open {file}", file=path.name), error.message))


def _open_record(services: Services, path: Path) -> None:
    if services.has_unsaved_work:
        _refuse(services, path, FileError(msg("It is a game. Save or leave your board first.")))
        return
    try:
        services.play(services.store.open_file(path))
    except FileError as error:
        _refuse(services, path, error)


def _looks_like_record(path: Path) -> bool:
    is_json = path.suffix.lower() == ".json"
    try:
        text = decode(read_limited(path)).lstrip()
    except FileError:
        return is_json
    if '"events"' in text or '"game"' in text:
        return True
    return (is_json or text.startswith("{")) and not ('"board"' in text or text.startswith("["))
