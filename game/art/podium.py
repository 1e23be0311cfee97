"""The podium at the end of a game: a block for each score, with its players standing on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.art.characters import Character, draw_bubble, draw_character
from game.art.crowns import draw_crowns, row_of_places
from game.art.effects import GREATEST, STARS, draw_impact
from game.art.pictograms import CUP
from game.art.shapes import at, disc, patch
from game.language.messages import Text
from game.rules.sums import number_text
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, WHITE
from game.ui.geometry import STAGE, Box, Point, around, columns
from game.ui.motion import between, bounce, ease_out, phase, spring, swell

LOWEST, TALLEST_COUNTED, WINNERS = 94, 134, 152  # the heights of a block
WIDE, WIDEST = 230, 290  # for each character on it
SMALL, SHARED, LARGE = 220, 262, 310  # the heights of a character, a fellow winner and the winner
WINNERS_SHARE = 1.45  # of the width, beside each other's 1
BUBBLE_HEIGHT = 44
_RAY = patch("M0 0L-210-2000H210Z", WHITE, 0.2)
_RAYS = "".join(at(0, 0, _RAY, turn=turn) for turn in range(12, 360, 24))
_NIGHT = disc(0, 0, 4000, "#3d17a8", 0.88) + "".join(
    disc(0, 0, radius, "#ff5fb0", 0.16) for radius in (560, 420, 300, 200)
)
_STARS = "".join(
    at(0, 0, at(170 + 22 * n, 0, STARS[n % 2], 0.08 + 0.05 * (n % 3)), turn=round(n * 137.5))
    for n in range(44)
)
_RIMMED_CUP = at(0, 0, f'<g stroke="{INK}" stroke-width="5">{CUP}</g>', 0.92)


class Step(NamedTuple):
    """One block: a player's, or a whole team's."""

    name: Text
    score: int
    share: float  # of the highest final score
    colour: str
    characters: Sequence[Character]
    is_winner: bool
    counts_crowns: bool = False  # its score is of crowns, and not of points


@dataclass(frozen=True)
class Podium:
    """It stands on the foot of its box. Blocks grow with the count, and then the winners rise."""

    box: Box
    steps: Sequence[Step]
    risen: float

    @cached_property
    def blocks(self) -> list[Box]:
        weight = between(1, WINNERS_SHARE, ease_out(self.risen))
        weights = [weight if step.is_winner else 1 for step in self.steps]
        blocks = []
        for step, cell in zip(self.steps, columns(self.box, weights, 16), strict=True):
            height = between(LOWEST, TALLEST_COUNTED, step.share**2)
            height = between(height, WINNERS, spring(self.risen) * step.is_winner)
            width = len(step.characters) * between(
                WIDE, WIDEST, ease_out(self.risen) * step.is_winner
            )
            blocks.append(cell.centred(width=min(cell.width, width)).cut_bottom(height)[0])
        return blocks

    def draw_rays(self, canvas: Canvas, at_night: bool) -> None:
        """From behind the winner to the edges of the window. Night falls for the fireworks."""
        if canvas.has_thick_marks:
            return
        blocks = replace(self, risen=1).blocks
        x = next(b.centerx for b, step in zip(blocks, self.steps, strict=True) if step.is_winner)
        window = around(STAGE.center, *(pixels / canvas.scale for pixels in canvas.size))
        rays = _NIGHT + _RAYS + _STARS if at_night else _RAYS
        canvas.wash(at(x, self.box.bottom - WINNERS - LARGE * 0.4, rays), window)

    def draw(self, canvas: Canvas, looks_at: Point | None) -> None:
        for step, block in zip(self.steps, self.blocks, strict=True):
            canvas.still(_draw_block, step._replace(characters=()), block, self.risen > 0.2)
            for character, cell in zip(step.characters, self._cells(step, block), strict=True):
                small, large = self._heights(step)
                height = large if self.risen and step.is_winner else small
                zoom = between(small / height, 1, spring(self.risen))
                gaze = None if self.risen and step.is_winner else looks_at
                draw_character(canvas, character, (cell.centerx, cell.y + 1), height, gaze, zoom)

    def draw_cups(self, canvas: Canvas, arrival: float) -> None:
        """One drops into each winner's raised hand, and hops with them."""
        for step, block in zip(self.steps, self.blocks, strict=True):
            if step.is_winner:
                height, hop = self._heights(step)[1], swell(step.characters[0].hopping)
                above = height * (0.8 + 0.14 * hop) + block.y * bounce(arrival, 1)
                inwards = 1 if block.centerx < self.box.centerx else -1
                cup = block.centerx + inwards * height * 0.41, block.y - above
                canvas.sprite(_RIMMED_CUP, cup, height * 0.56)
                draw_impact(canvas, cup, height * 0.4, phase(arrival, 0.3, 1), GREATEST)

    def draw_words(self, canvas: Canvas) -> None:
        """Clear of every head and crown: a winner borrows the air over the nearest who is not."""
        placed = list(zip(self.steps, self.blocks, strict=True))
        airs = [
            block.inflate(16, 0).move(0, -self._heights(step)[0] - 80).move_to(height=76)
            for step, block in placed
            if not step.is_winner
        ]
        for step, block in placed:
            distances = {air: abs(air.centerx - block.centerx) for air in airs}
            room = min(airs, key=distances.__getitem__, default=self.box.cut_top(BUBBLE_HEIGHT)[0])
            if step.is_winner and airs:  # it reaches up to the speaker
                edge = block.left - 16 if room.x < block.x else block.right + 16
                room = room.union(room.move_to(x=edge, width=0))
            mouth = block.y - self._heights(step)[step.is_winner] * 0.55
            for character, cell in zip(step.characters, self._cells(step, block), strict=True):
                draw_bubble(canvas, character.words, room, (cell.centerx, mouth), 23)

    def _heights(self, step: Step) -> tuple[float, float]:
        """Of its characters, before and after they have won."""
        heads = sum(len(each.characters) for each in self.steps)
        winners = sum(len(each.characters) for each in self.steps if each.is_winner)
        grown = self.box.width * WINNERS_SHARE / (heads + (WINNERS_SHARE - 1) * winners)
        return min(SMALL, self.box.width / heads * 0.9), min(
            LARGE if winners < 2 else SHARED, grown * 1.1
        )

    @staticmethod
    def _cells(step: Step, block: Box) -> list[Box]:
        return columns(block, len(step.characters), 0)


def _draw_block(canvas: Canvas, step: Step, block: Box, has_risen: bool) -> None:
    canvas.shadow(block, 24, 17)
    canvas.slab(block, step.colour, 24, 11)
    name, score = block.inset(left=6, right=6, top=8).cut_top(38)
    canvas.text(step.name, name, 24, WHITE, wrap=True)
    if step.counts_crowns:
        size = min(72, score.width / max(1, step.score))
        places = row_of_places(score.centred(height=size), step.score) if step.score else ()
        draw_crowns(canvas, places, size, step.score)
    elif step.is_winner and has_risen:
        canvas.outlined_text(number_text(step.score), score, 84, GOLD)
    else:
        canvas.text(number_text(step.score), score, 44, WHITE)
