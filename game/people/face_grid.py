"""A page of faces to tap. Among many, a group or a first letter narrows them down."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.art.faces import look_art
from game.art.players import shortened
from game.language.messages import Text, msg
from game.language.scripts.letters import is_plain
from game.people.layout import FACES, PAGER
from game.players.profile import Profile, initial, sort_key
from game.ui.colours import GOLD, INK, PANEL, PAPER, SOFT
from game.ui.geometry import PANEL_RADIUS, Box, around, grid
from game.ui.icons import icon
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import IS_CHOSEN, card, choice, stepper

FILTER_HEIGHT, GAP = 46, 14
FEW = 8
ACROSS, DOWN = 8, 3
GROUPS_SIDE_BY_SIDE = 10
MOST_LETTERS = 26
BEHIND_A_FACE = "#d3c3a3"  # on a cream card, where a cream hat would not show


class FaceGrid:
    def __init__(self, choose: Callable[[Profile], object]) -> None:
        self.group = ""  # empty for every group
        self._letters = ""
        self._choose = choose
        self._pager = Pager("faces", ACROSS * DOWN)

    def draw(
        self, page: Page, profiles: Sequence[Profile], marked: Collection[str | None] = ()
    ) -> None:
        room = FACES
        groups = sorted({profile.group for profile in profiles} - {""}, key=sort_key)
        self.group = self.group if self.group in groups else ""
        if len({profile.group for profile in profiles}) > 1:
            self._draw_groups(page, room.move_to(height=FILTER_HEIGHT), groups)
            room = _under_a_filter(room)
        shown = [profile for profile in profiles if self.group in ("", profile.group)]
        if len(shown) > ACROSS * DOWN:
            self._draw_letters(page, room.move_to(height=FILTER_HEIGHT), shown)
            shown = [profile for profile in shown if self._has_letter(profile)]
            room = _under_a_filter(room)
        start = self._pager.draw(page, PAGER, len(shown))
        cells = (
            _few_cells(room, len(shown)) if len(profiles) <= FEW else grid(room, ACROSS, DOWN, GAP)
        )
        names = [profile.name.casefold() for profile in shown]
        for profile, cell in zip(shown[start:], cells, strict=False):
            has_namesake = names.count(profile.name.casefold()) > 1
            caption = profile.group if has_namesake else ""
            self._draw_face(page, cell, profile, caption, IS_CHOSEN if profile.id in marked else "")
            if profile.id in marked:
                draw_chosen_mark(page, cell)

    def _draw_face(self, page: Page, box: Box, profile: Profile, caption: str, state: Text) -> None:
        id = ("player", profile.id)
        label = (
            msg("{name} in {group}", name=profile.name, group=caption) if caption else profile.name
        )
        colour, ink, soft = (PAPER, INK, INK) if page.felt else (PANEL, PAPER, SOFT)
        face = card(
            page, box, id, label, partial(self._choose, profile), colour=colour, state=state
        )
        size = min(36, max(21, face.height * 0.16))
        line = Box(face.x + 6, face.bottom - size * 1.9, face.width - 12, size * 1.8)
        art, side = look_art(profile.look, page.attention.considered == id), line.y - face.y - 4
        if page.felt:
            page.rounded(face.inflate(-12, -12).move_to(height=side - 4), BEHIND_A_FACE, 18)
        page.sprite(art, (face.centerx, face.y + 6 + side / 2), side - 8)
        if caption:
            page.text(shortened(caption), line.move(0, size * 0.45), size * 0.75, soft, bold=False)
            line = line.move(0, -size * 0.4)
        page.text(shortened(profile.name), line, size, ink, wrap=not caption)

    def _draw_groups(self, page: Page, box: Box, groups: list[str]) -> None:
        labels: dict[str, Text] = {"": msg("Everybody")}
        labels |= {group: shortened(group) for group in groups}
        if len(labels) <= GROUPS_SIDE_BY_SIDE:
            choice(page, box, "group", labels, self.group, self._show_group)
        else:
            box = box.scale_by(0.5, 1)
            stepper(page, box, "group", labels, self.group, self._show_group, msg("Group"))

    def _draw_letters(self, page: Page, box: Box, profiles: list[Profile]) -> None:
        """Names in several alphabets may have too many, and then neighbours share a key."""
        letters = list(dict.fromkeys(initial(profile.name) for profile in profiles))
        each = -(-len(letters) // MOST_LETTERS)
        keys = ["".join(letters[start : start + each]) for start in range(0, len(letters), each)]
        self._letters = self._letters if self._letters in keys else ""
        labels = {key: _label_for(key) for key in keys}
        row = around(box.center, min(box.width, 80 * len(keys)), box.height)
        choice(page, row, "letter", labels, self._letters, self._show_letters, msg("First letter"))

    def _has_letter(self, profile: Profile) -> bool:
        return not self._letters or initial(profile.name) in self._letters

    def _show_group(self, group: str) -> None:
        self.group, self._letters, self._pager.index = group, "", 0

    def _show_letters(self, letters: str) -> None:
        self._letters, self._pager.index = "" if letters == self._letters else letters, 0


def draw_chosen_mark(page: Page, card: Box) -> None:
    page.outline(card.inflate(14, 14), INK, PANEL_RADIUS + 7, 8)
    page.outline(card.inflate(6, 6), GOLD, PANEL_RADIUS + 3, 7)
    badge = around((card.right - 10, card.y + 10), 34)
    page.rounded(badge.inflate(8, 8), INK, 21)
    page.rounded(badge, GOLD, 17)
    page.sprite(icon("tick", INK), badge.center, 24)


def _label_for(letters: str) -> str:
    """With a space where they would join, or be read as a word."""
    if len(letters) > 2:
        return f"{letters[0].upper()}…"
    return ("" if is_plain(letters) else " ").join(letters.upper())


def _under_a_filter(room: Box) -> Box:
    used = FILTER_HEIGHT + GAP + 2
    return Box(room.x, room.y + used, room.width, room.height - used)


def _few_cells(room: Box, count: int) -> list[Box]:
    """Large, and in the middle."""
    down = 1 if count <= FEW // 2 else 2
    across = max(1, -(-count // down))
    box = around(room.center, 280 * across - 20, min(room.height, 255 * down - 20))
    return grid(box, across, down, 20)
