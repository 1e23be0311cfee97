"""The end of a duel: the winner is crowned, and the loser is offered a start in the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.bodies import Pose
from game.art.characters import Character
from game.art.effects import CONFETTI, draw_particles
from game.art.faces import look_art
from game.art.podium import Podium, Step
from game.engine.reactions import Mood
from game.engine.rival_lines import Occasion, lines_for
from game.language.messages import Text, msg, plural
from game.play.prize import (
    FOOT,
    TITLE,
    WAYS_ON,
    Choice,
    draw_round_choice,
    draw_title,
    draw_ways_on,
    way_back,
)
from game.play.review.ceremony import HOPS, schedule_crowning
from game.players.even_match import ENCOUNTER
from game.rules.core import Player
from game.scene.base import Scene, Services
from game.solo.duel.lineup import GAME, Lineup
from game.solo.duel.rules import PLAYERS, STEPS, Duel, other
from game.ui.colours import GOLD
from game.ui.geometry import STAGE
from game.ui.page import Page

PODIUM = STAGE.centred(width=760).inset(top=TITLE.bottom, bottom=STAGE.bottom - FOOT.top + 36)
PRAISE = FOOT.inset(left=90, right=WAYS_ON.width + 24).centred(height=66)


def keep_result(services: Services, lineup: Lineup, duel: Duel) -> None:
    """Only an even duel with a rival, from which the next rival is suggested."""
    if lineup.rival and not any(lineup.head_starts):
        share = {1: 1, 2: 0, None: 0.5}[duel.winner]
        body = {"game": GAME, "seed": duel.seed, "rival": lineup.rival, "share": share}
        services.store.players.add_entry(lineup.of(1).id, ENCOUNTER, body)


class DuelOverScene(Scene):
    def __init__(
        self, services: Services, lineup: Lineup, duel: Duel, play: Callable[[Lineup], None]
    ) -> None:
        super().__init__(services)
        self.stands_in, self.seat_colours = self.stack.top.stands_in, lineup.colours
        self.lineup, self.duel, self._play = lineup, duel, play
        self._way_on = lineup.on_result(duel)
        # A rival's win is crowned, but nobody throws confetti at the child who lost to it.
        self._is_cheered = duel.winner in lineup.people
        self._begin()

    def _begin(self) -> None:
        play, winner = self.services.audio.play, self.duel.winner
        steps = schedule_crowning(self, is_won=bool(winner))
        steps.call(partial(play, "win" if self._is_cheered else "lose" if winner else "lead"))

    def draw(self, page: Page) -> None:
        winner, progress = self.duel.winner, self.motion.progress
        with page.in_order(STAGE):
            podium = Podium(PODIUM, [self._step(page, p) for p in PLAYERS], progress("rise"))
            if winner and self._is_cheered and progress("cheer"):
                podium.draw_rays(page, at_night=False)
                centre = podium.blocks[winner - 1].centerx, PODIUM.y + 170
                draw_particles(page, CONFETTI, centre, 520, 48, progress("cheer"))
            podium.draw(page, PODIUM.center)
            if progress("crown") == 1:
                podium.draw_words(page)
        title = (
            msg("{name} wins!", name=self.lineup.name(winner)) if winner else msg("It’s a draw!")
        )
        draw_title(page, TITLE, title, GOLD, progress("rise"))
        draw_round_choice(page, way_back(self.back))
        self._draw_praise(page)
        level = partial(self._play, self.lineup.after(self.duel))
        again = Choice("again", msg("Play again"), level, sign="again")
        draw_ways_on(page, *((self._way_on, again) if self._way_on else (again, self._handicap())))

    @property
    def _loser(self) -> Player | None:
        """If that is a person."""
        return next((p for p in self.lineup.people if self.duel.winner == other(p)), None)

    def _draw_praise(self, page: Page) -> None:
        if not (loser := self._loser) or not (made := self.duel.sums_of(loser)):
            return
        best = max(made, key=lambda each: (len(each.terms), each.total))
        praise = msg("{name} found {sum}.", name=self.lineup.name(loser), sum=best.equation)
        page.panel(PRAISE)
        page.text(praise, PRAISE.inflate(-28, -6), 24, wrap=True, aloud=True)

    def _handicap(self) -> Choice | None:
        """A step more than the loser started with this time."""
        if not (loser := self._loser):
            return None
        steps = min(STEPS - 1, self.duel.side(loser).head_start + 1)
        starts = tuple(steps if player == loser else 0 for player in PLAYERS)
        play = partial(self._play, replace(self.lineup.after(self.duel), head_starts=starts))
        label = plural("Start {count} step ahead", "Start {count} steps ahead", steps)
        face, name = look_art(self.lineup.look(loser)), self.lineup.name(loser)
        return Choice("head start", label, play, picture=face, caption=name)

    def _step(self, page: Page, player: Player) -> Step:
        steps, most = self.duel.side(player).steps, max(side.steps for side in self.duel.sides)
        name, colour = self.lineup.name(player), page.seats.of(player).plate
        is_winner = self.duel.winner in (player, None)
        return Step(name, steps, steps / max(1, most), colour, [self._character(player)], is_winner)

    def _character(self, player: Player) -> Character:
        """Whoever has lost waves to the winner."""
        winner, who, words = self.duel.winner, self.lineup.who(player), self._words_of(player)
        if winner == other(player):
            return Character(who, Mood.CALM, Pose.WAVE, words=words)
        hop = self.motion.progress("cheer") * HOPS
        crowning = self.motion.progress("crown") if winner else 0
        hopping = hop % 1 if hop < HOPS else 1
        return Character(who, Mood.GLAD, words=words, hopping=hopping, crowning=crowning)

    def _words_of(self, player: Player) -> Text:
        occasions = {player: Occasion.WON, other(player): Occasion.LOST, None: Occasion.DREW}
        rival = self.lineup.of(player).rival
        return lines_for(rival, occasions[self.duel.winner])[0] if rival else ""
