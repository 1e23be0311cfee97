"""Bringing in exports and data folders, from the drop to the last question."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from operator import add
from pathlib import Path

from game.art.players import shortened
from game.engine.tasks import Script, Thinking
from game.grown_ups.transfer_words import left_out, some_of, tell_contents, tell_things
from game.language.messages import Text, listed, msg, plural, sentences
from game.people.chooser import NOW_SHARED
from game.people.gate import GateScene
from game.play.kit import GameServices
from game.players.namesakes import Double, likely_doubles
from game.players.roster import Roster
from game.saves.restoring import has_news_for_the_guest, restore_boards, restore_guest
from game.saves.store import Store
from game.saves.text_files import FileError
from game.saves.transfer.bundles import Bundle, Contents, Intake
from game.saves.transfer.shelf import NoRoomError
from game.scene.dialog import Answer, Dialog
from game.scene.tick_list import Question, TickScene
from game.scene.working import WorkingScene, refuse_if_working
from game.ui.page import Action

SMALLEST_CLASS = 10  # more new players than a family would bring
GATHERING_SECONDS = 0.2  # files that are dropped together arrive one by one

NOTHING = Contents()
NOT_ALL_IN = msg("Not all brought in")


class Import:
    """All of it is read and checked, and a grown-up agrees, before anything changes."""

    def __init__(self, services: GameServices, path: Path) -> None:
        self.paths = [path]
        self.is_read = False  # until then, more paths may join
        self._services, self._store = services, services.store

    def read(self, scene: WorkingScene) -> Script:
        intake = yield from self._store.transfer.intake()
        refusal = msg("Cannot bring in {file}", file=shortened(self.paths[0].name))
        try:
            for path in self.paths:
                yield from intake.read(path)
                if path is self.paths[-1]:
                    yield GATHERING_SECONDS
        except NoRoomError as error:
            scene.end_with(refusal, error.message)
            return
        self.is_read, bundle = True, intake.bundle
        contents = bundle.contents
        if not (bundle.roster.facts or any(contents)):
            self._services.audio.play("refuse")
            cause = left_out(bundle.faults) or msg("It holds no players and no games.")
            is_alone = len(self.paths) == 1 and not intake.rosters
            scene.end_with(refusal, bundle.faults[0][1] if is_alone else cause)
            return
        removed = yield from self._store.transfer.removed_among(bundle)
        go_on: Action = partial(self._ask_about_guest, intake)
        if removed:
            go_on = partial(self._ask_about_removed, intake, removed)
        answers = (Answer("confirm", msg("Bring it in"), go_on), Answer("cancel", msg("Cancel")))
        holds = tell_contents(contents)
        scene.end_with(msg("Bring this in?"), sentences(holds, left_out(bundle.faults)), answers)

    def _ask_about_removed(self, intake: Intake, names: list[str]) -> None:
        text = plural(
            "{names} was removed from this computer, and is in what you are bringing in.",
            "{names} were removed from this computer, and are in what you are bringing in.",
            len(names),
            names=some_of(list(map(shortened, names))),
        )
        go_on = partial(self._ask_about_guest, intake)
        answers = (
            Answer("keep out", msg("Keep them out"), go_on),
            Answer("bring back", msg("Bring them back"), partial(go_on, with_removed=True)),
        )
        title = msg("Bring back removed players?")
        self._services.stack.push(Dialog(self._services, title, text, answers))

    def _ask_about_guest(self, intake: Intake, *, with_removed: bool = False) -> None:
        """Only if there is something new for them."""
        start = partial(self._start, intake, with_removed)
        if not has_news_for_the_guest(self._store, intake.bundle):
            start()
            return
        text = msg("It holds a guest’s work. If that guest plays here, all of it becomes theirs.")
        yes = Answer("same guest", msg("Yes, bring it in"), partial(start, with_guest=True))
        no = Answer("other guest", msg("No, another guest"), start)
        usual = no if self._store.visit.guest_has_played else yes  # mixing cannot be undone
        title = msg("Is it the same guest?")
        self._services.stack.push(Dialog(self._services, title, text, (yes, no), usual))

    def _start(self, intake: Intake, with_removed: bool, *, with_guest: bool = False) -> None:
        work = partial(self._bring_in, intake, with_removed, with_guest)
        self._services.stack.push(WorkingScene(self._services, msg("Bringing it in…"), work))

    def _bring_in(
        self, intake: Intake, with_removed: bool, with_guest: bool, scene: WorkingScene
    ) -> Script:
        store, bundle = self._store, intake.bundle
        rosters = [store.players.roster, *intake.rosters]
        restored = restore_guest(store, bundle) if with_guest else NOTHING
        restored = restored._replace(boards=restore_boards(store, bundle))
        try:
            news = yield from take_in(store, bundle, restored, with_removed=with_removed)
        except FileError as error:
            scene.end_with(NOT_ALL_IN, error.message)
            return
        offer = partial(offer_to_merge, self._services, rosters)
        scene.end_with(msg("Brought in"), news, [Answer("ok", msg("OK"), offer)])


def take_in(
    store: Store, bundle: Bundle, restored: Contents = NOTHING, *, with_removed: bool = False
) -> Thinking[Text]:
    """Gives what is new, with what was `restored` already, in words. Raises FileError."""
    before = store.players.roster
    taken = yield from store.transfer.bring_in(bundle, with_removed=with_removed)
    new = Contents(*map(add, taken, restored))
    text: Text = msg("Nothing new came in.")
    if any(new):
        text = msg("New here: {things}.", things=tell_things(new))
    elif store.players.roster != before:
        text = msg("The players’ details and tasks are now up to date.")
    if new.players >= SMALLEST_CLASS and not store.settings.shared:
        # Otherwise the whole class would play as the guest, and be missing from the report.
        store.settings = replace(store.settings, shared=True)
        text = sentences(text, NOW_SHARED)
    return text


def offer_to_merge(services: GameServices, rosters: Sequence[Roster]) -> None:
    """The first roster is this computer's, as it was before the others came in."""
    players = services.store.players

    def merge(chosen: list[Double]) -> None:
        players.merge_all({double.one.id: double.into.id for double in chosen})

    if doubles := likely_doubles(players.roster, rosters):
        question = Question(
            msg("Are they the same children?"),
            msg("Each pair that is ticked becomes one player. This cannot be undone."),
            lambda count: plural("Merge {count} pair", "Merge {count} pairs", count),
            msg("No, keep them apart"),
            destroys=True,
        )
        sure = [double for double in doubles if double.is_sure]
        services.stack.push(TickScene(services, question, doubles, sure, _describe_pair, merge))


class _Reading(WorkingScene):
    def __init__(self, services: GameServices, job: Import) -> None:
        super().__init__(services, msg("Reading…"), job.read, can_stop=True)
        self.job = job


class _Gate(GateScene):
    def __init__(self, services: GameServices, job: Import) -> None:
        super().__init__(services, lambda: services.stack.push(_Reading(services, job)))
        self.job = job


def bring_in(services: GameServices, path: Path) -> None:
    """A grown-up must be there. Raises FileError if other work on the files is under way."""
    stack = services.stack
    if isinstance(stack.top, _Reading | _Gate) and not stack.top.job.is_read:
        stack.top.job.paths.append(path)
        return
    refuse_if_working(services)
    is_grown_up = any(scene.is_for_grown_ups for scene in stack.scenes)
    stack.push((_Reading if is_grown_up else _Gate)(services, Import(services, path)))


def _describe_pair(double: Double) -> tuple[Text, Text]:
    pair = (double.into, double.one)
    groups = [shortened(each.group) or msg("No group") for each in pair]
    return listed([shortened(each.name) for each in pair]), listed(groups)
