"""Each player throws one die onto the table, and the highest starts."""

from game.art.characters import Character, draw_character
from game.art.dice import TUMBLE_SECONDS, die_art
from game.art.furniture import draw_banner, draw_frame, draw_plate, draw_well, inside_frame
from game.art.players import mark_art, shown_names
from game.engine.reactions import Fortune, Mood
from game.engine.tasks import Script
from game.engine.turns import Turns
from game.language.messages import Text, msg
from game.play.by_ear import tell_roll
from game.play.faces import Faces
from game.play.kit import GameScene, GameServices
from game.play.moments import Moment, Moments, Size, throw_dice
from game.play.pause import PauseScene
from game.play.real_dice import RealDiceEntry
from game.play.top_bar import BANNER, SPEECH, draw_pause_button
from game.rules.core import Player, Rolloff, State
from game.scene.base import Pointing
from game.scene.frame import column
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import Box, around, columns
from game.ui.motion import phase
from game.ui.page import Page
from game.ui.widgets import button

DIE, CHARACTER = 112, 256
READING_SECONDS = 1.8


class RolloffScene(GameScene):
    space_chooses = False
    speech_button = SPEECH

    def __init__(self, services: GameServices, turns: Turns[State]) -> None:
        super().__init__(services)
        self.match, self._turns = turns.match, turns
        self.stand_at(self.match)
        setup, seats = self.match.setup, self.match.setup.options.seats
        self._faces = Faces(self, self.match, services.game_of(self.match).kit.computer)
        self._moments, self._names = Moments(self), shown_names(setup)
        self._table = column(560 + 168 * len(seats), top=346, bottom=26)
        floor = inside_frame(self._table).inset(left=18, top=18, right=18, bottom=16)
        row, self._controls = floor.cut_top(176, gap=2)
        self._wells = dict(zip(seats, columns(row, len(seats), 18), strict=True))
        self._by_hand = [p for p in seats if setup.real_dice and not setup.seat(p).is_computer]
        faces = turns.dice_taken_back
        self._entry = RealDiceEntry(
            len(self._by_hand), [faces[p - 1] for p in self._by_hand if faces]
        )

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    def back(self) -> None:
        self.stack.push(PauseScene(self.services, self.match))

    def pointing(self) -> Pointing | None:
        return Pointing(["roll"]) if self.newcomer_is_waiting else None

    def blink(self, seconds: float) -> bool:
        return self._faces.blink(seconds)

    # Where it stands

    @property
    def _rolled(self) -> Rolloff | None:
        last = self.match.events[-1] if self.match.steps else None
        return last if isinstance(last, Rolloff) else None

    @property
    def _is_settled(self) -> bool:
        return self.motion.progress("tumble") == 1

    @property
    def _starter(self) -> Player | None:
        """Nobody knows until the dice are at rest."""
        return self.match.state.starter if self._is_settled else None

    @property
    def _is_tie(self) -> bool:
        return bool(self._rolled) and self._is_settled and not self._starter

    def _place(self, player: Player) -> Box:
        return around(self._wells[player].move(0, 6).center, DIE)

    def _headline(self) -> Text:
        if self._starter:
            return msg("{name} starts!", name=self._names[self._starter - 1])
        return msg("A tie! Roll again") if self._is_tie else msg("Who starts?")

    def _character(self, player: Player) -> Character:
        character = self._faces.character(player, self.match.state, Fortune.LEVEL)
        if player == self._starter:
            return character._replace(mood=Mood.GLAD, hopping=phase(self._moments.progress, 0, 0.6))
        return character._replace(mood=Mood.STARTLED if self._is_tie else Mood.CALM)

    # Drawing

    def draw(self, page: Page) -> None:
        for player, well in self._wells.items():
            watched = self._place(self._starter or player).center if self._rolled else None
            feet = (well.centerx, self._table.y - 12)
            draw_character(page, self._character(player), feet, CHARACTER, watched)
        draw_frame(page, self._table, page.felt)
        for player in self._wells:
            self._draw_seat(page, player)
        self._draw_controls(page)
        self._draw_dice(page)
        self._moments.draw(page)
        page.say_first(self._headline())
        draw_banner(page, BANNER, self._headline(), page.seats.of(self._starter or 1))
        draw_pause_button(page, self.back)

    def _draw_seat(self, page: Page, player: Player) -> None:
        colours, well = page.seats.of(player), self._wells[player]
        if player == self._starter:
            page.rounded(well.inflate(14, 14), GOLD, 31)
        page.rounded(well, colours.tray, 24)
        draw_well(page, self._place(player), colours)
        plate = around((well.centerx, self._table.y + 8), min(280, well.width - 24), 46)
        draw_plate(page, plate, colours.plate)
        mark, name = plate.inflate(-28, 0).cut_left(20, gap=4)
        page.sprite(mark_art(player, colours.plate_ink), mark.center, mark.width)
        page.text(self._names[player - 1], name.inset(right=12), 28, colours.plate_ink, wrap=True)

    def _draw_dice(self, page: Page) -> None:
        dice, tumble = self.dice_view(page), self.motion.progress("tumble")
        for player in self._wells:
            if player in self._by_hand and not self.match.state.starter:
                continue
            place = self._place(player)
            if rolled := self._rolled:
                hand = (place.centerx - CHARACTER * 0.5, self._table.y - CHARACTER * 0.25)
                dice.rolled(rolled.dice[player - 1], place.center, DIE, player - 1, tumble, hand)
            else:
                page.text("?", place, 72, PAPER)

    def _draw_controls(self, page: Page) -> None:
        dice, (line, foot) = self.dice_view(page), self._controls.cut_top(42, gap=2)
        advice, key = msg("Roll one die each. The highest roll starts."), foot.centred(width=320)
        is_open = self._is_settled and not self._starter
        if self._by_hand:
            advice = msg("Roll a real die, and tap what it shows. The highest roll starts.")
            key, pad = foot.centred(width=780).cut_right(240, gap=30)
        if self._by_hand and is_open:
            self._entry.draw_slots(page, dice, [self._place(p).center for p in self._by_hand], DIE)
            self._entry.draw_pad(page, dice, pad)
        page.text(advice, line, 24, PAPER, bold=False, aloud=True)
        roll = self._roll if is_open and self._entry.dice is not None else None
        label, die = (msg("Done"), "") if self._by_hand else (msg("Roll"), die_art(5, -10))
        button(page, key, "roll", label, roll, gold=True, picture=die, keys=("space",), sound=None)

    # Rolling

    def _roll(self) -> None:
        self._turns.roll_off(dict(zip(self._by_hand, self._entry.dice or (), strict=True)))
        self._entry = RealDiceEntry(len(self._by_hand))
        if not self._by_hand:
            throw_dice(self, len(self._wells))
        if rolled := self._rolled:
            for name, face in zip(self._names, rolled.dice, strict=True):
                self.services.say(tell_roll(name, (face,)))
        if starter := self.match.state.starter:
            in_the_air = 0 if self._is_settled else TUMBLE_SECONDS
            won = Moment(Size.MIDDLE, starter, self._place(starter).center, "turn", width=DIE)
            self._moments.show(won, delay=in_the_air)
            self.tasks.start(self._leave(in_the_air))

    def _leave(self, in_the_air: float) -> Script:
        yield in_the_air  # apart, so that a tap which lands the dice still leaves time to read
        yield READING_SECONDS
        self.stack.pop()
