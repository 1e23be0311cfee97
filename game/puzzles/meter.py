"""How far a puzzle's goal is, on the banner over the table."""

from typing import NamedTuple

from game.art.dice import in_a_row
from game.art.hexagons import hexagon
from game.art.pictograms import FLAG
from game.play.puzzle_book import Nearness
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import Box
from game.ui.page import Page

EMPTY_PLACE = hexagon("none", PAPER, 20, 96)


class Meter(NamedTuple):
    """Pieces to count, or else a bar that fills towards a flag."""

    nearness: Nearness

    def draw(self, page: Page, box: Box) -> None:
        reached, wanted, words, piece = self.nearness
        line, room = box.inflate(0, -4).cut_bottom(24)
        page.text(words, line, 19, aloud=True)
        if piece:
            pitch = min(28, room.width / wanted)
            for number, place in enumerate(in_a_row(room.move(0, 2).center, wanted, pitch)):
                page.sprite(piece if number < reached else EMPTY_PLACE, place, pitch)
            return
        flag, bar = room.inset(left=8, top=4, right=4).cut_right(24, gap=2)
        bar = bar.centred(height=18)
        page.outline(bar, PAPER, 9, 2)
        full = bar.inflate(-8, -8)
        page.rounded(full.move_to(width=10 + (full.width - 10) * max(0, reached) / wanted), GOLD, 5)
        page.rounded(flag.centred(width=26, height=26), PAPER, 13)
        page.sprite(FLAG, flag.center, 22)
