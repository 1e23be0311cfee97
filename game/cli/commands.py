"""The commands that need no window: the words that each takes, and what it does."""

import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from glob import glob
from pathlib import Path

from game.cli import reports
from game.cli.class_report import report_class
from game.cli.language_option import add_language_option, language_named
from game.cli.print_boards import print_boards
from game.cli.print_puzzles import print_puzzles
from game.engine.computer import RIVALS, Level
from game.games import GAMES
from game.language.languages import SOURCE
from game.paper.sheets import Layout
from game.rules.cards import Card
from game.rules.core import RuleError
from game.rules.grid import GRIDS
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.saves.settings import PAPERS


def run(command: str, given: Namespace) -> int:
    if command == "print":
        return print_puzzles(given) if given.puzzles else print_boards(given)
    if command == "report":
        paths = [Path(name) for word in given.paths for name in _expanded(word)]
        return report_class(paths, given.by, given.weeks, given.out, given.separator, given.force)
    report: reports.Report
    if command == "suggest":
        report = partial(reports.suggest, level=Level(given.level), seed=given.seed)
    elif command == "board":
        report = partial(reports.board, sums=SumKind(given.sums), card=given.card)
    elif command == "class-list":
        report = reports.class_list
    else:
        report = {"check": reports.check, "review": reports.review}[command]
    return reports.report_on([name for word in given.files for name in _expanded(word)], report)


def _expanded(word: str) -> list[str]:
    """Windows leaves it to each program to turn *.json into file names."""
    if sys.platform == "win32" and ("*" in word or "?" in word):
        return sorted(glob(word)) or [word]  # noqa: PTH207 (Path's takes no absolute pattern)
    return [word]


def _add_print_words(parser: ArgumentParser) -> None:
    add, kinds = parser.add_argument, ", ".join(SumKind)
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the file to write")
    add("--game", type=str.lower, choices=GAMES, help=f"default: {next(iter(GAMES))}")
    add("--board", type=Path, action="append", default=[], metavar="FILE", help="a typed board")
    add("--code", action="append", default=[], help="a board's code, such as 4821-7322")
    add("--shuffled", type=int, metavar="N", help="add N different shuffled boards")
    add("--table", type=str.lower, choices=TABLES, help="its numbers, sums and scoring")
    add("--card", type=_card, help="such as x7, +8 or 20-")
    add("--size", type=int, choices=GRIDS, help="of shuffled boards; default: the table's")
    add("--players", type=int, metavar="N", help="default: 2")
    add("--sums", type=_each, metavar="KIND[,...]", help=f"for all, or each in turn: {kinds}")
    add("--dice", type=_each, metavar="N[,...]", help="for all, or each in turn: 3, 4 or 5")
    add("--scoring", type=int, metavar="N", help="1, 2, or 3 for coins")
    lands = [land.value for land in RIVALS]
    add("--land", type=str.lower, choices=lands, help="with the map or rocks of this rival's land")
    add("--puzzles", type=_each, metavar="TIER[,...]", help="puzzles and answers: 1 to 8, or all")
    layouts = [layout.value for layout in Layout]
    add("--layout", type=str.lower, choices=layouts, help="a page has room for the sums")
    add("--large", dest="layout", action="store_const", const="large", help="large print")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    add_language_option(parser, f"default: {SOURCE.code}", SOURCE)
    add("--force", action="store_true", help="replace the file if it exists")
    # Short forms that worked before other words began with the same letter.
    add("--s", dest="shuffled", type=int, help=SUPPRESS)
    add("--c", dest="code", action="append", default=SUPPRESS, help=SUPPRESS)
    add("--p", dest="paper", type=str.lower, choices=PAPERS, default=SUPPRESS, help=SUPPRESS)
    add("--lan", dest="language", type=language_named, default=SUPPRESS, help=SUPPRESS)
    parser.epilog = (
        "With no board, code, table, card or size named, it writes the four published boards. "
        "Boards are two to a page, unless a game, table, card, size, code, land or rule is named."
    )


def _add_report_words(parser: ArgumentParser) -> None:
    add, sources = parser.add_argument, "a data folder, a record or an export"
    add("paths", nargs="*", metavar="PATH", help=f"{sources}; default: the game's own folder")
    tables = "a row for each week and skill, or a mark book with one for each player"
    add("--by", type=str.lower, choices=("week", "player"), default="week", help=tables)
    add("--weeks", type=_weeks, metavar="N", help="only the last N weeks; default: all")
    add("--out", type=Path, metavar="FILE.csv", help="the file to write; default: print the table")
    add("--separator", type=_separator, default=",", help='such as ";" or tab; default: ","')
    add("--force", action="store_true", help="replace the file if it exists")


def _weeks(word: str) -> int:
    if not (word.isdecimal() and len(word) <= 3 and int(word)):
        raise ArgumentTypeError("give a whole number from 1 to 999")
    return int(word)


def _separator(word: str) -> str:
    mark = "\t" if word.lower() in ("tab", r"\t") else word
    if len(mark) != 1 or mark.isalnum() or mark in '"-_\r\n':
        raise ArgumentTypeError('give one mark that no heading or date holds, such as ";"')
    return mark


def _card(word: str) -> Card:
    try:
        return Card.parse(word)
    except RuleError as error:
        raise ArgumentTypeError(str(error)) from None


def _each(values: str) -> list[int | str]:
    """The rules check them, and say what is wrong."""
    words = [word.strip() for word in values.lower().split(",")]
    return [int(word) if word.isdecimal() else word for word in words]


def add_words(parser: ArgumentParser, command: str) -> None:
    add = parser.add_argument
    if command == "print":
        _add_print_words(parser)
        return
    if command == "report":
        _add_report_words(parser)
        return
    if command == "suggest":
        levels = [level.value for level in Level]
        add("--level", type=str.lower, choices=levels, default="expert", help="default: expert")
        add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same move")
    if command == "board":
        kinds, meaning = [kind.value for kind in SumKind], "times allows numbers above 18"
        add("--sums", type=str.lower, choices=kinds, default="published", help=meaning)
        add("--card", type=_card, help="allows only the numbers of this card, such as x7")
    add("files", nargs="+", metavar="FILE", help="each gets one line of JSON")
