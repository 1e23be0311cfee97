"""The way into Dice Duel: whoever is at the screen, and a rival or a friend to pull against."""

from dataclasses import replace
from functools import partial

from game.art.characters import Character, draw_character
from game.art.furniture import draw_tray
from game.art.lands.table import draw_land
from game.art.pictograms import PLAY
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.people.chooser import ChooserScene
from game.people.level import SIGNS, TableChooser, draw_level_button, title_of
from game.play.kit import GameScene, GameServices
from game.play.setup.rival_chooser import RivalChooser
from game.players.even_match import choice_figure, chosen_rival, suggested_rival
from game.players.profile import Profile
from game.players.topics import Topic, topic_label
from game.rules.cards import Cards
from game.rules.core import Player
from game.rules.tables import Table
from game.scene.frame import BODY
from game.scene.meadow import MeadowScene
from game.solo.duel.lineup import GAME, Entrant, Lineup, against_rival, needs_turns
from game.solo.duel.screen import DuelScene
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page
from game.ui.widgets import button, switch

COLUMNS = columns(BODY.inset(bottom=16), 3, 24)
ROW, GAP = 62, 16


class DuelStartScene(GameScene, MeadowScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        others = [p for p in self.store.players.roster.profiles if p.id != services.player_id]
        is_a_pair = len(others) == 1 and services.player and not self.settings.shared
        self._friend = others[0] if is_a_pair else None
        self._friends_choice: Table | Cards | None = None  # for one who has no sums of their own
        self._chose_turns: bool | None = None

    # Who plays

    @property
    def _takes_turns(self) -> bool:
        if self._chose_turns is None or self.settings.one_switch:
            return needs_turns(self.services)
        return self._chose_turns

    @property
    def _rival(self) -> Level:
        progress = self.services.progress
        return chosen_rival(progress, GAME) or suggested_rival(progress, GAME)

    @property
    def _solo(self) -> Lineup:
        terms = against_rival(self.services, self._rival, self.services.topic)
        return replace(terms, takes_turns=self._takes_turns)

    @property
    def _friends_own(self) -> Topic | None:
        friend = self._friend
        return friend.topic if friend and (friend.has_level or friend.cards) else None

    @property
    def _chosen_for_friend(self) -> Table | Cards:
        return self._friends_choice or self.services.cards or self.services.table

    @property
    def _together(self) -> Lineup:
        chosen = self._chosen_for_friend
        topic = self._friends_own or (chosen.sums if isinstance(chosen, Table) else chosen)
        return replace(self._solo, entrants=(self._solo.of(1), Entrant(topic, self._friend)))

    def _choose_self(self) -> None:
        def sit(profile: Profile | None) -> None:
            self.store.player = profile
            self._friend = None if self._friend == profile else self._friend

        self.stack.push(ChooserScene(self.services, sit))

    def _choose_friend(self) -> None:
        sit, title = partial(setattr, self, "_friend"), msg("Who is player {seat}?", seat=2)
        self.stack.push(ChooserScene(self.services, sit, title, [self.services.player_id]))

    def _choose_rival(self) -> None:
        """Choosing the suggested one is choosing to follow the suggestion."""
        services = self.services
        suggested = suggested_rival(services.progress, GAME)

        def keep(rival: Level) -> None:
            figure = choice_figure(None if rival is suggested else rival, services.progress, GAME)
            self.store.players.raise_figure(services.player_id, *figure)

        self.stack.push(RivalChooser(services, self._rival, suggested, keep))

    def _choose_friends_sums(self) -> None:
        use = partial(setattr, self, "_friends_choice")
        self.stack.push(TableChooser(self.services, self._chosen_for_friend, use))

    # Drawing

    def draw_next_lands(self, canvas: Canvas) -> None:
        draw_land(canvas, self._rival)

    def draw(self, page: Page) -> None:
        self.draw_heading(page, msg("Dice Duel"))
        solo, together = self._solo, self._together
        # The first player is on the left in every language, as in the duel.
        own, rival, friend = COLUMNS[:: page.mirroring.way]
        sums, ways = self._draw_entrant(page, own, solo, 1, "player", self._choose_self)
        draw_level_button(page, self.services, sums, has_cards=True)
        if not self.settings.one_switch:
            choose = partial(setattr, self, "_chose_turns")
            switch(page, ways, "turns", msg("Take turns"), self._takes_turns, choose)
        sums, go = self._draw_entrant(page, rival, solo, 2, "rival", self._choose_rival)
        page.text(topic_label(solo.of(2).topic), sums, 22, bold=False, wrap=True)
        self._draw_start(page, go, "solo", msg("Solo"), solo)
        sums, go = self._draw_entrant(page, friend, together, 2, "friend", self._choose_friend)
        if self._friends_own:
            page.text(topic_label(together.of(2).topic), sums, 22, bold=False, wrap=True)
        else:
            ask, title = self._choose_friends_sums, title_of(self._chosen_for_friend)
            name = together.name(2)
            button(
                page,
                sums,
                "friend's sums",
                msg("Sums"),
                ask,
                picture=SIGNS,
                caption=title,
                about=name,
            )
        self._draw_start(page, go, "together", msg("Together"), together)
        # Translators: between pictures, as in "Mia vs Frog or Sam".
        for word, pair in ((msg("vs"), (own, rival)), (msg("or"), (rival, friend))):
            between = pair[0].union(pair[1])
            page.pill(word, (between.centerx, between.y + 150), 36, PAPER, INK)

    def _draw_entrant(
        self, page: Page, box: Box, lineup: Lineup, player: Player, id: str, choose: Action
    ) -> tuple[Box, Box]:
        """Their character and their name. Returns the two rows under those."""
        room = draw_tray(page, box, lineup.colours.of(player)).inflate(-40, -44)
        last, room = room.cut_bottom(ROW + 12, GAP + 6)
        sums, room = room.cut_bottom(ROW, GAP)
        key, stand = room.cut_bottom(ROW, GAP)
        character, name = Character(lineup.who(player), Mood.PLEASED), lineup.name(player)
        draw_character(page, character, (stand.centerx, stand.bottom), stand.height)
        button(page, key, id, name, choose, sign="swap", state=msg("Change {name}", name=name))
        return sums, last

    def _draw_start(self, page: Page, box: Box, id: str, label: Text, lineup: Lineup) -> None:
        def start() -> None:
            self.stack.push(DuelScene(self.services, lineup))

        button(page, box, id, label, start, gold=True, picture=PLAY, primary=id == "solo")
