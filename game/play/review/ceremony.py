"""What moves at the end of a game: the count, the crowning, and after a last round the cup."""

import math
from functools import partial
from typing import Any

from game.art.bodies import Pose
from game.art.characters import Character
from game.art.effects import CONFETTI, draw_fireworks, draw_flying_number, draw_particles
from game.art.players import shown_names
from game.art.podium import Podium, Step
from game.art.scoreboard import TEAM_PLATE
from game.engine.match import Match
from game.engine.reactions import Mood
from game.language.messages import listed
from game.play.count import FLIGHT_SECONDS, Count
from game.play.faces import Faces
from game.play.kit import GameScene
from game.play.moments import schedule
from game.rules.core import Player
from game.rules.sums import number_text
from game.scene.base import Scene
from game.ui.geometry import Box, Point
from game.ui.motion import Schedule, clamp, phase
from game.ui.page import Page

BREATH = 0.6  # seconds between the last point and the winner
RISING_SECONDS, CROWNING_SECONDS, CHEERING_SECONDS = 0.6, 0.7, 2.4
STORING_SECONDS, BEFORE_THE_CUP, CUP_SECONDS, PARTY_SECONDS = 0.8, 1.5, 1.0, 5.0
HOPS = 3


def schedule_crowning(scene: Scene, is_won: bool) -> Schedule:
    """The podium rises and the crown falls. What is added comes as the cheering begins."""
    steps = schedule(scene).start("rise", RISING_SECONDS).wait(RISING_SECONDS / 2)
    steps.start("crown", CROWNING_SECONDS).wait(CROWNING_SECONDS / 3)
    if is_won:
        steps.call(partial(scene.services.audio.play, "crown"), can_be_skipped=True)
    return steps.wait(CROWNING_SECONDS / 3).start("cheer", CHEERING_SECONDS)


class Ceremony:
    """Until `begin` is called it stands at its end, which is how an old game is shown."""

    def __init__(
        self,
        scene: GameScene,
        match: Match,
        count: Count[Any],
        box: Box,
        cup_for: tuple[Player, ...] = (),
    ) -> None:
        assert match.state.outcome
        kit, options = scene.services.game_of(match).kit, match.setup.options
        self._scene, self._count, self._box = scene, count, box
        self._progress = scene.motion.progress
        self._names, self._is_team = shown_names(match.setup), options.is_team
        self.scores = {p: kit.score(match.state, p) for p in options.seats}
        self._winners, self._rounds = match.state.outcome.winners, match.rounds_now
        self._champions = self._rounds.champions if self._rounds else cup_for
        self.is_won = len(self._winners) == 1 or bool(self._winners and options.is_team)
        self._people = set(match.setup.people)
        self._tallies = count.tallies
        last = max((tally.seconds for tally in self._tallies), default=0)
        self._count_seconds = last + FLIGHT_SECONDS + BREATH
        self.is_counting = False
        self.faces = Faces(scene, match, kit.computer)
        self.faces.reactions.see_ending(match.state)

    @property
    def is_crowning(self) -> bool:
        return not all(map(self._scene.motion.is_over, ("crown", "cup")))

    @property
    def has_cup(self) -> bool:
        """The round has had its moment, and the whole match is being celebrated."""
        return (
            bool(self._champions) and not self.is_counting and self._scene.motion.has_begun("cup")
        )

    @property
    def winners(self) -> tuple[Player, ...]:
        """Who stand highest just now."""
        return self._champions if self.has_cup else self._winners

    @property
    def announced(self) -> float:
        """The progress of the title."""
        return self._progress("cup" if self.has_cup else "rise")

    @property
    def crown_stored(self) -> float:
        """The progress of the small crown that counts this win."""
        return self._progress("store")

    @property
    def cheered(self) -> float:
        """The progress of all that follows the crown."""
        return self._progress("cheer")

    @property
    def _is_cheered(self) -> bool:
        """A rival's win is crowned, but nobody throws confetti at the child who lost to it."""
        return (self.is_won or self.has_cup) and not self._people.isdisjoint(self.winners)

    @property
    def _changes_hands(self) -> bool:
        """Among three or four, the cup may go to a player who has lost the last round."""
        return self.winners != self._winners

    # In time

    def begin(self) -> None:
        scene = self._scene
        if not self._tallies or scene.settings.reduced_motion:
            self._crown()
            return
        self.is_counting = True
        schedule(scene).then("count", self._count_seconds).call(self._crown, can_be_skipped=True)
        for tally in self._tallies:
            sound = partial(scene.services.audio.play, "count" if tally.points > 0 else "place")
            schedule(scene).wait(tally.seconds + FLIGHT_SECONDS).call(sound, can_be_skipped=True)

    def hurry(self) -> bool:
        """On to the next thing that must be seen. False if none is left."""
        if self.is_counting:
            self._scene.motion.finish()
            self._crown()
        elif self._progress("crown") == 1 and not self._progress("cup"):
            self._scene.motion.finish()
            self._give_cup(schedule(self._scene))
        else:
            return self.is_crowning
        return True

    def _crown(self) -> None:
        self.is_counting, play = False, self._scene.services.audio.play
        steps = schedule_crowning(self._scene, self.is_won).start("store", STORING_SECONDS)
        if self._champions:
            self._give_cup(steps.wait(BEFORE_THE_CUP))
            return
        has_won, has_lost = self._people & {*self.winners}, self._people - {*self.winners}
        has_fanfare = self._is_cheered and not self._rounds  # a match keeps it for its end
        steps.call(partial(play, "win" if has_fanfare else "lead" if has_won else "lose"))
        steps.wait(CHEERING_SECONDS * 0.75).call(self.faces.give_voice, can_be_skipped=True)
        if has_won and has_lost:
            steps.wait(CHEERING_SECONDS / 4).call(partial(play, "lose"), can_be_skipped=True)

    def _give_cup(self, steps: Schedule) -> None:
        play, is_cheered = self._scene.services.audio.play, self._people & {*self._champions}
        steps.start("cup", CUP_SECONDS).start("party", PARTY_SECONDS)
        # `hurry` gives the cup afresh. With reduced motion, a call that can be skipped always is.
        is_moving = not self._scene.settings.reduced_motion
        steps.call(partial(play, "win" if is_cheered else "lose"), can_be_skipped=is_moving)

    @property
    def _seconds(self) -> float:
        return self._progress("count") * self._count_seconds if self.is_counting else math.inf

    # Drawing

    def draw(self, page: Page) -> None:
        risen = 0 if self.is_counting else self._progress("rise")
        risen = self._progress("cup") if self._changes_hands else risen
        podium = Podium(self._box, self._steps(page), risen)
        if self._is_cheered and not self.is_counting and self.cheered:
            podium.draw_rays(page, at_night=self.has_cup)
            self._draw_confetti(page, podium.blocks[0 if self._is_team else self.winners[0] - 1])
            if self.has_cup:
                draw_fireworks(page, self._progress("party"))
        with page.in_order(self._count.box):
            self._count.draw(page, self._seconds)
        podium.draw(page, self._watched(podium))
        if self.has_cup:
            podium.draw_cups(page, self._progress("cup"))
        if self.is_counting:
            self._draw_flying_points(page, podium)
        elif not (self.is_crowning or self._changes_hands):
            podium.draw_words(page)

    def _steps(self, page: Page) -> list[Step]:
        highest, seconds = max(1, *self.scores.values()), self._seconds
        crowns = self._rounds.crowns if self._rounds and self._changes_hands else None

        def step(player: Player) -> Step:
            to_come = (t for t in self._tallies if t.player == player and t.flown(seconds) < 1)
            score = self.scores[player] - sum(tally.points for tally in to_come)
            name, colour = self._names[player - 1], page.seats.of(player).plate
            standing = [self._character(player)]
            is_winner = player in self.winners
            if crowns:
                won = crowns.won[player - 1]
                return Step(name, won, won / crowns.places, colour, standing, is_winner, True)
            return Step(name, score, clamp(score / highest), colour, standing, is_winner)

        if not self._is_team:
            return [step(player) for player in self.scores]
        team = [self._character(player) for player in self.scores]
        return [step(1)._replace(name=listed(self._names), colour=TEAM_PLATE, characters=team)]

    def _character(self, player: Player) -> Character:
        """Whoever has lost to another waves to them."""
        now = self.faces.at_rest(player)
        if self.is_counting:
            return now._replace(mood=Mood.THINKING, pose=Pose.FRET, words="")
        if player not in self.winners:
            return now._replace(pose=Pose.WAVE) if self.winners else now._replace(mood=Mood.SAD)
        hops = 2 * HOPS * self._progress("party") if self.has_cup else HOPS * self.cheered
        crowning = self._progress("crown") if self.is_won or self.has_cup else 0
        return now._replace(mood=Mood.GLAD, hopping=hops % 1 or 1, crowning=crowning)

    def _watched(self, podium: Podium) -> Point:
        """The board while it is counted, and then whoever has won."""
        if self.is_counting or self._is_team or not self.winners:
            return self._count.box.center
        return podium.blocks[self.winners[0] - 1].centerx, self._box.centery

    def _draw_flying_points(self, page: Page, podium: Podium) -> None:
        seconds = self._seconds
        for tally in self._tallies:
            if tally.place and 0 < (flown := tally.flown(seconds)) < 1:
                start = page.mirroring.carried(tally.place, self._count.box)
                points = f"+{tally.points}" if tally.points > 0 else number_text(tally.points)
                draw_flying_number(
                    page, points, start, podium.blocks[tally.player - 1].center, flown
                )

    def _draw_confetti(self, page: Page, block: Box) -> None:
        for start, across in ((0, 60), (0.3, -60)):
            centre = block.centerx + across, self._box.y + 170
            draw_particles(page, CONFETTI, centre, 480, 36, phase(self.cheered, start, start + 0.7))
