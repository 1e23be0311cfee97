"""Before a game: who plays, the game's one big choice, and Start. The rest waits behind a tap."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.furniture import draw_plate
from game.art.pictograms import HAND, PLAY
from game.art.players import mark_art, shown_names
from game.language.messages import Text, msg
from game.people.chooser import face_button
from game.people.face_grid import BEHIND_A_FACE
from game.play.scene import PlayScene
from game.play.setup.rival_chooser import CHARACTERS, EVEN_MATCH
from game.play.setup.seating import Choices, Seating
from game.play.setup.sheets import Buttons, OptionsScene, Row, Sheet, save_setup
from game.play.tutorial.lesson import Lesson
from game.rules.core import Player
from game.scene.base import Scene
from game.scene.dialog import Dialog
from game.scene.frame import column
from game.scene.meadow import MeadowScene
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import PANEL_RADIUS, Box, around, columns
from game.ui.icons import icon
from game.ui.page import Page, Target
from game.ui.widgets import button, card, choice, keycap, switch

SEATS, _rest = column(1160, top=92, bottom=28).cut_top(204, gap=22)
CHOICES, _rest = _rest.cut_top(204, gap=16)
NOTE, _foot = _rest.cut_top(62, gap=16)
START = _foot.centred(width=340)
_lesser_buttons = _foot.inset(top=10, bottom=4)
MORE, _ = _lesser_buttons.cut_left(275)
OWN_BUTTON, _ = _lesser_buttons.cut_right(275)
OFFER_WIDTH = 220
WHO = {False: msg("A person"), True: msg("The computer")}


class Caution(NamedTuple):
    """What is amiss with a setup, and what would mend it."""

    text: Text
    offers: Buttons = ()
    forbids_start: bool = False


class SetupScene(Seating[Choices], MeadowScene):
    # What a game may add

    def draw_choices(self, page: Page, box: Box) -> None:
        with page.in_order(box):
            self.services.games[self.game].draw_cover(self.dice_view(page), box)

    def seat_caption(self, player: Player) -> Text:
        return ""

    def seat_rows(self, player: Player) -> Sequence[Row]:
        return ()

    def on_start(self) -> None:
        """The last chance to note something about the players."""

    def option_rows(self) -> Sequence[Row]:
        return ()

    def caution(self) -> Caution | None:
        return None

    # Leaving it

    def draw_next_lands(self, canvas: Canvas) -> None:
        self.services.draw_table_ahead(canvas, self.setup)

    def _start(self) -> None:
        if not any(map(self.profile, self.options.seats)):
            self.store.player = None
        self.on_start()
        self.services.begin(self.setup)

    def lesson_scene(self) -> Scene:
        self.seat_the_likely_players()
        return PlayScene(Lesson(self.services, self.setup, self.setup.people[0]))

    def _learn(self, player: Player) -> None:
        self.stack.push(PlayScene(Lesson(self.services, self.setup, player)))

    # The first screen

    def draw(self, page: Page) -> None:
        page.seats = self.services.colours_at(self.setup)
        has_room = self.options.players + 1 in self.options.player_counts
        cells = columns(SEATS, self.options.players + has_room, 20)
        caution = self.caution()
        start = None if caution and caution.forbids_start else self._start
        for player, cell in zip(self.options.seats, cells, strict=False):
            self._draw_seat(page, cell, player)
            if start and self.services.games[self.game].kit.tutorial:
                self._draw_learn(page, cell, player)
        if has_room:
            self._draw_empty_seat(page, cells[-1])
        self.draw_choices(page, CHOICES)
        self.draw_own_button(page, OWN_BUTTON)
        if caution:
            _draw_caution(page, caution)
        else:
            self.draw_note(page, NOTE)
        button(page, MORE, "more", msg("More options"), partial(self._open, self._more_options))
        button(page, START, "start", msg("Start"), start, gold=True, picture=PLAY)
        title = self.services.games[self.game].title
        self.draw_heading(page, msg("Who is playing {game}?", game=title))

    def draw_own_button(self, page: Page, box: Box) -> None:
        """A game may have one more button, beside Start."""

    def draw_note(self, page: Page, box: Box) -> None:
        """A game may say something under its choices, while there is no caution."""

    def _draw_seat(self, page: Page, box: Box, player: Player) -> None:
        seat, name = self.setup.seat(player), self.name(player)
        label, action = msg("Change {name}", name=name), partial(self._open_seat, player)
        caption = self.seat_caption(player)
        if seat.level:
            level = msg("Computer")
            if seat.level is self.services.suggested_rival(self.setup):
                level = EVEN_MATCH
            caption = msg("{level} · {more}", level=level, more=caption) if caption else level
        face = card(page, box, ("seat", player), label, action, colour=PAPER, state=caption)
        colours = self.services.colours_at(self.setup).of(player)
        line, window = face.inset(left=8, top=8, right=8).cut_bottom(44)
        page.rounded(window, colours.plate, PANEL_RADIUS - 8)
        page.rounded(around((face.centerx, face.y + 62), 100), BEHIND_A_FACE, 50)
        page.sprite(self.services.face(self.setup, player), (face.centerx, face.y + 60), 108)
        if seat.is_computer or self.store.players.roster.profiles:
            self._offer_other_faces(page, face, player)
        width = min(face.width - 28, page.width_of(name, 29) + 38)
        mark, words = around((face.centerx, face.y + 136), width, 40).cut_left(28, gap=6)
        page.sprite(mark_art(player, colours.plate_ink), mark.center, 26)
        page.text(name, words, 29, colours.plate_ink, align="left", wrap=True)
        page.text(caption, line, 19, INK, bold=False, wrap=True)

    def _draw_learn(self, page: Page, seat: Box, player: Player) -> None:
        if self.setup.seat(player).is_computer:
            return
        id, key = ("learn", player), Box(seat.right - 86, seat.y + 16, 70, 78)
        label = msg("Teach {name} to play", name=self.name(player))
        page.add(Target(id, label, key, partial(self._learn, player), sound="click"))
        face = keycap(page, id, key, PAPER)
        page.sprite(HAND, (face.centerx, face.y + 28), 54)
        page.text(msg("Learn"), Box(face.x + 4, face.bottom - 28, face.width - 8, 24), 18, INK)

    def _offer_other_faces(self, page: Page, card: Box, player: Player) -> None:
        """A short cut for the pointer. The keys get there through the seat's sheet."""
        id, label = ("face", player), msg("Choose player {seat}", seat=player)
        chooser = self.choose_rival if self.setup.seat(player).level else self.choose_player
        box, choose = Box(card.centerx - 100, card.y, 150, 96), partial(chooser, player)
        page.add(Target(id, label, box, choose, focusable=False, sound="click"))
        badge = keycap(page, id, around((card.centerx - 80, card.y + 62), 40), PAPER, 20)
        page.sprite(icon("swap", INK), badge.center, 26)

    def _draw_empty_seat(self, page: Page, box: Box) -> None:
        label = msg("Add a player")
        face = card(page, box, "add", label, self.add_seat, colour=PAPER)
        page.text("+", face.move(0, -24), 90, INK)
        page.text(label, face.move(0, 50).inflate(-20, 0), 23, INK)

    # The sheets

    def _open(self, sheet: Callable[[], Sheet]) -> None:
        self.stack.push(OptionsScene(self.services, sheet))

    def _open_seat(self, player: Player) -> None:
        self.name_field.text = self.setup.seat(player).name
        self._open(partial(self._seat_sheet, player))

    def _seat_sheet(self, player: Player) -> Sheet:
        self.reseat(
            player, seat := replace(self.setup.seat(player), name=self.name_field.text.strip())
        )
        title, field = msg("Player {seat}", seat=player), self.name_field
        label, usual = (
            msg("Name of player {seat}", seat=player),
            replace(seat, name="").label(player),
        )

        def set_who(is_computer: bool) -> None:
            if is_computer:
                self.choose_rival(player)
            else:
                self.reseat(player, replace(seat, level=None))

        def remove() -> None:
            self.stack.pop()
            self.remove_player(player)

        def name(page: Page, box: Box) -> None:
            key, art = (
                box.move_to(x=box.right - 280, width=280),
                self.services.face(self.setup, player),
            )
            if seat.is_computer:
                face_button(page, key, "choose", msg("Choose a rival"), art, partial(set_who, True))
            else:
                choose = partial(self.choose_player, player)
                face_button(page, key, "choose", msg("Choose a player"), art, choose)
            box = box.move_to(width=box.width - key.width - 16)
            if seat.player_id:
                page.text(seat.name, box, 29, align="left", wrap=True)
            else:
                field.draw(page, box, label, usual)

        who = partial(
            choice, id="who", labels=WHO, chosen=seat.is_computer, choose=set_who, about=title
        )
        meaning = msg("Takes their turns at this screen.")
        if seat.level:
            meaning = CHARACTERS[self.services.games[self.game].kit.computer.rival_for(seat.level)]
        rows = [
            Row(msg("Name"), name, field.complaint or " ", is_urgent=True),
            Row(msg("Who is it?"), who, meaning),
            *self.seat_rows(player),
        ]
        can_leave = self.options.players - 1 in self.options.player_counts
        return Sheet(title, rows, [("remove", msg("Remove this seat"), remove)] * can_leave)

    def _more_options(self) -> Sheet:
        starters: dict[Player | None, Text] = dict(enumerate(shown_names(self.setup), start=1))
        first = self.options.opening().starter
        if replace(self.options, first=None).opening().starter is None:
            starters = {None: msg("Roll for it")} | starters
        question = msg("Who starts?")

        def draw_starters(page: Page, box: Box) -> None:
            choice(page, box, "first", starters, first, lambda p: self.change(first=p), question)

        def draw_dice(page: Page, box: Box) -> None:
            label, caption = msg("Real dice"), msg("Roll your own, and tap them in.")
            switch(
                page, box, "real dice", label, self.setup.real_dice, self._use_real_dice, caption
            )

        rows = [*self.option_rows(), Row(question, draw_starters), Row(msg("Dice"), draw_dice)]
        return Sheet(msg("More options"), rows, self._ways_to_share())

    def _ways_to_share(self) -> Buttons:
        services, game, caution = self.services, self.services.games[self.game], self.caution()

        def print_it() -> None:
            self.stack.push(game.print_scene(services, self.options))

        ways = [("save file", msg("Save as a file"), lambda: save_setup(services, self.setup))]
        if services.platform.address:
            copy = partial(services.copy_link, services, self.setup)
            ways.insert(0, ("copy link", msg("Copy link"), copy))
        if game.kit.printing:
            ways.append(("print", msg("Print this"), print_it))
        if caution and caution.forbids_start:
            refusal = Dialog(services, msg("This cannot be played yet"), caution.text)
            return [(id, label, partial(self.stack.push, refusal)) for id, label, _ in ways]
        return ways

    def _use_real_dice(self, wanted: bool) -> None:
        self.setup = replace(self.setup, real_dice=wanted)


def _draw_caution(page: Page, caution: Caution) -> None:
    draw_plate(page, NOTE, page.felt)
    words = NOTE.inflate(-28, -4)
    for id, label, action in reversed(caution.offers):
        key = Box(words.right - OFFER_WIDTH, words.y + 3, OFFER_WIDTH, 48)
        button(page, key, id, label, action)
        words = words.move_to(width=words.width - OFFER_WIDTH - 14)
    page.text(
        caution.text, words, 22, GOLD, wrap=True, align="left" if caution.offers else "centre"
    )
