"""Bringing in exports and data folders, from the drop to the last question."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.art.players import shortened
from game.engine.tasks import Script
from game.language.messages import Text, listed, msg, plural, sentences
from game.people.chooser import NOW_SHARED
from game.people.gate import GateScene
from game.play.kit import GameServices
from game.players.namesakes import Double, likely_doubles
from game.players.roster import Roster
from game.saves.text_files import FileError
from game.saves.transfer.bundles import Bundle, Contents, read_source
from game.saves.transfer.copies import Copies
from game.scene.dialog import Answer, Dialog
from game.scene.tick_list import Question, TickScene
from game.scene.working import WorkingScene, refuse_if_working
from game.ui.page import Action

NAMES_TOLD = 3
SMALLEST_CLASS = 10  # more new players than a family would bring
GATHERING_SECONDS = 0.2  # files that are dropped together arrive one by one


class Import:
    """All of it is read and checked, and a grown-up agrees, before anything changes."""

    def __init__(self, services: GameServices, path: Path) -> None:
        self.paths = [path]
        self.is_read = False  # until then, more paths may join
        self._services, self._store = services, services.store
        self._bundle = Bundle(Copies(services.games))
        self._rosters: list[Roster] = [self._store.players.roster]

    def read(self, scene: WorkingScene) -> Script:
        bundle = self._bundle
        cause: Text = msg("It holds no players and no games.")
        for path in self.paths:
            try:
                source = yield from read_source(path, self._services.games)
                self._rosters.append(source.roster)
                yield from bundle.absorb(source)
            except FileError as error:
                cause = error.message
                bundle.faults.append((path.name, cause))
            if path is self.paths[-1]:
                yield GATHERING_SECONDS
        self.is_read = True
        if not (bundle.roster.facts or bundle.games.all()):
            self._services.audio.play("refuse")
            is_alone = len(self.paths) == 1 and len(self._rosters) == 1
            title = msg("Cannot bring in {file}", file=shortened(self.paths[0].name))
            scene.end_with(title, cause if is_alone else left_out(bundle) or cause)
            return
        removed = yield from self._store.transfer.removed_among(bundle)
        go_on: Action = partial(self._ask_about_removed, removed) if removed else self._start
        answers = (Answer("confirm", msg("Bring it in"), go_on), Answer("cancel", msg("Cancel")))
        holds = tell_contents(bundle)
        scene.end_with(msg("Bring this in?"), sentences(holds, left_out(bundle)), answers)

    def _ask_about_removed(self, names: list[str]) -> None:
        text = plural(
            "{names} was removed from this computer, and is in what you are bringing in.",
            "{names} were removed from this computer, and are in what you are bringing in.",
            len(names),
            names=some_of(list(map(shortened, names))),
        )
        answers = (
            Answer("keep out", msg("Keep them out"), self._start),
            Answer("bring back", msg("Bring them back"), partial(self._start, with_removed=True)),
        )
        title = msg("Bring back removed players?")
        self._services.stack.push(Dialog(self._services, title, text, answers))

    def _start(self, *, with_removed: bool = False) -> None:
        work = partial(self._bring_in, with_removed)
        self._services.stack.push(WorkingScene(self._services, msg("Bringing it in…"), work))

    def _bring_in(self, with_removed: bool, scene: WorkingScene) -> Script:
        before = self._store.players.roster
        try:
            new = yield from self._store.transfer.bring_in(self._bundle, with_removed=with_removed)
        except FileError as error:
            scene.end_with(msg("Not all brought in"), error.message)
            return
        text: Text = msg("Nothing in it is new here.")
        if any(new):
            text = msg("New here: {things}.", things=_things(new))
        elif self._store.players.roster != before:
            text = msg("The players’ details and tasks are now up to date.")
        if new.players >= SMALLEST_CLASS and not self._store.settings.shared:
            # Otherwise the whole class would play as the guest, and be missing from the report.
            self._store.settings = replace(self._store.settings, shared=True)
            text = sentences(text, NOW_SHARED)
        scene.end_with(msg("Brought in"), text, [Answer("ok", msg("OK"), self._offer_to_merge)])

    def _offer_to_merge(self) -> None:
        players = self._store.players

        def merge(chosen: list[Double]) -> None:
            players.merge_all({double.one.id: double.into.id for double in chosen})

        if doubles := likely_doubles(players.roster, self._rosters):
            question = Question(
                msg("Are they the same children?"),
                msg("Each pair that is ticked becomes one player. This cannot be undone."),
                lambda count: plural("Merge {count} pair", "Merge {count} pairs", count),
                msg("No, keep them apart"),
                destroys=True,
            )
            sure = [double for double in doubles if double.is_sure]
            scene = TickScene(self._services, question, doubles, sure, _describe_pair, merge)
            self._services.stack.push(scene)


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


def some_of(names: Sequence[Text]) -> Text:
    told = list(names[:NAMES_TOLD])
    if more := len(names) - len(told):
        told.append(plural("{count} other", "{count} others", more))
    return listed(told)


def left_out(bundle: Bundle) -> Text:
    if not bundle.faults:
        return ""
    file, cause = bundle.faults[0]
    return plural(
        "{count} file is left out, {file}: {cause}",
        "{count:,} files are left out, such as {file}: {cause}",
        len(bundle.faults),
        file=file,
        cause=cause,
    )


def tell_contents(bundle: Bundle) -> Text:
    return msg("It holds {things}.", things=_things(bundle.contents))


def _things(contents: Contents) -> Text:
    counted = (
        plural("{count:,} player", "{count:,} players", contents.players),
        plural("{count:,} game", "{count:,} games", contents.games),
        plural("{count} star", "{count} stars", contents.stars),
        plural("{count:,} practice sum", "{count:,} practice sums", contents.sums),
    )
    return listed([told for told, count in zip(counted, contents, strict=True) if count])


def _describe_pair(double: Double) -> tuple[Text, Text]:
    pair = (double.into, double.one)
    groups = [shortened(each.group) or msg("No group") for each in pair]
    return listed([shortened(each.name) for each in pair]), listed(groups)
