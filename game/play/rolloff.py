"""Who starts: a die for each player is thrown onto the table, and the highest wins.

It plays itself, unless people roll real dice and have faces to tap in.
"""

from functools import partial
from typing import Any

from game.art.dice import TUMBLE_SECONDS
from game.art.furniture import draw_frame, draw_well, inside_frame
from game.art.players import mark_art
from game.engine.tasks import Script
from game.language.messages import Text, msg
from game.play.area import PlayArea
from game.play.by_ear import tell_roll
from game.play.moments import Moment, Moments, Size, throw_dice
from game.play.real_dice import RealDiceEntry
from game.play.top_bar import TopLine
from game.rules.core import Dice, Expects, Player
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import Box, around, columns
from game.ui.page import Page
from game.ui.widgets import button

LARGEST_DIE = 132
READING_SECONDS, TIE_SECONDS = 1.2, 0.7


class RollOff:
    def __init__(self, area: PlayArea[Any]) -> None:
        self._area, self._scene, self._turns = area, area.scene, area.turns
        self._moments = Moments(area.scene)
        setup, seats = area.match.setup, area.match.setup.options.seats
        self._by_hand = setup.people if setup.real_dice else []
        self._entry: RealDiceEntry | None = None  # while faces are being tapped in
        self._thrown: Dice = ()  # while they are on show
        self._result_of: int | None = None  # the revision of the match whose result is being read
        floor = inside_frame(area.rolloff_place).inset(left=12, top=18, right=12, bottom=14)
        self._controls, row = floor.cut_bottom(140 if self._by_hand else 0)
        self._mats = dict(zip(seats, columns(row, len(seats), 12), strict=True))

    @property
    def is_on(self) -> bool:
        match = self._turns.match
        return match.state.expects is Expects.ROLLOFF or match.revision == self._result_of

    @property
    def starter(self) -> Player | None:
        return self._turns.match.state.starter

    @property
    def top_line(self) -> TopLine:
        headline: Text = msg("Who starts?")
        if self.starter:
            headline = msg("{name} starts!", name=self._area.name(self.starter))
        elif self._turns.match.steps:
            headline = msg("A tie! Roll again") if self._by_hand else msg("A tie!")
        return TopLine(headline, headline)

    # Rolling

    def begin(self) -> None:
        """For the first time, after a tie, or after an undo."""
        self._thrown = ()
        if not self._by_hand:
            self._throw(self._turns.match.next_dice().dice)
        elif taken_back := self._turns.dice_taken_back:
            faces = [taken_back[player - 1] for player in self._by_hand]
            self._entry = RealDiceEntry(len(faces), faces)
        else:
            self._entry = self._entry or RealDiceEntry(len(self._by_hand))

    def _use_real_dice(self, faces: Dice) -> None:
        by_hand = dict(zip(self._by_hand, faces, strict=True))
        own = enumerate(self._turns.match.next_dice().dice, start=1)
        self._throw(tuple(by_hand.get(player, face) for player, face in own))

    def _throw(self, dice: Dice) -> None:
        self._thrown, self._entry = dice, None
        if count := len(dice) - len(self._by_hand):
            throw_dice(self._scene, count)
        self._scene.tasks.start(self._landing())

    def _landing(self) -> Script:
        """The event is played only then, or the table would give the starter away."""
        if not self._area.is_roll_seen:
            yield TUMBLE_SECONDS
        self._turns.roll_off(self._thrown)
        self._result_of = self._turns.match.revision
        for name, face in zip(self._area.names, self._thrown, strict=True):
            self._scene.services.say(tell_roll(name, (face,)))
        if starter := self.starter:
            die = self._place(starter)
            self._moments.show(Moment(Size.MIDDLE, starter, die.center, "turn", width=die.width))
        yield READING_SECONDS if starter else TIE_SECONDS
        self._result_of = None
        self._turns.go_on()

    # Drawing

    def _place(self, player: Player) -> Box:
        room = self._mats[player].inset(top=44)
        return around(room.center, min(LARGEST_DIE, min(room.size) * 0.74))

    def draw(self, page: Page) -> None:
        """Over the game's own area, which meanwhile answers to nothing."""
        page.targets.clear()
        page.lines.clear()
        page.dim_part(inside_frame(self._area.rolloff_place))
        draw_frame(page, self._area.rolloff_place, page.felt)
        for player in self._mats:
            self._draw_mat(page, player)
        if self._entry:
            self._draw_entry(page, self._entry)
        self._draw_dice(page)
        self._moments.draw(page)

    def _draw_mat(self, page: Page, player: Player) -> None:
        colours, mat, name = page.seats.of(player), self._mats[player], self._area.name(player)
        if player == self.starter:
            page.rounded(mat.inflate(14, 14), GOLD, 31)
        page.rounded(mat, colours.tray, 24)
        if not self._thrown:
            draw_well(page, self._place(player), colours)
        words, _ = mat.inset(left=6, top=6, right=6).cut_top(44)
        if (width := page.width_of(name, 28) + 32) < words.width:  # a longer one needs the room
            mark, words = words.centred(width=width).cut_left(20, gap=6)
            page.sprite(mark_art(player, PAPER), mark.center, mark.width)
        page.text(name, words, 28, PAPER, wrap=True)

    def _draw_dice(self, page: Page) -> None:
        dice, table, thrown = self._scene.dice_view(page), self._area.rolloff_place, 0
        for player, face in enumerate(self._thrown, start=1):
            place = self._place(player)
            if player in self._by_hand:
                dice.die(face, place.center, place.width)
                continue
            hand = (table.left if place.centerx <= table.centerx else table.right, table.y - 60)
            dice.rolled(face, place.center, place.width, thrown, self._area.tumble, hand)
            thrown += 1

    def _draw_entry(self, page: Page, entry: RealDiceEntry) -> None:
        dice, (foot, line) = self._scene.dice_view(page), self._controls.cut_bottom(64)
        places = [self._place(player) for player in self._by_hand]
        entry.draw_slots(page, dice, [place.center for place in places], places[0].width)
        advice = msg("Roll a real die, and tap what it shows. The highest roll starts.")
        page.text(advice, line.inflate(0, -12), 23, PAPER, bold=False, wrap=True, aloud=True)
        key, pad = foot.inset(bottom=4).cut_right(130, gap=14)
        entry.draw_pad(page, dice, pad)
        faces = entry.dice
        done = partial(self._use_real_dice, faces) if faces else None
        button(page, key, "roll", msg("Done"), done, gold=True, keys=("space",))
