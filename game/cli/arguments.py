"""The words that the command line takes, and what each one starts."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__, loading
from game.cli.console import PROGRAM, complain, say
from game.cli.language_option import add_language_option
from game.language.languages import Language
from game.platform.storage import HOME_VARIABLE

BAD_USAGE = 2

COMMANDS = {
    "check": "replay each record and print where it stands",
    "suggest": "print the computer's next move for each record",
    "review": "print the after-game review of each record",
    "board": "read each typed board and print its rows",
    "class-list": "read each class list and print its table and its children",
    "print": "write boards, tiles or puzzles to a PDF file for printing",
    "report": "write each player's sums by week and skill, or a mark book, as CSV",
}


class _Parser(ArgumentParser):
    """Prints through `console`, as all else does."""

    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        complain(f"{message}\n{self.format_usage().rstrip()}")
        raise SystemExit(BAD_USAGE)


def run_command_line(
    words: Sequence[str], open_window: Callable[[Path | None, Path | None, Language | None], int]
) -> int:
    try:
        if words and words[0] in COMMANDS:
            return _run_command(words[0], words[1:])
        given = _window_parser().parse_args(words)
    except SystemExit as stop:  # after --help, or words that make no sense
        return BAD_USAGE if stop.code else 0
    if given.version:
        say(f"{PROGRAM} {__version__}")
        return 0
    return open_window(given.record, given.board, given.language)


def _run_command(command: str, words: Sequence[str]) -> int:
    with loading():
        from game.cli import commands

    parser = _Parser(prog=f"{PROGRAM} {command}", description=COMMANDS[command])
    commands.add_words(parser, command)
    # Options may stand between the files, but that way of parsing overlooks "--".
    parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
    return commands.run(command, parse(words))


def _window_parser() -> ArgumentParser:
    commands = "\n".join(f"  {name:<12}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog=PROGRAM,
        usage="%(prog)s [FILE | --board FILE] [--language CODE]\n"
        f"       %(prog)s {{{','.join(COMMANDS)}}} ...",
        description="A dice arcade: Territory, Terragon Takeover and Snake.\n"
        "With no words, the window opens on the menu.",
        epilog=f"commands (each has its own --help):\n{commands}\n\n"
        f"{HOME_VARIABLE} names another folder for settings, games and the log.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    opening = parser.add_mutually_exclusive_group()
    opening.add_argument("record", nargs="?", type=Path, metavar="FILE", help="open this record")
    opening.add_argument(
        "--board", type=Path, metavar="FILE", help="set up Territory with the board in this file"
    )
    add_language_option(parser, "default: the player's, or else the system's")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    return parser
