"""Pig, a whole game in one file, to show what a new game needs and that shared code needs nothing.

Roll a die as often as you dare, and hold to keep the pot. A 1 loses the pot. Twenty points win.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from game.art.scoreboard import draw_scoreboard
from game.language.messages import msg
from game.play.area import PlayArea, draw_note
from game.play.kit import Game, Kit, RulesPage
from game.play.setup.scene import SetupScene
from game.rules.core import Event, Expects, Options, Outcome, State
from game.ui.geometry import Box, columns
from game.ui.widgets import button

GOAL = 20


class Ending(StrEnum):
    GOAL = "goal"


@dataclass(frozen=True)
class Say(Event):
    word: str

    def __str__(self):
        return self.word


AGAIN, HOLD = Say("again"), Say("hold")


@dataclass(frozen=True, kw_only=True)
class PigOptions(Options):
    game = "pig"
    title = "Pig"
    player_counts = range(2, 5)

    def opening(self):
        return Pig(options=self, starter=self.first, turn=self.first, kept=(0,) * self.players)

    def _parse_move(self, verb, words):
        return Say(verb) if Say(verb) in (AGAIN, HOLD) and not words else None


@dataclass(frozen=True, kw_only=True)
class Pig(State):
    kept: tuple[int, ...]
    pot: int = 0
    dice_to_roll = 1

    def legal_moves(self):
        return (AGAIN, HOLD) if self.expects is Expects.MOVE else ()

    def summary(self):
        return {"scores": list(self.kept), "pot": self.pot}

    def _rolled(self, dice):
        if dice == (1,):
            return self._handed_on()
        return replace(self, dice=dice, pot=self.pot + dice[0])

    def _moved(self, move):
        if move == AGAIN:
            return replace(self, dice=())
        kept = tuple(n + self.pot * (seat == self.turn) for seat, n in enumerate(self.kept, 1))
        after = replace(self._handed_on(), kept=kept)
        if max(kept) < GOAL:
            return after
        return replace(after, turn=None, outcome=Outcome(self.turn, Ending.GOAL))

    def _handed_on(self):
        return replace(self, turn=self.options.seat_after(self.mover), dice=(), pot=0)


class PigArea(PlayArea):
    def instruction(self, name):
        return msg("{name}, roll again or hold", name=name)

    def tell_board(self):
        return msg("Pot: {pot}", pot=self.state.pot)

    def draw(self, page, note):
        entries = [self.entry(p, KIT.score(self.state, p)) for p in self.state.options.seats]
        draw_scoreboard(page, Box(330, 92, 620, 190), entries)
        KIT.draw_position(page, Box(440, 400, 400, 100), self.state)
        for face in self.state.dice:
            self.scene.dice_view(page).rolled(face, (640, 330), 110, 0, self.tumble)
        draw_note(page, Box(240, 520, 800, 60), note)
        row = Box(340, 610, 600, 70)
        if self.turns.person_must(Expects.ROLL):
            self.draw_roll_button(page, row)
        elif self.turns.person_must(Expects.MOVE):
            labels = {AGAIN: msg("Roll again"), HOLD: msg("Hold")}
            for box, (move, label) in zip(columns(row, 2, 20), labels.items(), strict=True):
                button(page, box, str(move), label, partial(self.turns.play, move))


def draw_cover(dice, box):
    dice.die(1, box.center, 120, tilt=-8)


class PigKit(Kit):
    play_area = PigArea
    setup = SetupScene
    rules_pages = (RulesPage(msg("Pig"), (msg("Hold before you roll a 1."),), draw_cover),)

    def draw_position(self, page, box, state, played=(), better=()):
        page.text(msg("Pot: {pot}", pot=state.pot), box, 40)

    def score(self, state, player):
        return state.kept[player - 1]

    def tell_turn(self, rolled, moves, name):
        told = msg("{name} held.") if moves[0].event == HOLD else msg("{name} rolled again.")
        return told.filled(name=name)

    def tell_ending(self, state, names):
        return msg("Twenty points are enough.")


KIT = PigKit()
PIG = Game(
    options=PigOptions,
    title=msg("Pig"),
    tagline=msg("Know when to stop"),
    credit=msg("A traditional game."),
    draw_cover=draw_cover,
    load_kit=lambda: KIT,
)
