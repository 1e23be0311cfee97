"""Before a game: who plays, the game's one big choice, and Start. The rest waits behind a tap."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.bodies import Die
from game.art.characters import Character
from game.art.furniture import draw_plate, round_button
from game.art.pictograms import PLAY, QUESTION_MARK, SCALES
from game.art.players import shown_names
from game.language.messages import Text, msg
from game.people.chooser import face_button
from game.play.faces import who_sits
from game.play.scene import PlayScene
from game.play.setup.cards import Fact, SeatCard
from game.play.setup.lands import LandsChoice
from game.play.setup.rival_chooser import CHARACTERS, EVEN_MATCH
from game.play.setup.seating import Choices
from game.play.setup.sheets import Buttons, OptionsScene, Row, Sheet, save_setup
from game.play.tutorial.lesson import Lesson
from game.players.looks import Look
from game.rules.core import Player
from game.scene.base import FIRST_GAMES, GAMES_FINISHED, LEARNED, Scene
from game.scene.dialog import Dialog
from game.scene.frame import HEADLINE, column
from game.scene.meadow import MeadowScene
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import Box, columns, rows
from game.ui.page import Page
from game.ui.widgets import OFF, ON, button, choice, switch

GOAL = column(1000).inset(top=HEADLINE.bottom - 8).move_to(height=34)
SEATS, _rest = column(1200, top=112, bottom=22).cut_top(294, gap=32)
_choices, _rest = _rest.cut_top(112, gap=18)
CHOICES = _choices.centred(width=960)
NOTE, _foot = _rest.cut_top(54, gap=14)
START = _foot.centred(width=320)
MORE, LANDS = _foot.inset(top=2, bottom=2, right=_foot.right - START.left + 20).cut_left(
    230, gap=14
)
LEARN, READ_TO_ME = columns(_foot.inset(left=START.right - _foot.left + 20, top=2, bottom=2), 2, 12)
SEAT_WIDTH, SEAT_GAP, ADD_WIDTH = 360, 24, 84
OFFER_WIDTH = 220
HOW_LONG = msg("How long?")
WHO = {False: msg("A person"), True: msg("The computer")}


class Caution(NamedTuple):
    """What is amiss with a setup, and what would mend it."""

    text: Text
    offers: Buttons = ()
    forbids_start: bool = False


class SetupScene(LandsChoice[Choices], MeadowScene):
    # What a game may add

    def draw_choices(self, page: Page, box: Box) -> None:
        with page.in_order(box):
            self.services.games[self.game].draw_cover(self.dice_view(page), box)

    def seat_facts(self, player: Player) -> Sequence[Fact]:
        return ()

    def seat_tag(self, player: Player) -> Text:
        """What sets a seat apart from the rest of the table."""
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

    def play_at_once(self, people: int) -> None:
        while people == 1 and len(self.setup.people) > 1:
            self.remove_player(self.setup.people[-1])
        if len(self.setup.people) < people:
            self.add_player()
        self.stack.swap(self)
        can_be_won = self.services.games[self.game].kit.can_be_won(self.options)
        if self.stack.top is self and can_be_won and not self.caution():
            self._start()

    def lesson_scene(self) -> Scene:
        self.seat_the_likely_players()
        return PlayScene(Lesson(self.services, self.setup, self.setup.people[0]))

    def _learn(self, player: Player) -> None:
        self.stack.push(PlayScene(Lesson(self.services, self.setup, player)))

    # The first screen

    def draw(self, page: Page) -> None:
        page.seats = self.services.colours_at(self.setup)
        game, caution = self.services.games[self.game], self.caution()
        self._draw_seats(page)
        self.draw_choices(page, CHOICES)
        if caution:
            _draw_caution(page, caution)
        else:
            _draw_notes(page, [told for told in (self.note(), self.about_lands()) if told])
            page.say(self.about_lands())
        more = partial(self._open, self._more_options)
        button(page, MORE, "more", msg("More options"), more, sign="gear")
        self.draw_lands_choice(page, LANDS)
        start = None if caution and caution.forbids_start else self._start
        button(page, START, "start", msg("Start"), start, gold=True, picture=PLAY)
        if start and (newcomer := next(filter(self._is_newcomer, self.setup.people), None)):
            self._welcome(page, newcomer)
        page.outlined_text(game.tagline, GOAL, 27, GOLD)
        page.say_first(game.tagline)
        self.draw_heading(page, game.title)

    def note(self) -> Text:
        """A game may say something under its choices, while there is no caution."""
        return ""

    def _draw_seats(self, page: Page) -> None:
        count = self.options.players
        has_room = count + 1 in self.options.player_counts
        widest = SEATS.width - 2 * ADD_WIDTH * has_room
        row = SEATS.centred(width=min(widest, count * (SEAT_WIDTH + SEAT_GAP) - SEAT_GAP))
        for player, cell in zip(self.options.seats, columns(row, count, SEAT_GAP), strict=True):
            chooser = self.choose_rival if self.setup.seat(player).level else self.choose_player
            swap, change = partial(chooser, player), partial(self._open_seat, player)
            self._seat_card(page, player).draw(page, cell, swap, change)
        if has_room:
            place = (row.right + ADD_WIDTH - 30, row.centery)
            round_button(page, place, "add", msg("Add a player"), self.add_seat, symbol="plus")

    def _seat_card(self, page: Page, player: Player) -> SeatCard:
        roster, computer = self.store.players.roster, self.services.games[self.game].kit.computer
        sitter = who_sits(roster, computer, self.setup.seat(player), page.seats.of(player))
        character = Character(Die.of(sitter) if isinstance(sitter, Look) else sitter)
        facts, level = [*self.seat_facts(player)], self.setup.seat(player).level
        if level and level is self.services.suggested_rival(self.setup):
            facts.insert(0, Fact([SCALES], EVEN_MATCH))
        return SeatCard(player, self.name(player), character, facts, self.seat_tag(player))

    def _is_newcomer(self, player: Player) -> bool:
        progress = self.store.players.progress(self.services.id_of(self.setup.seat(player)))
        has_learned = progress.figure(LEARNED.format(game=self.game))
        return not has_learned and progress.count(GAMES_FINISHED) < FIRST_GAMES

    def _welcome(self, page: Page, newcomer: Player) -> None:
        """Two offers beside Start, which need no answer."""
        if self.services.games[self.game].kit.tutorial:
            learn = partial(self._learn, newcomer)
            button(page, LEARN, "tutorial", msg("How to play"), learn, picture=QUESTION_MARK)
        is_on, toggle = self.services.is_reading_aloud, self.services.toggle_reading
        sign, state = ("tick", ON) if is_on else ("speech", OFF)
        button(page, READ_TO_ME, "read to me", msg("Read to me"), toggle, sign=sign, state=state)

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
        meaning: Text = ""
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
        if self.setup.may_have_rounds:
            rows.insert(0, Row(HOW_LONG, self._draw_lengths))
        return Sheet(msg("More options"), rows, self._ways_to_share())

    def _draw_lengths(self, page: Page, box: Box) -> None:
        rounds = msg("First to 2 crowns") if self.options.players == 2 else msg("3 rounds")
        lengths, chosen = {False: rounds, True: msg("One game")}, self.setup.one_game
        choice(page, box, "one game", lengths, chosen, self._play_one_game, HOW_LONG)

    def _play_one_game(self, wanted: bool) -> None:
        self.setup = replace(self.setup, one_game=wanted)

    def _ways_to_share(self) -> Buttons:
        services, game, caution = self.services, self.services.games[self.game], self.caution()

        def print_it() -> None:
            self.stack.push(game.print_scene(services, services.in_its_land(self.setup).options))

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


def _draw_notes(page: Page, notes: Sequence[Text]) -> None:
    lines = rows(NOTE.inflate(0, 12), len(notes) or 1, 0)
    for told, line in zip(notes, lines, strict=False):
        page.outlined_text(told, line, 30 if len(notes) == 1 else 24, PAPER)


def _draw_caution(page: Page, caution: Caution) -> None:
    draw_plate(page, NOTE, page.felt)
    words = NOTE.inflate(-28, -4)
    for id, label, action in reversed(caution.offers):
        key = Box(words.right - OFFER_WIDTH, words.y, OFFER_WIDTH, 44)
        button(page, key, id, label, action)
        words = words.move_to(width=words.width - OFFER_WIDTH - 14)
    page.text(
        caution.text, words, 22, GOLD, wrap=True, align="left" if caution.offers else "centre"
    )
