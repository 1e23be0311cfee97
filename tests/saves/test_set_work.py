"""Tasks and private sets, as they are saved, merged and sent between computers."""

from datetime import date

import pytest

from game.players.assignments import Assignment, Standing, assignments_of, next_assignment
from game.players.progress import Progress
from game.rules.sums import SumKind
from tests.saves.games import new_store
from tests.saves.test_transfer import bring, exported

FRIDAY = date(2027, 1, 8)
TASK = Assignment("a", SumKind.ADD_TWO, 20, FRIDAY)
LATER_TASK = Assignment("b", SumKind.TIMES, 10, date(2027, 1, 15))


def tasks(store, player):
    return assignments_of(store.players.roster, player.id)


@pytest.mark.parametrize(
    ("done", "day", "standing"),
    [
        (0, 8, Standing.NOT_BEGUN),
        (19, 8, Standing.UNDER_WAY),
        (0, 9, Standing.LATE),
        (19, 9, Standing.LATE),
        (20, 9, Standing.DONE),
        (25, 1, Standing.DONE),
    ],
)
def test_a_task_is_late_once_its_day_is_over_until_it_is_done(done, day, standing):
    progress = Progress(counts={TASK.count_key: {"run": done}})
    assert TASK.standing(progress, FRIDAY.replace(day=day)) is standing


def test_a_task_is_saved_replaced_and_taken_off(tmp_path):
    players = new_store(tmp_path).players
    mia, ben = players.add_all(["Mia", "Ben"])
    players.assign({mia.id: TASK, ben.id: TASK})
    players.assign({mia.id: LATER_TASK})
    assert [tasks(new_store(tmp_path), each) for each in (mia, ben)] == [[LATER_TASK], [TASK]]
    players.assign({ben.id: None})
    assert [tasks(new_store(tmp_path), each) for each in (mia, ben)] == [[LATER_TASK], []]


def test_a_merged_player_has_the_tasks_sets_and_work_of_both(tmp_path):
    store = new_store(tmp_path)
    players = store.players
    mia, double = players.add_all(["Mia", "mia"])
    players.assign({mia.id: TASK, double.id: TASK})
    players.put_in_set([double.id], "Support")
    for each in (mia, double):
        players.count(each.id, TASK.count_key)
    players.merge(double.id, mia.id)
    progress = players.progress(mia.id)
    assert next_assignment(players.roster, mia.id, progress).done(progress) == 2
    assert players.roster.sets == {"Support": {mia.id}}
    players.assign({mia.id: None})
    players.take_out_of_set([mia.id], "Support")
    assert (tasks(store, mia), players.roster.sets) == ([], {})


def test_one_childs_export_has_their_task_and_no_set(tmp_path):
    school, home = new_store(tmp_path / "school"), new_store(tmp_path / "home")
    mia = school.players.add("Mia")
    school.players.assign({mia.id: TASK})
    school.players.put_in_set([mia.id], "Support")
    path = exported(school, tmp_path / "mia.rollplayers", mia.id)
    bring(home, path)
    assert tasks(home, mia) == [TASK]
    assert b"Support" not in path.read_bytes() and b'"set:' not in path.read_bytes()


@pytest.mark.parametrize(
    "fact", [True, 20, "20", "0 2027-01-08 add", "1000 2027-01-08 add", "9 2027-02-30 add", "9 x y"]
)
def test_a_damaged_task_is_passed_over_and_all_else_opens(tmp_path, fact):
    players = new_store(tmp_path).players
    mia = players.add("Mia")
    players.assign({mia.id: TASK})
    players.take_in(players.roster.stating({mia.id: {"task:x": fact, "set:x": 7}}, 1))
    again = new_store(tmp_path)
    assert (tasks(again, mia), again.players.roster.sets) == ([TASK], {})
