"""The dice in the tray, and the sum that they travel into."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple, Protocol

from game.art.dice import TILTS, DiceView, in_a_row
from game.art.furniture import draw_well
from game.language.messages import msg
from game.rules.core import Dice
from game.rules.sums import Sign
from game.sums.draft import Draft
from game.sums.taps import sign_key
from game.ui.colours import BLACK, GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, Point, around, grid
from game.ui.motion import between, ease_both, phase, spring, swell, towards
from game.ui.page import Guard, Page, Target
from game.ui.seat_colours import SeatColours
from game.ui.widgets import IS_CHOSEN, keycap

DIE, PITCH = 80, 124
# The parts of a sum, in a well of this height. They grow and shrink with the well.
WELL_HEIGHT = 104
TERM, SIGN = 72, 46
SIGN_ROOM, BRACKET_ROOM, EQUALS_ROOM, TOTAL_ROOM = 62, 20, 48, 100
PAD_ROOM = 116  # for four signs
CARD_ROOM = 226  # with the arrow that leads to it
ARRIVAL = 0.55  # the share of a die's travel after which it only settles
HOP = 26


class SumEditor(Protocol):
    """What a player may do to the sum."""

    def toggle_die(self, place: int) -> None: ...

    def set_sign(self, gap: int, sign: Sign) -> None: ...


class SumLayout(NamedTuple):
    terms: list[Box]
    signs: list[Box]
    brackets: list[Box]
    card: Box  # of no width, if there is none
    equals: Box
    total: Box
    scale: float
    has_pads: bool  # with every sign on show


class Movement(NamedTuple):
    """How the dice come to be where the draft has them."""

    tumble: float
    hand: Point  # that threw them
    travel: float
    earlier: Draft  # as they lay before they travelled


class _Spot(NamedTuple):
    centre: Point
    side: float
    tilt: int


@lru_cache(maxsize=4)  # every frame asks
def lay_out_sum(
    well: Box, draft: Draft, awaits_die: bool = False, has_pads: bool = False
) -> SumLayout:
    """Only a die that is still needed has an empty place: 6 + 2 + ☐ = 8 is another problem."""
    count = max(draft.kind.fewest_dice, len(draft.picked) + awaits_die)
    has_brackets = bool(draft.sum and draft.sum.has_brackets)
    bracket = BRACKET_ROOM * has_brackets
    between_dice = PAD_ROOM if has_pads else SIGN_ROOM
    third = (between_dice, TERM) if count > 2 else (0, 0)
    on_card = CARD_ROOM if draft.card else 0
    rooms = [bracket, TERM, between_dice, TERM, bracket, *third, on_card, EQUALS_ROOM, TOTAL_ROOM]
    scale = min(well.height / WELL_HEIGHT, (well.width - 28) / sum(rooms))
    left = well.centerx - scale * sum(rooms) / 2
    opening, first, sign, second, closing, last_sign, last, card, equals, total = (
        around((left + scale * (end - room / 2), well.centery), scale * room, scale * 90)
        for room, end in zip(rooms, accumulate(rooms), strict=True)
    )
    terms, signs = [first, second, last][:count], [sign, last_sign][: count - 1]
    brackets = [opening, closing] * has_brackets
    return SumLayout(terms, signs, brackets, card, equals, total, scale, has_pads)


class TrayView:
    def __init__(
        self, page: Page, dice: DiceView, colours: SeatColours, row: Box | None, well: Box
    ) -> None:
        """With no `row` for the dice to lie in, only those in the sum are seen."""
        self._page, self._dice, self._colours = page, dice, colours
        self._row, self.well = row, well

    def places(self, count: int) -> list[Point]:
        if not self._row:
            return []
        return in_a_row(self._row.center, count, min(PITCH, self._row.width / max(1, count)))

    def draw_places(self, count: int, hinted: Sequence[int] = ()) -> None:
        """Each shows while its die is away. That of a hinted die is larger, and gold."""
        for place, centre in enumerate(self.places(count)):
            if place in hinted:
                self._page.rounded(around(centre, DIE).scale_by(1.26, 1.36), GOLD, 26)
            draw_well(self._page, around(centre, DIE), self._colours, 20)

    def offer_dice(self, draft: Draft, editor: SumEditor, are_at_rest: bool) -> None:
        dice, picked = draft.dice, draft.picked
        first_free = min(set(range(len(dice))) - set(picked), default=0)
        for place, centre in enumerate(self.places(len(dice))):
            self._page.add(
                Target(
                    ("die", place),
                    msg("Die {number} shows {face}", number=place + 1, face=dice[place]),
                    around(centre, DIE + 20),
                    partial(editor.toggle_die, place),
                    primary=place == first_free and not draft.sum,
                    radius=24 if are_at_rest else None,  # the focus ring waits for its die
                    carry_to=None if place in picked else self.well.inflate(40, 40),
                    state=msg("in the sum") if place in picked else "",
                    lies_at=("term", picked.index(place)) if place in picked else None,
                )
            )

    def draw_sum(self, draft: Draft, layout: SumLayout, editor: SumEditor | None) -> None:
        """All of it but its dice and its total."""
        page, scale = self._page, layout.scale
        draw_well(page, self.well, self._colours)
        for term, box in enumerate(layout.terms):
            if term and editor and layout.has_pads:
                self._sign_pad(draft, term - 1, layout.signs[term - 1], editor)
            elif term:
                key = around(layout.signs[term - 1].center, SIGN * scale)
                self._sign(draft, term - 1, key, editor)
            self._term(draft, term, around(box.center, box.width), editor)
        for bracket, box in zip("()", layout.brackets, strict=False):
            page.text(bracket, box.inflate(6, 0).move(0, -4), 64 * scale, PAPER, bold=False)
        page.text("=", layout.equals.move(3, 0), 46 * scale, PAPER)

    def draw_dice(
        self,
        draft: Draft,
        layout: SumLayout,
        movement: Movement,
        tints: Mapping[int, str],
    ) -> None:
        """Each is in its place or in the sum. `tints` colour some of them, by place."""
        page, earlier = self._page, movement.earlier
        spots = self._spots(draft, layout)
        starts = {}
        if movement.travel < 1:
            starts = self._spots(earlier, lay_out_sum(self.well, earlier, has_pads=layout.has_pads))
        # The one that is changing rows passes over the others.
        for place in sorted(spots, key=lambda p: (p in draft.picked) != (p in earlier.picked)):
            face, spot, start = draft.dice[place], spots[place], starts.get(place, spots[place])
            if page.dragged_to and page.attention.pressed == ("die", place):
                continue
            if movement.tumble < 1:
                self._draw_thrown(face, spot, place, len(spots), movement)
            elif start != spot:
                self._draw_travelling(face, self._where_let_go(start), spot, movement.travel)
            else:
                is_hovered = page.attention.hovered == ("die", place) and place not in draft.picked
                self._dice.die(face, *spot, tints.get(place, PAPER), lift=5 * is_hovered)

    def draw_dragged_die(self, dice: Dice) -> None:
        match self._page.attention.pressed, self._page.dragged_to:
            case ("die", int(place)), (x, y):
                self._dice.die(dice[place], (x, y + 12), DIE, TILTS[place], lift=12)

    def _spots(self, draft: Draft, layout: SumLayout) -> dict[int, _Spot]:
        places = enumerate(self.places(len(draft.dice)))
        spots = {place: _Spot(centre, DIE, TILTS[place]) for place, centre in places}
        for place, box in zip(draft.picked, layout.terms, strict=False):
            spots[place] = _Spot(box.move(0, -2).center, box.width, 0)
        return spots

    def _draw_thrown(self, face: int, end: _Spot, place: int, count: int, throw: Movement) -> None:
        """The one with the furthest to go leaves first, so that none passes through another."""
        order = count - 1 - place if throw.hand[0] < self.well.centerx else place
        self._dice.rolled(face, end.centre, end.side, order, throw.tumble, throw.hand, end.tilt)

    def _where_let_go(self, start: _Spot) -> _Spot:
        """A die that was dragged to the sum goes on from there, and not from its place."""
        attention = self._page.attention
        let_go = self._page.mirroring.written(attention.last_tap)
        is_dropped = self.well.collidepoint(let_go) and not self.well.collidepoint(start.centre)
        return start._replace(centre=let_go) if is_dropped and not attention.by_keys else start

    def _draw_travelling(self, face: int, start: _Spot, end: _Spot, progress: float) -> None:
        along = ease_both(phase(progress, 0, ARRIVAL))
        is_hopping = start.centre[1] != end.centre[1]  # the others only slide along to make room
        has_landed = is_hopping and progress >= ARRIVAL
        self._dice.die(
            face,
            towards(start.centre, end.centre, along),
            end.side,
            round(between(start.tilt, end.tilt, along)),
            lift=HOP * swell(along) * is_hopping,
            zoom=between(start.side / end.side, 1, along),
            squash=0.16 * (1 - spring(phase(progress, ARRIVAL, 1))) * has_landed,
        )

    def _term(self, draft: Draft, term: int, box: Box, editor: SumEditor | None) -> None:
        page, is_next = self._page, term == len(draft.picked)
        if is_next:
            page.landing = page.mirroring.seen(box.center)
        page.rounded(box, mix(self._colours.well, BLACK, 0.3), box.width * 0.23)
        if term >= len(draft.picked):
            edge = PAPER if editor and is_next else mix(self._colours.well, WHITE, 0.25)
            self._dice.slot(box.center, box.width, edge)
        elif editor:
            place = draft.picked[term]
            label = msg("Take the {face} out of the sum", face=draft.dice[place])
            take_out = partial(editor.toggle_die, place)
            words = (box.centerx, self.well.bottom)
            page.add(Target(("term", term), label, box, take_out, focusable=False, shows=words))

    def _sign(self, draft: Draft, gap: int, box: Box, editor: SumEditor | None) -> None:
        """Gold, if a tap swaps it for the only other."""
        page, sign = self._page, draft.signs[gap]
        others = [other for other in draft.kind.signs if other is not sign]
        if not editor or len(others) != 1:
            page.text(sign, box.inflate(10, 20), box.height * 1.1, PAPER)
            return
        id, label = sign_key(draft.kind, gap, sign), msg("Change sign {number}", number=gap + 1)
        swap = partial(editor.set_sign, gap, others[0])
        key, words = box.inflate(14, 14), (box.centerx, self.well.bottom)  # a hand comes from above
        page.add(Target(id, label, key, swap, guard=Guard.BRIEF, state=sign.value, shows=words))
        page.text(sign, keycap(page, id, box.move(0, -2), GOLD, 12), box.height * 0.9, INK)

    def _sign_pad(self, draft: Draft, gap: int, room: Box, editor: SumEditor) -> None:
        """The sum's own sign is large and gold, so that the sum can be read past the others."""
        page, seat = self._page, self._colours
        pad = around(room.center, room.width - 6, self.well.height - 8)
        for sign, cell in zip(draft.kind.signs, grid(pad, 2, 2, 0), strict=True):
            id, is_chosen = sign_key(draft.kind, gap, sign), sign is draft.signs[gap]
            # Translators: the key for one of + − × ÷, at the first or second place in a sum.
            label = msg("Sign {number}: {sign}", number=gap + 1, sign=sign.value)
            choose, state = partial(editor.set_sign, gap, sign), IS_CHOSEN if is_chosen else ""
            page.add(Target(id, label, cell, choose, is_futile=is_chosen, radius=12, state=state))
            colour, ink = (GOLD, INK) if is_chosen else (seat.plate, seat.plate_ink)
            key = cell.inflate(-2, -6) if is_chosen else cell.inflate(-10, -14)
            page.text(sign, keycap(page, id, key.move(0, -2), colour, 10), key.height * 0.95, ink)
