"""Each player rolls one die, and the higher starts."""

from game.art.dice import TUMBLE_SECONDS, die_art
from game.art.players import card_boxes, draw_name, draw_turn_frame, shown_names
from game.engine.tasks import Script
from game.engine.turns import Turns
from game.language.messages import msg
from game.play.by_ear import tell_roll
from game.play.kit import GameScene, GameServices
from game.play.pause import PauseScene
from game.play.real_dice import RealDiceEntry
from game.rules.core import Player, Rolloff, State
from game.scene.base import Pointing
from game.scene.frame import CORNER_BUTTON, HEADLINE
from game.ui.colours import SOFT
from game.ui.geometry import STAGE, Point, around
from game.ui.page import Page
from game.ui.widgets import button

DIE = 140
READING_SECONDS = 1.8
CARDS, _CONTROLS = STAGE.inset(top=130, bottom=40).cut_top(330, gap=12)
ADVICE, _BELOW_ADVICE = _CONTROLS.centred(width=800).cut_top(40, gap=6)
PAD, FOOT = _BELOW_ADVICE.cut_top(76, gap=16)


class RolloffScene(GameScene):
    space_chooses = False

    def __init__(self, services: GameServices, turns: Turns[State]) -> None:
        super().__init__(services)
        self.match, self._turns = turns.match, turns
        setup, seats = self.match.setup, self.match.setup.options.seats
        row = CARDS.centred(width=min(1200, 390 * len(seats)))
        self._cards = card_boxes(row, len(seats), 40)
        self._by_hand = [p for p in seats if setup.real_dice and not setup.seat(p).is_computer]
        faces = turns.dice_taken_back
        self._entry = RealDiceEntry(
            len(self._by_hand), [faces[p - 1] for p in self._by_hand if faces]
        )

    def _place(self, player: Player) -> Point:
        card = self._cards[player]
        return card.centerx, card.y + 196

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    def back(self) -> None:
        self.stack.push(PauseScene(self.services, self.match))

    def pointing(self) -> Pointing | None:
        return Pointing(["roll"]) if self.newcomer_is_waiting else None

    def draw(self, page: Page) -> None:
        names, dice = shown_names(self.match.setup), self.dice_view(page)
        last = self.match.events[-1] if self.match.steps else None
        is_settled, starter = self.motion.progress("tumble") == 1, self.match.state.starter
        for player, card in self._cards.items():
            page.panel(card)
            heading = card.inset(left=28, top=18, right=28).move_to(height=56)
            draw_name(
                page,
                heading,
                player,
                names[player - 1],
                32,
                self.services.face(self.match.setup, player),
            )
            if player in self._by_hand and not starter:
                continue
            if isinstance(last, Rolloff):
                tumble = self.motion.progress("tumble")
                dice.rolled(last.dice[player - 1], self._place(player), DIE, player, tumble)
            else:
                dice.slot(self._place(player), DIE)
                page.text("?", around(self._place(player), DIE), 84, SOFT)
        if starter and is_settled:
            draw_turn_frame(page, self._cards[starter], starter)
            page.heading(msg("{name} starts!", name=names[starter - 1]), HEADLINE, 36)
        else:
            page.heading(
                msg("A tie! Roll again") if last and is_settled else msg("Who starts?"),
                HEADLINE,
                36,
            )
        if not starter and is_settled:
            self._draw_controls(page)
        button(page, CORNER_BUTTON, "menu", msg("Menu"), self.back)

    def _draw_controls(self, page: Page) -> None:
        dice = self.dice_view(page)
        advice = msg("Roll one die each. The highest roll starts.")
        if self._by_hand:
            advice = msg("Roll a real die, and tap what it shows. The highest roll starts.")
            self._entry.draw_slots(page, dice, [self._place(p) for p in self._by_hand], DIE)
            self._entry.draw_pad(page, dice, PAD.centred(width=520))
        page.text(
            advice,
            ADVICE if self._by_hand else ADVICE.move(0, 38),
            25,
            SOFT,
            bold=False,
            aloud=True,
        )
        roll = self._roll if self._entry.dice is not None else None
        box = FOOT.centred(width=320)
        label, die = (msg("Done"), "") if self._by_hand else (msg("Roll"), die_art(5, -10))
        button(page, box, "roll", label, roll, gold=True, picture=die, keys=("space",), sound=None)

    def _roll(self) -> None:
        self._turns.roll_off(dict(zip(self._by_hand, self._entry.dice or (), strict=True)))
        self._entry = RealDiceEntry(len(self._by_hand))
        if not self._by_hand:
            self.services.audio.play("roll")
            self.animate("tumble", TUMBLE_SECONDS)
        if isinstance(rolled := self.match.events[-1], Rolloff):
            for name, face in zip(shown_names(self.match.setup), rolled.dice, strict=True):
                self.services.say(tell_roll(name, (face,)))
        if self.match.state.starter:
            self.tasks.start(self._leave())

    def _leave(self) -> Script:
        yield TUMBLE_SECONDS if self.motion.busy else None
        self.services.audio.play("turn")
        yield READING_SECONDS
        self.stack.pop()
