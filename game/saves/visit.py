"""Who is at the screen: the current player or a guest, their level and their settings."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from game.engine.setup import Seat
from game.players.looks import Look
from game.players.profile import Fact, Profile
from game.players.progress import Progress
from game.rules.cards import Card, Cards, cards_from_text, cards_to_text
from game.rules.tables import TABLES, Table
from game.saves.people.players import Players
from game.saves.preferences import PreferenceFile
from game.saves.settings import GUESTS_SUMS, PERSONAL, Settings, with_own

HAS_LEVEL = "journey/seen/table"  # a figure in the guest's progress, named after what first asked
NEW_GUEST = {key: getattr(Settings, key) for key in GUESTS_SUMS}


class Visit:
    def __init__(self, settings_file: PreferenceFile[Settings], players: Players) -> None:
        self._file = settings_file
        self._players = players
        self._chosen: str | None = None  # until somebody is chosen, the settings say who plays
        self._passing: dict[str, Fact] = {}  # settings that last until somebody else is chosen

    # Who is playing

    @property
    def player(self) -> Profile | None:
        """None for a guest."""
        if self._chosen is None:
            self._chosen = "" if self._file.value.shared else self._file.value.player
        return self._players.roster.get(self._chosen) if self._chosen else None

    @player.setter
    def player(self, profile: Profile | None) -> None:
        if (chosen := profile.id if profile else "") != (self.player.id if self.player else ""):
            self.end()
        self._chosen = chosen
        self.settings = replace(self.settings, player="" if self.settings.shared else chosen)

    def end(self) -> None:
        """Forget all that was only for whoever has been at the screen."""
        self._passing.clear()
        self._players.see_visitor_out()

    @property
    def is_guarded(self) -> bool:
        """Anybody can tap anybody's face, so here only a grown-up changes or deletes things."""
        return self._file.value.shared or bool(self._file.value.pin)

    def owns_game(self, key: str, seats: Sequence[Seat]) -> bool:
        """A guest's are the games of no player, here or elsewhere."""
        owners = self._players.roster.owners(key, seats)
        if self.player:
            return self.player in owners
        return not any(owners) and not any(seat.player_id for seat in seats)

    # Their level

    @property
    def table(self) -> Table:
        """The ready-made table of whoever is at the screen."""
        if self.player:
            return self.player.table
        key = self.settings.guest_table
        return TABLES.get(key, TABLES[Settings.guest_table])

    @property
    def has_level(self) -> bool:
        return self.player.has_level if self.player else bool(self.guests_table_key)

    @property
    def guests_table_key(self) -> str:
        """Empty until the guest has chosen one."""
        key = self.settings.guest_table
        is_chosen = key != Settings.guest_table or self._players.progress(None).figure(HAS_LEVEL)
        return key if is_chosen else ""

    def set_level(self, table: Table) -> None:
        if player := self.player:
            sums = table.sums if player.sums else None
            self._players.change(player.id, table_key=table.key, sums=sums)
        else:
            self.settings = replace(self.settings, guest_table=table.key)
            self._players.raise_figure(None, HAS_LEVEL, 1)

    @property
    def cards(self) -> Cards:
        return self.player.cards if self.player else cards_from_text(self.settings.guest_cards)

    def set_cards(self, cards: Collection[Card]) -> None:
        if player := self.player:
            self._players.change(player.id, cards=tuple(cards))
        else:
            self.settings = replace(self.settings, guest_cards=cards_to_text(cards))

    @property
    def guest_has_played(self) -> bool:
        """On a family's computer, where a new player may be that guest."""
        return not self.settings.shared and self._players.progress(None) != Progress()

    def add_the_guest(self, name: str, look: Look, **details: Any) -> Profile:
        """A new player with all that the guest has done. The next guest starts afresh."""
        cards = cards_from_text(self.settings.guest_cards)
        details |= {"table_key": self.guests_table_key, "cards": cards}
        profile = self._players.add_the_guest(name, look, **details)
        self.settings = replace(self.settings, **NEW_GUEST)
        return profile

    # Their settings

    @property
    def settings(self) -> Settings:
        """The computer's, with those of whoever is at the screen in their place."""
        computers, player = self._file.value, self.player
        own = dict(player.settings) if player else {}
        if computers.shared:  # the table of one guest is not that of the next
            own |= NEW_GUEST
        return with_own(computers, tuple((own | self._passing).items()))

    @settings.setter
    def settings(self, wanted: Settings) -> None:
        changes = dict(vars(wanted).items() - vars(self.settings).items())
        if self.player:
            self._passing |= {key: changes.pop(key) for key in PERSONAL if key in changes}
            if not self.is_guarded:
                self.keep_own_settings()
        elif self.settings.shared:
            self._passing |= {key: changes.pop(key) for key in GUESTS_SUMS if key in changes}
        if changes:
            self._file.change(changes)

    @property
    def has_passing_settings(self) -> bool:
        return bool(self.player and self._passing)

    def keep_own_settings(self) -> None:
        if (player := self.player) and self._passing:
            self._players.change(player.id, settings={**player.settings, **self._passing})
            self._passing.clear()
