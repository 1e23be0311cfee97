"""The `print` command."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from game.boards.typed import read_board
from game.cli.console import complain, say
from game.engine.computer import Level
from game.engine.tasks import finish
from game.games import GAMES
from game.language.messages import alternatives, listed, msg, plural
from game.paper import Pdf
from game.paper.page import Paper
from game.paper.sheets import Layout, Sheet
from game.platform.desktop.storage import write_atomically
from game.play.kit import Game
from game.printing.board_choice import (
    BoardSheet,
    at_table,
    published_sheets,
    sheet_of,
    shuffled_sheets,
)
from game.rules.claiming import ClaimingOptions
from game.rules.core import RuleError
from game.rules.tables import CARD_TABLE, TABLES, Table
from game.saves.text_files import FileError
from game.sums.board_codes import board_for, table_for

_TABLE_WORDS = ("code", "table", "card", "size", "sums", "dice", "scoring")
BOARD_WORDS = ("board", "shuffled", *_TABLE_WORDS)
WHOLE_PAGE_WORDS = ("game", "players", *_TABLE_WORDS, "land")


class _Faults(list[str]):
    @contextmanager
    def noted(self, source: object = None) -> Iterator[None]:
        try:
            yield
        except (FileError, RuleError) as error:
            self.append(f"{source}: {error}" if source else str(error))


def print_boards(given: Namespace) -> int:
    """Write all of the boards, or else nothing."""
    game, faults = GAMES[given.game or next(iter(GAMES))], _Faults()
    with faults.noted():
        sheets = _sheets(game, given, faults)
        if given.land:
            sheets = [_in_land(game, sheet, Level(given.land)) for sheet in sheets]
        if not faults:
            pdf = _pdf(game, sheets, given)
            with faults.noted(given.out):
                write_file(given.out, pdf.data, given.force)
                if pdf.warning:
                    complain(str(pdf.warning))
                _report(game, sheets, given.out)
    for fault in faults:
        complain(fault)
    return 1 if faults else 0


def _sheets(game: Game, given: Namespace, faults: _Faults) -> list[Sheet[Any]]:
    usual = game.options()
    if given.players not in (None, usual.players):
        usual = usual.from_json({"players": given.players})
    if isinstance(usual, ClaimingOptions):
        return _board_sheets(usual, given, faults)
    if words := words_used(given, BOARD_WORDS):
        complaint = msg("{game} has no board, so leave out {words}.")
        raise FileError(complaint.filled(game=game.title, words=listed(words)))
    return [Sheet(game.title, usual)]


def _in_land(game: Game, sheet: Sheet[Any], land: Level) -> Sheet[Any]:
    options = game.kit.in_land(sheet.options, land)
    if options == sheet.options and land is not Level.CHICK:
        complaint = msg("{game} is the same in every land, so leave out --land.")
        raise FileError(complaint.filled(game=game.title))
    return sheet._replace(options=options)


def _board_sheets(usual: ClaimingOptions, given: Namespace, faults: _Faults) -> list[BoardSheet]:
    table = TABLES.get(given.table, CARD_TABLE if given.card else TABLES["classic"])
    count = given.shuffled
    options, sheets = _options(usual, table, given), []
    for path in given.board:
        with faults.noted(path):
            typed = read_board(path, options.sums, options.card)
            sheets.append(Sheet(typed.title or path.stem, replace(options, board=typed.board)))
    for code in given.code:
        with faults.noted(code):
            sheets.append(
                sheet_of(_options(usual, table_for(code), given).with_board(board_for(code)))
            )
    if count is None and (given.board or given.code):
        if idle := words_used(given, ("size",) if given.board else ("table", "size")):
            complaint = msg("Only shuffled boards can use {words}. Add --shuffled N.")
            raise FileError(complaint.filled(words=listed(idle)))
    elif count is not None or given.table or given.card or given.size:
        sheets += shuffled_sheets(
            options, table, given.size, 1 if count is None else count, Random()
        )
    else:
        sheets = published_sheets(options)
    for sheet in sheets:
        sheet.options.check()
    return sheets


def _options(usual: ClaimingOptions, table: Table, given: Namespace) -> ClaimingOptions:
    """The table's rules, but for those that were named. One value stands for every player."""
    if given.card and table is not CARD_TABLE:
        complaint = msg("A card goes only with the boards of “{wanted}”, not of “{table}”.")
        raise FileError(complaint.filled(wanted=CARD_TABLE.title, table=table.title))
    named = {} if given.scoring is None else {"scoring": given.scoring}
    for name in ("sums", "dice"):
        if values := getattr(given, name):
            named[name] = values * usual.players if len(values) == 1 else values
    return usual.from_json(at_table(usual, table, given.card).to_json() | named)


def words_used(given: Namespace, names: tuple[str, ...]) -> list[str]:
    return [f"--{name}" for name in names if getattr(given, name) not in (None, [])]


def _pdf(game: Game, sheets: list[Sheet[Any]], given: Namespace) -> Pdf:
    printer = game.kit.printing
    if printer is None:
        raise FileError(msg("{game} has nothing to print.", game=game.title))
    layout = Layout(given.layout or ("page" if words_used(given, WHOLE_PAGE_WORDS) else "halves"))
    for sheet in sheets:
        if layout not in (suited := printer.layouts(sheet.options)):
            complaint = msg("This game does not fit on half a page. Choose the layout {layouts}.")
            raise FileError(complaint.filled(layouts=alternatives([each.value for each in suited])))
    return finish(printer.pdf(sheets, layout, Paper(given.paper, given.language)))


def _report(game: Game, sheets: list[Sheet[Any]], out: Path) -> None:
    if not issubclass(game.options, ClaimingOptions):
        say(str(msg("Wrote {game} to {file}", game=game.title, file=out)))
        return
    every = (sheet.options for sheet in sheets)
    if numbers := {each.board[square] for each in every for square in each.unmakeable}:
        warning = msg("With these sums, no player can make {numbers}.")
        complain(str(warning.filled(numbers=alternatives([str(n) for n in sorted(numbers)]))))
    wrote = plural("Wrote {count} board to {file}", "Wrote {count} boards to {file}", len(sheets))
    say(str(wrote.filled(file=out)))


def write_file(out: Path, data: bytes, force: bool) -> None:
    try:
        if out.exists() and not out.is_file():
            raise FileError(msg("This is a folder or a device, not a file."))
        if os.path.lexists(out) and not force:
            raise FileError(msg("This file already exists. Choose another name, or add --force."))
        write_atomically(out, data, patience_seconds=3)
    except FileNotFoundError:
        raise FileError(msg("The folder for this file does not exist.")) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise FileError(msg("The file cannot be written: {cause}.", cause=cause)) from None
