"""The way into Dice Rush: a picture of how it scores, and a choice of ten rolls or the clock."""

from functools import partial

from game.art.dice import die_art, in_a_row
from game.art.furniture import draw_frame, draw_tray
from game.art.pictograms import CLOCK, PLAY
from game.art.sum_cards import card_in, draw_sum_card
from game.language.messages import msg, plural
from game.people.level import draw_level_button
from game.rules.cards import through
from game.scene.audio import MENU_MUSIC, Music
from game.scene.base import Scene, Services
from game.scene.frame import BODY
from game.solo import RUSH_LAND
from game.solo.desk_scene import own_colours
from game.solo.rush.panel import draw_best
from game.solo.rush.rules import ROLLS, SECONDS, SQUARE_POINTS, Way, best_key
from game.solo.rush.screen import RushScene
from game.sums.board_view import NO_MARKS, BoardView
from game.ui.colours import PAPER
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.widgets import button

HOW, _side = BODY.inset(bottom=16).cut_left(520, gap=24)
SUMS, WAYS = _side.inset(bottom=4).cut_bottom(56, gap=26)
DICE, BOARD, CHAIN = (2, 3, 5), (9, 12, 11, 5, 7, 8, 11, 9, 12), (3, 4, 5)


class RushStartScene(Scene):
    stands_in = RUSH_LAND

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.seat_colours = own_colours(services)

    @property
    def music(self) -> Music:
        return MENU_MUSIC

    def draw(self, page: Page) -> None:
        self.draw_heading(page, msg("Dice Rush"))
        with page.in_order(HOW):
            self._draw_example(page)
        for box, way in zip(columns(WAYS, len(Way), 24), Way, strict=True):
            self._draw_way(page, box, way)
        draw_level_button(page, self.services, SUMS, has_cards=True)

    def _draw_example(self, page: Page) -> None:
        draw_frame(page, HOW, page.felt)
        row, _ = HOW.inset(left=44, top=34, right=44).cut_top(80)
        card = next(iter(self.services.cards), None)
        if card:
            beside, row = row.cut_right(140, gap=12)
            draw_sum_card(page, card_in(beside), card)
        board = through(card, BOARD)
        for face, place in zip(DICE, in_a_row(row.center, 3, 96), strict=True):
            self.dice_view(page).die(face, place, 66)
        view = BoardView(Box(HOW.x, HOW.y + 124, HOW.width, 330), side=3, is_framed=False)
        view.draw_free(page, board, set(range(len(BOARD))).difference(CHAIN), NO_MARKS)
        view.draw_merged(page, CHAIN, page.seats.of(1).land, NO_MARKS)
        for length, square in enumerate(CHAIN, start=1):
            view.number(page, view.cells[square], str(board[square]))
            view.label(page, view.cells[square], f"+{SQUARE_POINTS * length}", 21)
        how = msg("Find every square that the dice make. Joined squares score more!")
        page.text(
            how, Box(HOW.x + 32, HOW.bottom - 116, HOW.width - 64, 96), 27, wrap=True, aloud=True
        )

    def _draw_way(self, page: Page, box: Box, way: Way) -> None:
        draw_tray(page, box, page.seats.of(1))
        topic, line = self.services.topic, Box(box.x + 34, box.y + 222, box.width - 68, 52)
        if way is Way.ROLLS:
            art, about = die_art(5, -10), msg("No clock")
            title = plural("{count} roll", "{count} rolls", ROLLS)
        else:
            art, about = CLOCK, msg("Against the clock")
            title = plural("{count} minute", "{count} minutes", SECONDS // 60)
        page.sprite(art, (box.centerx, box.y + 126), 180)
        page.text(title, line, 42)
        page.text(about, line.move(0, 46), 24, bold=False)
        if best := self.services.progress.figure(best_key(topic, way)):
            draw_best(page, (box.centerx, box.y + 350), best, 32, PAPER)
        start, key = partial(self._start, way), Box(line.x, box.bottom - 116, line.width, 78)
        is_usual = way is Way.ROLLS
        picture = PLAY if is_usual else ""
        button(
            page, key, way.value, msg("Play"), start, gold=is_usual, picture=picture, about=title
        )

    def _start(self, way: Way) -> None:
        self.stack.push(RushScene(self.services, way))
