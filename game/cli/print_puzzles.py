"""The `print` command, with `--puzzles`."""

from argparse import Namespace

from game.cli.console import complain, say
from game.cli.print_boards import BOARD_WORDS, words_used, write_file
from game.engine.tasks import finish
from game.games import GAMES
from game.language.messages import alternatives, listed, msg, plural
from game.paper import Pdf, write_pdf
from game.paper.page import Paper
from game.paper.sheets import Layout
from game.printing.puzzle_pages import LAYOUTS, puzzle_pages, title_of
from game.rules.core import described
from game.rules.tables import TABLES
from game.saves.text_files import FileError


def print_puzzles(given: Namespace) -> int:
    try:
        pdf, count = _pdf(given)
    except FileError as error:
        complain(str(error))
        return 1
    try:
        write_file(given.out, pdf.data, given.force)
    except FileError as error:
        complain(f"{given.out}: {error}")
        return 1
    wrote = plural("Wrote {count} puzzle to {file}", "Wrote {count} puzzles to {file}", count)
    say(str(wrote.filled(file=given.out)))
    return 0


def _pdf(given: Namespace) -> tuple[Pdf, int]:
    game, table = GAMES[given.game or next(iter(GAMES))], TABLES[given.table or "classic"]
    book, layout = game.kit.puzzles, Layout(given.layout or Layout.PAGE)
    if book is None:
        raise FileError(msg("{game} has no puzzles.", game=game.title))
    barred = [
        word
        for word in (*BOARD_WORDS, "players", "land")
        if word != "table" or not book.follows_table
    ]
    if idle := words_used(given, tuple(barred)):
        raise FileError(msg("These puzzles have no use for {words}.", words=listed(idle)))
    if layout not in LAYOUTS:
        choices = alternatives([each.value for each in LAYOUTS])
        raise FileError(msg("Puzzles take the layout {layouts}.", layouts=choices))
    known = book.tiers(table)
    tiers = known if given.puzzles == ["all"] else list(dict.fromkeys(given.puzzles))
    for tier in tiers:
        if tier not in known:
            complaint = msg("The tier of these puzzles must be {tiers}, not {value}.")
            choices = alternatives([*map(str, known), '"all"'])
            raise FileError(complaint.filled(tiers=choices, value=described(tier)))
    title = title_of(book, game.title, table)
    pages = puzzle_pages(book, title, table, tiers, layout, Paper(given.paper, given.language))
    pdf = finish(write_pdf(title, given.language, pages))
    return pdf, sum(len(book.puzzles(table, t)) for t in tiers)
