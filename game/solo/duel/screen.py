"""Dice Duel in play. It passes picks and time to the rules, and makes a noise of what changes."""

import math
from dataclasses import replace
from functools import partial

from game.art.dice import TUMBLE_SECONDS, knock_times
from game.art.effects import draw_shout
from game.art.furniture import draw_banner, draw_plate
from game.art.pictograms import CLOCK
from game.engine.computer import RIVALS
from game.engine.dice import new_seed
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.platform.input import Key
from game.play.by_ear import offer_position
from game.play.kit import GameScene, GameServices
from game.play.moments import schedule
from game.play.top_bar import BANNER, SPEECH, TopLine, TurnsGauge, draw_pause_button
from game.players.topics import cards_in
from game.rules.core import Player
from game.scene.audio import Music
from game.scene.base import LEARNED, Pointing
from game.scene.dialog import Answer, Dialog
from game.solo.duel import words
from game.solo.duel.ending import DuelOverScene, keep_result
from game.solo.duel.keys import Keys
from game.solo.duel.lineup import GAME, Lineup
from game.solo.duel.rivals import rivals_pick
from game.solo.duel.rope import Hauler, draw_tug, way_of
from game.solo.duel.rules import (
    DICE,
    HANDOVER_SECONDS,
    NEW_DICE_SECONDS,
    PLAYERS,
    STEPS,
    TURNS,
    Duel,
    Go,
    other,
)
from game.solo.duel.tray import THROW_SECONDS, Tray, die_id, frost_of, thrown
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import STAGE, around
from game.ui.motion import between, phase, spring, swell
from game.ui.page import Page

HAUL_SECONDS, LIFT_SECONDS, HOLD_SECONDS = 0.8, 0.45, 0.1
LAST_SECONDS = 10  # in which the music tightens, and the clock turns gold and ticks
LINGER_SECONDS = 1.6  # on the last pull, while hands come off the keys
STRAIN_SECONDS = 1.1  # of one heave, while nothing is won
PULL_SOUNDS = ("claim", "capture")  # one for each side, so that the ear can tell whose it was
CLOCK_PLATE = around((STAGE.centerx, 44), 150, 60)
SHOUTS_LEVEL, SHOUTS_APART = 134, 236
HAS_LEARNED = LEARNED.format(game=GAME)
HAS_LEARNED_CARDS = f"{HAS_LEARNED}/cards"  # working back through a card needs its own warm-up


class DuelScene(GameScene):
    """A newcomer's race begins with a warm-up: one number each, with the hand and no clock."""

    speech_button = SPEECH

    def __init__(self, services: GameServices, lineup: Lineup) -> None:
        super().__init__(services)
        seed, progress = new_seed(), self.store.players.progress
        self.lineup, self.duel = lineup, lineup.new_duel(seed)
        self.stands_in = lineup.land or lineup.rival or RIVALS[seed % len(RIVALS)]
        self.seat_colours = lineup.colours
        self._newcomers = [
            p for p in lineup.people if not progress(lineup.of(p).id).figure(self._lesson_of(p))
        ]
        self.is_warming_up = bool(self._newcomers) and not lineup.takes_turns
        if self._newcomers:
            self.duel = self.duel.eased()
        if not self._is_racing:  # so there is no count-in, and no clock
            self.duel = replace(self.duel, seconds=math.inf, now=-THROW_SECONDS - 0.1)
        self._hauled_from = float(self.duel.lead(2))

    @property
    def music(self) -> Music | None:
        duel = self.duel
        is_near = duel.seconds_left < LAST_SECONDS or abs(duel.lead(1)) >= STEPS - 1
        return super().music if duel.takes_turns else Music("rush", is_tense=is_near)

    @property
    def is_hurried_along(self) -> bool:
        return self.duel.is_over

    def back(self) -> None:
        answers = (
            Answer("resume", msg("Keep playing"), sign="play"),
            Answer("leave", msg("Leave"), self.stack.pop, destroys=True, sign="previous"),
        )
        told = msg("Take your time. The dice will wait.")
        if not self.duel.is_over:
            self.stack.push(Dialog(self.services, msg("Paused"), told, answers))

    def hurry(self) -> None:
        """One side's input must not cut short what the other is watching."""

    def pointing(self) -> Pointing | None:
        duel = self.duel
        for player in self.lineup.people if self.is_warming_up else self._newcomers:
            if self._may_pick(player) and not duel.side(player).pulls:
                places = duel.deal(player).still_to_pick(duel.side(player).picks)
                return Pointing([die_id(player, place) for place in places])
        return None

    def _lesson_of(self, player: Player) -> str:
        return HAS_LEARNED_CARDS if cards_in(self.lineup.of(player).topic) else HAS_LEARNED

    # Picks

    @property
    def _keys(self) -> Keys:
        services = self.services
        return Keys(self.lineup.people, services.window.home_keys, services.pads.plugged)

    def takes_at_once(self, key: Key) -> bool:
        die = self._keys.die_for(key)
        if die and not key.is_repeat:
            self._pick(*die)
        return die is not None

    def _may_pick(self, player: Player) -> bool:
        is_warm = self.is_warming_up and self.duel.side(player).pulls > 0
        return self.duel.may_pick(player) and not is_warm

    def _pick(self, player: Player, place: int) -> None:
        if not self._may_pick(player):
            return
        before, steps = self.duel.side(player), self._steps_shown
        self.duel = self.duel.picking(player, place)
        side = self.duel.side(player)
        self.animate(die_id(player, place), LIFT_SECONDS)
        if side.last_go and side.goes > before.goes:
            self._see_go(player, side.last_go, steps)
        elif player in self.lineup.people:
            self.services.audio.play("pick" if place in side.picks else "click")

    def _see_go(self, player: Player, go: Go, steps_before: float) -> None:
        audio, entrant = self.services.audio, self.lineup.of(player)
        if go.is_right:
            self._hauled_from = steps_before
            self.animate("haul", HAUL_SECONDS)
            audio.play(PULL_SOUNDS[player - 1])
        elif entrant.rival:
            audio.voice(entrant.rival, Mood.STARTLED)
        else:
            audio.play("not-yet")
        if go.is_right and player in self._newcomers:
            self.store.players.raise_figure(entrant.id, self._lesson_of(player), 1)
        if self.duel.takes_turns:
            self._hold_the_scan()
            told = words.tell_go(self.lineup.name(player), go)
            self.services.say(told, words.tell_rope(self.lineup, self.duel) if go.is_right else "")

    # Time

    def tick(self, seconds: float) -> bool:
        before = self.duel
        self.duel = duel = before.after(seconds)
        self._sound_the_time(before, duel)
        if duel.is_over and not before.is_over:
            keep_result(self.services, self.lineup, duel)
        if duel.now > duel.ended_at + LINGER_SECONDS:
            self._crown()
        elif self.is_warming_up:
            self._warm_up()
        elif (rival := self.lineup.rival) and (place := rivals_pick(duel, 2, rival)) is not None:
            self._pick(2, place)
        if not duel.takes_turns:
            return True
        is_waiting = any(map(before.may_pick, self.lineup.people))
        if not is_waiting:
            self._hold_the_scan()
        return not is_waiting

    def _hold_the_scan(self) -> None:
        """It waits for a still screen, and between turns it would find only the pause button."""
        self.motion.start("between turns", HOLD_SECONDS)

    def _warm_up(self) -> None:
        goes = [self.duel.side(player).last_go for player in self.lineup.people]
        if all(go and go.is_right and self.duel.now > go.time + NEW_DICE_SECONDS for go in goes):
            self._hauled_from = self._steps_shown
            self.animate("haul", HAUL_SECONDS)
            self.is_warming_up, self._newcomers = False, []
            self.duel = self.lineup.new_duel(new_seed())

    def _sound_the_time(self, before: Duel, now: Duel) -> None:
        play = self.services.audio.play
        if math.floor(now.now) > math.floor(before.now) and not now.is_over:
            if now.now < 1 and self._is_racing:
                play("note1" if now.now < 0 else "note6")
            elif now.seconds_left <= LAST_SECONDS and self._is_racing:
                play("count")
        if any(not thrown(before, p) and thrown(now, p) for p in self._throwers):
            play("roll")
            for knock in knock_times(DICE)[::3]:
                steps = schedule(self).wait(knock * THROW_SECONDS / TUMBLE_SECONDS)
                steps.call(partial(play, "bounce"), can_be_skipped=True)
        if any(frost_of(before, p) and not frost_of(now, p) for p in self.lineup.people):
            play("turn")

    @property
    def _is_racing(self) -> bool:
        return not (self.is_warming_up or self.duel.takes_turns)

    @property
    def _throwers(self) -> list[Player]:
        """In the warm-up a rival has no dice, and a person only their first."""
        return [p for p in PLAYERS if not (self.is_warming_up and self._is_resting(p))]

    def _is_resting(self, player: Player) -> bool:
        return player not in self.lineup.people or self.duel.side(player).pulls > 0

    def _crown(self) -> None:
        def again(lineup: Lineup) -> None:
            self.stack.swap(DuelScene(self.services, lineup))

        if self.stack.top is self:
            self.stack.swap(DuelOverScene(self.services, self.lineup, self.duel, again))

    # Drawing

    @property
    def _steps_shown(self) -> float:
        """Of the star, to the right."""
        return between(self._hauled_from, self.duel.lead(2), spring(self.motion.progress("haul")))

    def draw(self, page: Page) -> None:
        duel, progress = self.duel, self.motion.progress
        draw_pause_button(page, self.back)
        self._draw_top_line(page)
        is_mirrored = page.mirroring.is_mirrored
        with page.in_order(STAGE):  # each side stays over its own keys
            draw_tug(page, [*map(self._hauler, PLAYERS)], self._steps_shown, progress("haul"))
            for player in PLAYERS:
                self._draw_tray(page, player, is_mirrored)
                self._draw_sum(page, player)
            if self._is_racing:
                self._draw_count_in(page)
        for player in filter(self._may_pick, self.lineup.people):
            page.say(words.tell_task(self.lineup, duel, player))
        offer_position(page, self.services, self._tell_position)

    def _draw_top_line(self, page: Page) -> None:
        duel = self.duel
        if duel.turn and not duel.is_over:
            whose = msg("It is {name}’s turn.", name=self.lineup.name(duel.turn))
            line = TopLine(whose, gauge=TurnsGauge(duel.turns_left, TURNS))
            line.draw(page, page.seats.of(duel.turn))
        elif self.is_warming_up:
            self._draw_warm_up_banner(page)
        elif self._is_racing:
            draw_plate(page, CLOCK_PLATE, GOLD if duel.seconds_left <= LAST_SECONDS else PAPER, 30)
            picture, figure = CLOCK_PLATE.inflate(-16, 0).cut_left(50)
            page.rounded(around(picture.center, 48), INK, 24)
            page.sprite(CLOCK, picture.center, 38)
            page.text(str(math.ceil(duel.seconds_left)), figure, 40, INK)
        page.say_first(words.tell_how(self.lineup))

    def _draw_warm_up_banner(self, page: Page) -> None:
        people = self.lineup.people
        match [player for player in people if not self.duel.side(player).pulls]:
            case [slower] if len(people) > 1:
                wait = msg("Now wait for {name}", name=self.lineup.name(slower))
                draw_banner(page, BANNER, wait, page.seats.of(slower))
            case _:
                draw_banner(page, BANNER, words.tell_how(self.lineup), page.seats.of(1))

    def _draw_tray(self, page: Page, player: Player, is_mirrored: bool) -> None:
        duel, is_hidden = self.duel, self.stack.top is not self
        if player not in self._throwers:  # its time stands still before the next throw
            go = duel.side(player).last_go
            duel = replace(duel, now=min(duel.now, go.time + 0.5) if go else -math.inf)
        dice, lifting = self.dice_view(page), self.motion.progress
        tray = Tray(page, dice, self.lineup, duel, player, self._keys, is_hidden, lifting)
        tray.draw(is_mirrored)
        if player in self.lineup.people and (self._may_pick(player) or not duel.takes_turns):
            tray.add_dice(self._pick)

    def _draw_sum(self, page: Page, player: Player) -> None:
        go = self.duel.side(player).last_go
        if go and go.is_right and (shown := (self.duel.now - go.time) / HANDOVER_SECONDS) < 1:
            place = STAGE.centerx + SHOUTS_APART * way_of(player), SHOUTS_LEVEL
            risen = 0.5 if page.reduced_motion else max(0.01, shown)
            draw_shout(page, go.deal.answer.equation, place, risen)

    def _draw_count_in(self, page: Page) -> None:
        now = self.duel.now
        if now < 0.5 and not any(self.duel.side(player).last_go for player in PLAYERS):
            shout = str(math.ceil(-now)) if now < 0 else msg("Go!")
            risen = 1 if page.reduced_motion else spring(phase(now % 1, 0, 0.6))
            page.outlined_text(
                shout, around((STAGE.centerx, 170 - 34 * risen), 400, 130), 104, GOLD
            )

    def _hauler(self, player: Player) -> Hauler:
        """They lean back as far as they lead, and further while they pull."""
        duel, is_still = self.duel, self.settings.reduced_motion
        lead, own, theirs = duel.lead(player), self._pulling(player), self._pulling(other(player))
        frost = frost_of(duel, player)
        if own < 1 or duel.winner == player:
            mood = Mood.GLAD
        elif theirs < 1 or frost > 0.7 or duel.winner:
            mood = Mood.STARTLED
        elif frost or lead < -1:
            mood = Mood.WORRIED
        else:
            mood = Mood.PLEASED if lead > 0 else Mood.THINKING
        lean, shiver = 8.0 + 2 * lead, 0.0
        if not is_still:
            lean += 14 * (swell(own) - swell(theirs))
            shiver = 2.5 * frost * math.sin(duel.now * 40)
            if self._is_racing and not frost:
                lean += 2 * math.sin(math.tau * (duel.now / STRAIN_SECONDS + player / 2))
        return Hauler(self.lineup.who(player), mood, 2 * round(lean / 2), shiver)

    def _pulling(self, player: Player) -> float:
        """The progress of a side's last pull."""
        go = self.duel.side(player).last_go
        return phase(self.duel.now - go.time, 0, HAUL_SECONDS) if go and go.is_right else 1

    def _tell_position(self) -> list[Text]:
        duel, people = self.duel, self.lineup.people
        tasks = (words.tell_task(self.lineup, duel, p) for p in filter(self._may_pick, people))
        left = words.tell_turns_left(duel) if duel.takes_turns else ""
        return [*tasks, words.tell_rope(self.lineup, duel), left]
