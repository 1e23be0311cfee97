"""Tasks and sets on two of a teacher's computers and a child's own, whose clocks all differ."""

import os
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from random import Random

import pytest

from game.engine.tasks import finish
from game.players.assignments import Assignment, assignments_of
from game.rules.sums import SumKind
from game.saves.store import Store
from tests.saves.games import new_store
from tests.saves.test_transfer import bring, exported

STEPS = 60
SEEDS = range(int(os.environ.get("COMPUTER_SEEDS", 8)))
SETS = ("Support", "Club")
YEAR = 365 * 24 * 3600 * 1000


@dataclass
class Knowledge:
    """What a computer has heard of. Each thing that was set is (number, child's id, what)."""

    given: set = field(default_factory=set)
    undone: set = field(default_factory=set)
    sums: set = field(default_factory=set)  # (number, child's id, task)
    merges: set = field(default_factory=set)

    def copy(self):
        return Knowledge(*map(set, vars(self).values()))

    def learn(self, other):
        for name, known in vars(self).items():
            known |= getattr(other, name)

    def same_as(self, id):
        return next((set(pair) for pair in self.merges if id in pair), {id})

    def live(self, id, sort):
        theirs = (each for each in self.given - self.undone if each[1] in self.same_as(id))
        return {each for each in theirs if isinstance(each[2], sort)}


@dataclass
class Computer:
    store: Store
    clock_error: int
    knows: Knowledge = field(default_factory=Knowledge)


class School:
    """Mia has a double, which the teacher may merge with her, and a device of her own."""

    def __init__(self, folder, rng):
        self.folder, self.rng, self.numbers, self.now = folder, rng, count(), 0
        errors = (0, -5 * YEAR, 20 * YEAR)
        self.computers = [Computer(new_store(folder / str(each)), each) for each in errors]
        *self.laptops, self.home = self.computers
        self.children = []
        self.exports = []  # for the laptops, in any order and however often
        self.for_home = []

    def begin(self):
        first, second = self.laptops
        self.children = [each.id for each in first.store.players.add_all(["Mia", "mia", "Ben"])]
        self.mia = self.children[0]
        bring(second.store, first.store.folder)
        self.send_home(first)

    def step(self):
        computer = self.rng.choice(self.computers)
        self.now = 1_800_000_000_000 + computer.clock_error + next(self.numbers)
        if computer is self.home:
            actions = [self.work, self.work, self.meddle, self.export, self.bring_home]
        else:
            actions = [self.assign, self.assign, self.regroup, self.regroup, self.work, self.merge]
            actions += [self.export, self.export, self.send_home, *[self.bring_in] * 4]
        self.rng.choice(actions)(computer)

    def assign(self, laptop):
        id, number = self.rng.choice(self.children), next(self.numbers)
        task = Assignment(str(number), self.rng.choice(list(SumKind)), 99, date(2027, 1, 8))
        task = self.rng.choice([task, task, None])
        laptop.store.players.assign({id: task})
        laptop.knows.undone |= laptop.knows.live(id, Assignment)
        laptop.knows.given |= {(number, id, task)} if task else set()

    def regroup(self, laptop):
        id, name = self.rng.choice(self.children), self.rng.choice(SETS)
        if self.rng.random() < 0.6:
            laptop.store.players.put_in_set([id], name)
            laptop.knows.given.add((next(self.numbers), id, name))
        else:
            laptop.store.players.take_out_of_set([id], name)
            laptop.knows.undone |= {each for each in laptop.knows.live(id, str) if each[2] == name}

    def merge(self, laptop):
        if self.rng.random() < 0.3:
            laptop.store.players.merge(*self.rng.sample(self.children[:2], 2))
            laptop.knows.merges.add(tuple(self.children[:2]))

    def work(self, computer):
        id = self.mia if computer is self.home else self.rng.choice(self.children)
        players = computer.store.players
        for task in assignments_of(players.roster, id):
            players.count(players.roster.get(id).id, task.count_key)
            computer.knows.sums.add((next(self.numbers), id, task))

    def meddle(self, home):
        """All that could be tried there, even by somebody who gets through the gate."""
        players, name = home.store.players, self.rng.choice(SETS)
        players.change(self.mia, name=f"Mia {next(self.numbers)}")
        players.take_out_of_set([self.mia], name)
        if self.rng.random() < 0.3:
            players.assign({self.mia: None})
        players.merge(self.mia, players.add("Me").id)

    def export(self, computer):
        one = self.rng.choice([None, self.mia]) if computer is self.home else None
        self.exports.append((self._exported(computer, one), computer.knows.copy()))

    def send_home(self, laptop):
        self.for_home.append(self._exported(laptop, self.mia))
        assert not any(name.encode() in self.for_home[-1].read_bytes() for name in SETS)
        bring(self.home.store, self.for_home[-1])

    def bring_home(self, home):
        bring(home.store, self.rng.choice(self.for_home))

    def bring_in(self, laptop):
        if self.exports:
            path, knows = self.rng.choice(self.exports)
            bring(laptop.store, path)
            laptop.knows.learn(knows)

    def end(self):
        """The latest task is taken off at home, and then every export reaches both laptops."""
        self.send_home(self.rng.choice(self.laptops))
        self.home.store.players.assign({self.mia: None})
        for computer in self.computers:
            self.export(computer)
        for laptop in self.laptops:
            for path, knows in self.rng.sample(self.exports, len(self.exports)):
                bring(laptop.store, path)
                laptop.knows.learn(knows)

    def _exported(self, computer, id):
        return exported(computer.store, self.folder / f"{next(self.numbers)}.rollplayers", id)


@pytest.mark.parametrize("seed", SEEDS)
def test_only_the_teacher_changes_what_was_set_and_work_counts_once(tmp_path, monkeypatch, seed):
    school = School(tmp_path, Random(seed))
    monkeypatch.setattr("game.saves.people.players._now", lambda: school.now)
    school.begin()
    for _ in range(STEPS):
        school.step()
    school.end()
    for laptop in school.laptops:
        players, knows = new_store(laptop.store.folder).players, laptop.knows
        for id in school.children:
            tasks = assignments_of(players.roster, id)
            assert set(tasks) == {task for *_, task in knows.live(id, Assignment)}
            sums = Counter(task for _, whose, task in knows.sums if whose in knows.same_as(id))
            assert [each.done(players.progress(id)) for each in tasks] == [sums[t] for t in tasks]
            sets = {
                name
                for name, ids in players.roster.sets.items()
                if players.roster.get(id).id in ids
            }
            assert sets == {name for *_, name in knows.live(id, str)}


def test_a_removed_child_takes_their_task_and_sets_and_brings_them_back(tmp_path):
    store = new_store(tmp_path / "school")
    mia, task = store.players.add("Mia"), Assignment("a", SumKind.ADD, 10, date(2027, 1, 8))
    store.players.assign({mia.id: task})
    store.players.put_in_set([mia.id], "Support")
    path = exported(store, tmp_path / "all.rollplayers")
    assert finish(store.remove_player(mia.id))
    bring(store, path)
    assert not any(b"Support" in each.read_bytes() for each in store.folder.iterdir())
    bring(store, path, with_removed=True)
    roster = store.players.roster
    assert (assignments_of(roster, mia.id), roster.sets) == ([task], {"Support": {mia.id}})
