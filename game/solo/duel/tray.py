"""One side's tray: its number, its dice and their keys, as the duel's own clock has them."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from game.art.crowns import WON
from game.art.dice import DiceView, in_a_row
from game.art.effects import draw_burst
from game.art.furniture import draw_plate, draw_tray, inside_frame
from game.art.shapes import at, line
from game.art.sum_cards import card_in, draw_sum_card
from game.language.messages import msg
from game.players.topics import topic_label
from game.rules.cards import Card
from game.rules.core import Player
from game.solo.duel.keys import BUTTON_ARTS, Keys
from game.solo.duel.lineup import Lineup
from game.solo.duel.rules import (
    DICE,
    FREEZE_SECONDS,
    HANDOVER_SECONDS,
    NEW_DICE_SECONDS,
    Deal,
    Duel,
    Go,
)
from game.ui.colours import GOLD, INK, PAPER, WHITE
from game.ui.geometry import STAGE, Box, around, columns
from game.ui.mirroring import Mirroring
from game.ui.motion import clamp, phase, spring, wobble
from game.ui.page import Guard, Page, Target
from game.ui.widgets import CHOSEN, IS_CHOSEN

TRAYS = columns(STAGE.inset(left=24, top=304, right=24, bottom=26), 2, 32)
THROW_SECONDS = 0.85
SIDE, PITCH, LIFT = 94, 132, 10  # of the dice
TILTS = (-3, 2, -2, 3)
ICE, DEEP_ICE = "#d4f1ff", "#1f6fb5"
SNOWFLAKE = "".join(
    at(0, 0, line("M0 0V-84M-22-70L0-48L22-70", DEEP_ICE, 14), turn=turn)
    for turn in range(0, 360, 60)
)
_FROST = (
    f'<rect x="-88" y="-88" width="176" height="176" rx="36" fill="#8fd8ff" fill-opacity=".5" '
    f'stroke="{ICE}" stroke-width="7"/>' + line("M-68-34Q-68-68-34-68", WHITE, 9)
)


def die_id(player: Player, place: int) -> Hashable:
    return "die", player, place


def frost_of(duel: Duel, player: Player) -> float:
    """How much of a side's freeze is left, from 1 down to 0."""
    go = duel.side(player).last_go
    seconds = HANDOVER_SECONDS if duel.takes_turns else FREEZE_SECONDS
    return clamp(1 - (duel.now - go.time) / seconds) if go and not go.is_right else 0


def thrown(duel: Duel, player: Player) -> float:
    """The progress of a side's last throw. The duel's last sum stays on show."""
    go = duel.side(player).last_go
    if go and not go.is_right:
        return 1
    if go and duel.is_over and duel.ended_at < go.time + NEW_DICE_SECONDS - THROW_SECONDS:
        return 0
    landing = go.time + NEW_DICE_SECONDS if go else 0
    return phase(duel.now, landing - THROW_SECONDS, landing)


class Tray(NamedTuple):
    page: Page
    dice: DiceView
    lineup: Lineup
    duel: Duel
    player: Player
    keys: Keys
    is_hidden: bool  # in a pause, which must give nobody time to think
    lifting: Callable[[Hashable], float]  # the progress of a die's motion, by its id

    @property
    def box(self) -> Box:
        return TRAYS[self.player - 1]

    @property
    def places(self) -> list[tuple[float, float]]:
        return in_a_row((self.box.centerx, self.box.y + 240), DICE, PITCH)

    @property
    def made(self) -> Go | None:
        """The go whose sum is still on show."""
        return None if thrown(self.duel, self.player) else self.duel.side(self.player).last_go

    @property
    def _deal_on_show(self) -> Deal:
        return self.made.deal if self.made else self.duel.deal(self.player)

    def draw(self, is_mirrored: bool) -> None:
        """In a language that is mirrored, only its words change places."""
        page, colours = self.page, self.page.seats.of(self.player)
        if self.duel.turn == self.player and not self.duel.is_over:
            page.rounded(self.box.inflate(14, 22).move(0, 5), WHITE, 43)
        heading, room = draw_tray(page, self.box, colours).inset(top=8).cut_top(38)
        row, card = room.cut_top(96)[0], self._deal_on_show.card
        words = Mirroring(-1, 2 * self.box.centerx) if is_mirrored else page.mirroring
        with page.turned(words):
            self._draw_heading(heading.inflate(-36, 0))
        with page.turned(page.mirroring if card else words):  # with a card, the row is a sum
            self._draw_number(row, card)
        self._draw_keys()
        self._draw_dice()

    def add_dice(self, pick: Callable[[Player, int], None]) -> None:
        """Each reaches down over its key, for a hasty finger."""
        duel, player = self.duel, self.player
        faces, foot = duel.deal(player).dice, inside_frame(self.box).bottom
        for place, centre in enumerate(self.places):
            box = around(centre, PITCH - 8)
            reach = box.inflate(8, 0).move_to(height=foot - box.y)
            label = msg("Die {number} shows {face}", number=place + 1, face=faces[place])
            if not duel.takes_turns:
                label = msg("{about}: {label}", about=self.lineup.name(player), label=label)
            state = IS_CHOSEN if place in duel.side(player).picks else ""
            self.page.add(
                Target(
                    die_id(player, place),
                    label,
                    box,
                    partial(pick, player, place),
                    guard=Guard.NONE,
                    radius=26,
                    contains=reach.collidepoint,
                    state=state,
                    is_instant=True,
                )
            )

    def _draw_heading(self, box: Box) -> None:
        page, crowns = self.page, self.lineup.crowns[self.player - 1]
        name, kind = columns(box, (4, 5), 12)
        if crowns:
            count, name = name.cut_left(28)
            crown, name = name.cut_left(34, gap=10)
            page.sprite(WON, crown.center, 36)
            page.text(str(crowns), count, 24, PAPER)
        page.text(self.lineup.name(self.player), name, 26, align="left", wrap=True)
        label = topic_label(self.duel.side(self.player).topic)
        page.text(label, kind, 19, bold=False, align="right", wrap=True)

    def _draw_number(self, row: Box, card: Card | None) -> None:
        page, made, frost = self.page, self.made, frost_of(self.duel, self.player)
        tile = row.centred(width=144)
        before, after = row.cut_left(tile.x - row.x - 20)[0], row.inset(left=tile.right - row.x)
        if card:
            equals, place = before.inset(left=16, right=-16).cut_right(42)
            draw_sum_card(page, card_in(place), card, made.deal.answer.total if made else None)
            page.text("=", equals, 44)
        else:
            # Translators: stands before the number that a player must make with dice.
            page.text(msg("Make"), before.inset(left=16), 40, align="right")
        draw_plate(page, tile, GOLD if made else ICE if frost else PAPER)
        is_shown = made or (thrown(self.duel, self.player) and not self.is_hidden)
        page.text(str(self._deal_on_show.number) if is_shown else "?", tile, 80, INK)
        if frost:
            self._draw_thaw(after.inflate(-36, -8), frost)

    def _draw_thaw(self, box: Box, frost: float) -> None:
        page = self.page
        draw_plate(page, box, ICE)
        foot, words = box.inflate(-20, -12).cut_bottom(30)
        flake, bar = foot.cut_left(30, gap=6)
        page.text(msg("Look again!"), words, 24, INK, wrap=True)
        page.sprite(SNOWFLAKE, flake.center, 32)
        bar = bar.centred(height=14)
        page.rounded(bar, WHITE, 7)
        page.rounded(bar.move_to(width=max(14, bar.width * frost)), DEEP_ICE, 7)

    def _draw_keys(self) -> None:
        page, has_pad = self.page, self.keys.has_pad(self.player)
        for label, art, (x, y) in zip(
            self.keys.labels_of(self.player), BUTTON_ARTS, self.places, strict=False
        ):
            caps = columns(around((x, y + 97), 100 if has_pad else 48, 42), 1 + has_pad, 6)
            for cap in caps:
                page.slab(cap, CHOSEN, 11, 4)
            page.text(label, caps[0], 24, INK)
            if has_pad:
                page.sprite(art, caps[1].center, 38)

    def _draw_dice(self) -> None:
        duel, player, made = self.duel, self.player, self.made
        tumble = thrown(duel, player)
        if made:
            shown = (duel.now - made.time) / (NEW_DICE_SECONDS - THROW_SECONDS)
            for place, face in enumerate(made.deal.dice):
                self._draw_die(place, face, place in made.picks)
                if place in made.picks and not self.page.reduced_motion:
                    draw_burst(self.page, self.places[place], 72, 6, shown)
        elif self.is_hidden or not tumble or (tumble < 1 and self.page.reduced_motion):
            for centre in self.places:
                self.dice.slot(centre, SIDE, PAPER)
        elif tumble < 1:
            hand = (self.box.x + 110 if player == 1 else self.box.right - 110), self.box.y - 30
            for place, (face, end) in enumerate(
                zip(duel.deal(player).dice, self.places, strict=True)
            ):
                self.dice.rolled(face, end, SIDE, place, tumble, hand, TILTS[place])
        else:
            for place, face in enumerate(duel.deal(player).dice):
                self._draw_die(place, face, place in duel.side(player).picks)

    def _draw_die(self, place: int, face: int, is_picked: bool) -> None:
        page, (x, y) = self.page, self.places[place]
        frost, go = frost_of(self.duel, self.player), self.duel.side(self.player).last_go
        moved = self.lifting(die_id(self.player, place))
        if is_picked:
            page.rounded(around((x, y - 2), PITCH - 8), GOLD, 28)
        if frost and go and place == go.picks[-1]:  # the one that was wrong shakes its head
            x += 12 * wobble(moved)
        lift = LIFT * spring(moved) if is_picked else 0
        self.dice.die(face, (x, y), SIDE, 0 if is_picked else TILTS[place], lift=lift)
        if frost:
            page.sprite(_FROST, (x, y), PITCH + 4, opacity=min(1, 5 * frost))
