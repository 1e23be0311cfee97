"""The `report` command."""

import os
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from game.cli.console import complain, say_in_utf8
from game.cli.print_boards import write_file
from game.engine.tasks import finish
from game.games import GAMES
from game.grown_ups.report.counting import Counting
from game.grown_ups.report.csv_file import by_player, by_week, csv_file, csv_parts
from game.grown_ups.report.marks import Pupil, first_of_last
from game.language.messages import Text, msg
from game.platform.desktop.storage import DiskStorage
from game.players.progress import Progress
from game.players.roster import Roster
from game.saves.data_folder import DataFolder
from game.saves.games.in_play import SavedGames
from game.saves.games.index import Summaries
from game.saves.games.summary import Summary
from game.saves.text_files import FileError
from game.saves.transfer.bundles import Bundle, read_source
from game.saves.transfer.holdings import Holdings
from game.saves.transfer.shelf import NoRoomError


def report_class(
    paths: Sequence[Path], by: str, weeks: int | None, out: Path | None, separator: str, force: bool
) -> int:
    own = DiskStorage().path
    if not paths and os.path.lexists(own):
        paths = [own]
        _index_games(own)
    bundles, summaries, faults = [], list[str](), list[tuple[Path, Text]]()
    for path in paths:
        try:
            indexed = finish(Summaries(DataFolder(DiskStorage(path), GAMES)).by_name())
            bundles.append(bundle := finish(read_source(path, GAMES, summarised=indexed)))
            summaries += [*indexed.values(), *(copy.summary_text for copy in bundle.games)]
            faults += [(path / name, cause) for name, cause in bundle.faults]
        except (FileError, NoRoomError) as error:
            faults.append((path, error.message))
    first_day = first_of_last(weeks, date.today())
    pupils = (each.since(first_day) for each in _pupils_in(bundles, summaries))
    table = by_player(pupils) if by == "player" else by_week(pupils)
    parts = csv_parts(table, separator, "\r\n" if out else "\n")
    is_heard = out or say_in_utf8("".join(parts).removesuffix("\n"))
    if out:
        try:
            _refuse_a_source(out, paths)
            write_file(out, csv_file(parts), force)
        except FileError as error:
            faults.append((out, error.message))
    for path, cause in faults:
        complain(f"{path}: {cause}")
    return 0 if is_heard and not faults else 1


def _index_games(folder: Path) -> None:
    """As the report's screen does, so that no game costs its time twice."""
    saved = SavedGames(DataFolder(DiskStorage(folder), GAMES), GAMES, Roster)
    finish(Holdings(saved).visit(lambda _: None))


def _pupils_in(bundles: Sequence[Bundle], summaries: Sequence[str]) -> list[Pupil]:
    roster, progress = Roster(), defaultdict[str, Progress](Progress)
    for bundle in bundles:
        roster |= bundle.roster
    for bundle in bundles:
        for id, more in bundle.progress.items():
            if owner := roster.get(id):
                progress[owner.id] |= more
    counting = Counting(roster)
    finish(counting.gather(map(Summary.from_text, summaries), progress.__getitem__))
    return counting.pupils


def _refuse_a_source(out: Path, paths: Sequence[Path]) -> None:
    """Not even --force may write over a game. An earlier report in a data folder is no game."""
    if os.path.exists(out):  # noqa: PTH110 (Path's raises where it may not look)
        sources = {path.resolve() for path in paths}
        is_inside = out.resolve().parent in sources and out.suffix.lower() != ".csv"
        if is_inside or out.resolve() in sources:
            raise FileError(msg("This is one of the files to be read. Choose another name."))
