"""Each player rolls one die, and the higher starts."""

from game.engine.match import Match
from game.engine.tasks import Script
from game.language.messages import msg
from game.rules.core import PLAYERS, Rolloff
from game.screens.base import CORNER_BUTTON, HEADLINE, Scene, Services
from game.screens.face_entry import FaceEntry
from game.screens.pause import PauseScene
from game.ui.page import Page
from game.ui.theme import SOFT, Box, around, columns
from game.ui.widgets import button
from game.views.dice import TUMBLE_SECONDS
from game.views.players import draw_name, draw_turn_frame, shown_names

CARDS = dict(zip(PLAYERS, columns(Box(250, 130, 780, 330), 2, 40), strict=True))
PLACES = {player: (card.centerx, card.y + 196) for player, card in CARDS.items()}
DIE = 140
READING_SECONDS = 1.8


class RolloffScene(Scene):
    space_chooses = False

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services)
        self.match = match
        setup = match.setup
        self._by_hand = [p for p in PLAYERS if setup.real_dice and not setup.seat(p).is_computer]
        self._entry = FaceEntry(len(self._by_hand))

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    def back(self) -> None:
        self.stack.push(PauseScene(self.services, self.match))

    def draw(self, page: Page) -> None:
        names, dice = shown_names(self.match.setup), self.dice_view(page)
        last = self.match.events[-1] if self.match.steps else None
        is_settled, starter = self.motion.progress("tumble") == 1, self.match.state.starter
        for player, card in CARDS.items():
            page.panel(card)
            heading = Box(card.x + 28, card.y + 18, card.width - 56, 56)
            draw_name(page, heading, player, names[player - 1], 32)
            if player in self._by_hand and not starter:
                continue
            if isinstance(last, Rolloff):
                tumble = self.motion.progress("tumble")
                dice.rolled(last.dice[player - 1], PLACES[player], DIE, player, tumble)
            else:
                dice.slot(PLACES[player], DIE)
                page.text("?", around(PLACES[player], DIE), 84, SOFT)
        if starter and is_settled:
            draw_turn_frame(page, CARDS[starter], starter)
            page.text(f"{names[starter - 1]} starts!", HEADLINE, 36)
        else:
            page.text("A tie! Roll again" if last and is_settled else "Who starts?", HEADLINE, 36)
        if not starter and is_settled:
            self._draw_controls(page)
        button(page, CORNER_BUTTON, "menu", msg("Menu"), self.back)

    def _draw_controls(self, page: Page) -> None:
        box, dice = Box(480, 610, 320, 70), self.dice_view(page)
        advice = "Roll one die each. The higher roll starts."
        if self._by_hand:
            advice = "Roll a real die, and tap what it shows. The higher roll starts."
            self._entry.draw_slots(page, dice, [PLACES[p] for p in self._by_hand], DIE)
            self._entry.draw_pad(page, dice, Box(380, 518, 520, 76))
        page.text(advice, Box(240, 472 if self._by_hand else 510, 800, 40), 25, SOFT, bold=False)
        roll = self._roll if self._entry.dice is not None else None
        label = "Done" if self._by_hand else "Roll"
        button(page, box, "roll", label, roll, gold=True, keys=("space",), sound=None)

    def _roll(self) -> None:
        faces = dict(zip(PLAYERS, self.match.next_dice().dice, strict=True))
        faces.update(zip(self._by_hand, self._entry.dice or (), strict=True))
        self.match.play(Rolloff(tuple(faces.values())))
        self._entry = FaceEntry(len(self._by_hand))
        if not self._by_hand:
            self.services.sound("roll")
            self.animate("tumble", TUMBLE_SECONDS)
        if self.match.state.starter:
            self.tasks.start(self._leave())

    def _leave(self) -> Script:
        yield TUMBLE_SECONDS if self.motion.busy else None
        self.services.sound("turn")
        yield READING_SECONDS
        self.stack.pop()
