"""Children, namesakes and guests on three computers, against a model that knows only ids."""

import os
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from game.engine.setup import Seat
from game.engine.tasks import finish
from game.games import GAMES
from game.grown_ups.report.counting import Counting
from game.players.roster import seat_key
from game.rules.sums import Sum
from game.saves.transfer.bundles import read_source
from game.sums.working import Attempt
from tests.saves.games import new_match, new_store, play
from tests.saves.test_transfer import COMPUTER, bring, exported

NAMES = ["Mia", "mia", "Ben", "Player 1"]
STEPS = 60
SEEDS = range(int(os.environ.get("COMPUTER_SEEDS", 12)))


@dataclass
class Model:
    """What one computer or one export knows. A piece of work is one sum."""

    players: set = field(default_factory=set)
    merges: set = field(default_factory=set)  # (the one kept, its double)
    work: dict = field(default_factory=dict)  # the id that it was done under, or None, by its key
    gifts: dict = field(default_factory=dict)  # (time, whether it holds), by key and id
    removed: set = field(default_factory=set)  # ids and keys

    def same_as(self, id):
        found, pairs = {id}, [set(pair) for pair in self.merges if set(pair) <= self.players]
        for _ in pairs:
            found = found.union(*(pair for pair in pairs if pair & found))
        return found

    def owner(self, key):
        held = [
            (time, id) for (each, id), (time, holds) in self.gifts.items() if each == key and holds
        ]
        return self.work[key] if self.work[key] in self.players else max(held, default=(0, None))[1]

    def work_of(self, id):
        return {key for key in self.work if self.owner(key) in self.same_as(id)}

    def only(self, ids, keys):
        return Model(
            set(ids),
            {pair for pair in self.merges if pair[0] in ids},
            {key: self.work[key] for key in keys},
            {pair: gift for pair, gift in self.gifts.items() if pair[1] in ids},
        )

    def remove(self, id):
        ids, keys = self.same_as(id), self.work_of(id)
        removed = self.removed | ids | {key for key in keys if self.work[key] not in ids}
        vars(self).update(
            vars(self.only(self.players - ids, self.work.keys() - keys)), removed=removed
        )

    def take_in(self, other, with_removed):
        if with_removed:
            self.removed -= {*other.players, *other.work, *other.work.values()}
        gone = {
            each for id in other.players & self.removed for each in other.same_as(id)
        } - self.players
        keys = [
            key
            for key, id in other.work.items()
            if not {key, id} & self.removed and other.owner(key) not in gone
        ]
        coming = other.only(other.players - gone, keys)
        self.players |= coming.players
        self.merges |= coming.merges
        self.work |= coming.work
        for pair, gift in coming.gifts.items():
            self.gifts[pair] = max(gift, self.gifts.get(pair, gift))


class School:
    def __init__(self, folder, rng, clock):
        self.folder, self.rng, self.clock = folder, rng, clock
        self.computers = [(new_store(folder / name), Model()) for name in "abc"]
        self.exports = []

    def step(self):
        store, model = self.rng.choice(self.computers)
        actions = [self.enrol, *[self.play] * 4, self.practise, self.rename, self.merge, self.give]
        actions += [self.remove, self.export, self.export, *[self.bring_in] * 3]
        action = self.rng.choice(actions) if len(model.players) > 1 else self.enrol
        action(store, model, *self.rng.choices(self._by_age(store) or [None], k=2))
        return store, model

    def _by_age(self, store):
        facts = store.players.roster.facts
        return sorted(store.players.roster.profiles, key=lambda each: facts[each.id]["hat"].time)

    def enrol(self, store, model, *_):
        model.players.add(store.players.add(self.rng.choice(NAMES)).id)

    def play(self, store, model, one, other):
        guest = Seat(self.rng.choice(["", *NAMES]))
        seats = self.rng.sample([one.seat, guest, COMPUTER, other.seat], 2)
        store.keep(match := new_match("territory", *seats, seed=next(self.clock)))
        for player, seat in enumerate(seats, start=1):
            play(match, "roll 6 2 1 1")
            if not seat.is_computer:
                match.annotate((Attempt(Sum((6, 2)), 8),))
                model.work[seat_key(match.key, player)] = seat.player_id
            play(match, "pass")
        store.put_away()

    def practise(self, store, model, one, _):
        model.work[store.players.add_entry(one.id, "practice", {"sums": "1+1=2"}).id] = one.id

    def rename(self, store, _, one, __):
        store.players.change(one.id, name=self.rng.choice(NAMES))

    def merge(self, store, model, one, other):
        store.players.merge(other.id, one.id)
        model.merges.add((one.id, other.id))

    def give(self, store, model, one, _):
        if guests := [key for key, id in model.work.items() if id is None]:
            key, owner, now = (
                self.rng.choice(guests),
                self.rng.choice([one.id, one.id, None]),
                next(self.clock),
            )
            store.players.give([key], owner)
            held = [pair for pair, (_, holds) in model.gifts.items() if pair[0] == key and holds]
            model.gifts |= dict.fromkeys(held, (now, False))
            model.gifts |= {(key, owner): (now, True)} if owner else {}

    def remove(self, store, model, one, _):
        assert finish(store.remove_player(one.id))
        model.remove(one.id)

    def export(self, store, model, one, _):
        id = self.rng.choice([one.id, None])
        ids, keys = (model.same_as(id), model.work_of(id)) if id else (model.players, model.work)
        path = exported(store, self.folder / f"{len(self.exports)}.rollplayers", id)
        assert not any(each.encode() in path.read_bytes() for each in model.players - ids)
        self.exports.append((path, model.only(ids, keys)))

    def bring_in(self, store, model, *_):
        folders = [
            (each.folder, its) for each, its in self.computers if its.players and each is not store
        ]
        if sources := self.exports + folders:
            (path, theirs), with_removed = self.rng.choice(sources), self.rng.random() < 0.4
            bring(store, path, with_removed=with_removed)
            model.take_in(theirs, with_removed)


def counted(store):
    counting = Counting(store.players.roster)
    finish(counting.gather(finish(store.past_games().read_summaries()), store.players.progress))
    return {each.id: each.overall.sums for each in counting.pupils if each.profile}


@pytest.mark.parametrize("seed", SEEDS)
def test_each_childs_count_is_that_of_a_plain_model(tmp_path, monkeypatch, seed):
    clock = count(1_800_000_000_000)
    monkeypatch.setattr("game.saves.people.players._now", lambda: next(clock))
    school = School(tmp_path, Random(seed), clock)
    for step in range(STEPS):
        store, model = school.step()
        assert store.players.roster.facts.keys() == model.players, step
        leaders = [each.id for each in store.players.roster.profiles]
        assert counted(store) == {id: len(model.work_of(id)) for id in leaders}, step
    for store, _ in school.computers:
        keys = Counter(copy.summary.key for copy in finish(read_source(store.folder, GAMES)).games)
        assert len(list(store.folder.glob("terr*.json"))) == len(keys) == keys.total()
