"""The class at a glance: a row for each child, and a column for each skill."""

from collections.abc import Callable
from functools import partial

from game.art.faces import look_art
from game.grown_ups.report.marks import Marks, Pupil, Verdict
from game.grown_ups.report.words import FORMS, SKILLS, score, tell_marks, was_unmeasured
from game.language.messages import Text, msg, plural, series
from game.rules.sums import Skill
from game.ui.colours import BUTTON, INK, PAPER, SOFT, TABLE
from game.ui.geometry import BUTTON_RADIUS, Box, around, columns
from game.ui.icons import icon
from game.ui.page import Guard, Page, Target
from game.ui.widgets import option, standalone

NAME_WIDTH, GAP = 212, 8
COLOURS = {Verdict.WEAK: "#ff9c7a", Verdict.LEARNING: "#ffe08a", Verdict.SECURE: "#8fe0d6"}
UNJUDGED = "#494f96"


def draw_headings(
    page: Page, row: Box, order: Skill | None, reorder: Callable[[Skill | None], object]
) -> None:
    name, cells = _split(row)
    by_name = partial(reorder, None)
    option(page, name, ("order", None), msg("By name"), by_name, chosen=order is None)
    for skill, cell in zip(Skill, cells, strict=True):
        action, about = partial(reorder, skill), msg("Weakest first")
        option(
            page, cell, ("order", skill), FORMS[skill], action, chosen=order is skill, about=about
        )


def draw_row(
    page: Page,
    row: Box,
    place: int,
    pupil: Pupil,
    caption: Text,
    shown: Skill | None,
    show: Callable[[Pupil, Skill | None], object],
) -> None:
    """`shown` is the skill that the other panel has open, if it is on this child."""
    if shown:
        page.rounded(row.inflate(12, GAP + 2), BUTTON, BUTTON_RADIUS + 4)
    name, cells = _split(row)
    choose = partial(show, pupil, None)
    id, who = ("pupil", place), series(pupil.label, caption)
    page.add(Target(id, who, name, choose, guard=Guard.NONE, sound="click"))
    art = look_art(pupil.profile.look if pupil.profile else None)
    page.sprite(art, (name.x + 30, name.centery - 3), 58)
    words = name.move_to(x=name.x + 62, width=name.width - 64)
    if caption:
        page.text(pupil.label, words.move(0, -11), 22, align="left")
        page.text(caption, words.move(0, 14), 16, SOFT, bold=False, align="left")
    else:
        page.text(pupil.label, words, 23, align="left", wrap=True)
    if not pupil.overall.measured:
        page.rounded(across := cells[0].union(cells[-1]), TABLE, BUTTON_RADIUS)
        note = msg("Nothing measured: the total was shown")
        page.text(
            note if was_unmeasured(pupil) else msg("No sums yet"), across, 20, SOFT, bold=False
        )
        return
    for (skill, marks), cell in zip(pupil.marks.items(), cells, strict=True):
        _draw_marks(page, cell, marks)
        if marks.sums:
            label = standalone(standalone(tell_marks(marks), SKILLS[skill]), who)
            choose = partial(show, pupil, skill)
            page.add(Target(("marks", place, skill), label, cell, choose, guard=Guard.NONE))
            if skill is shown:
                page.outline(cell.inflate(6, 6), PAPER, BUTTON_RADIUS + 3, 3)


def _split(row: Box) -> tuple[Box, list[Box]]:
    rest = row.move_to(x=row.x + NAME_WIDTH + GAP, width=row.width - NAME_WIDTH - GAP)
    return row.move_to(width=NAME_WIDTH), columns(rest, len(Skill), GAP)


def _draw_marks(page: Page, cell: Box, marks: Marks) -> None:
    verdict, words = marks.verdict, cell.inflate(-12, 0)
    page.rounded(cell, COLOURS.get(verdict, UNJUDGED if marks.measured else TABLE), BUTTON_RADIUS)
    if not marks.measured:
        page.text(tell_marks(marks) if marks.sums else "", words, 16, SOFT, bold=False, wrap=True)
        return
    ink, caption = INK if verdict in COLOURS else PAPER, _caption(marks)
    page.text(score(marks), words.move(0, -6 if caption else 2), 23, ink)
    page.text(caption, words.move(0, 18), 15, ink, bold=False)
    corner = (cell.right - 12, cell.y + 11)
    if verdict is Verdict.WEAK:
        page.text("!", around(corner, 20, 26).move(0, 3), 21, INK)
    elif verdict is Verdict.SECURE:
        page.sprite(icon("tick", INK), corner, 16)


def _caption(marks: Marks) -> Text:
    if marks.verdict is Verdict.TOO_FEW:
        return msg("too few")
    return plural("+{count} helped", "+{count} helped", marks.helped) if marks.helped else ""
