"""Tours of what a teacher does: adding a class, and reading its report."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.players.profile import Profile
from game.rules.cards import CARDS, DICE_NUMBERS, Cards, cards_from_text
from game.rules.core import FACES, Player
from game.rules.sums import Sign, Skill, Sum, SumKind, reachable, simplest_sum
from game.saves.people.players import Players
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import round_body
from tools.drive.robot import Robot
from tools.drive.school import answered_game
from tools.drive.screens.players import FIRST_NAMES, enrol_a_school

LAST_NAMES = ("Okafor", "Smith", "Nguyễn", "Montgomery-Wolfeschlegel", "García", "Lee", "Kowalska")


def a_class_list(robot: Robot) -> Iterator[str]:
    robot.app.services.store.players.add_all(["Ben", "Dev Lee", "Mia"])
    robot.click("grown-ups", "class list")
    robot.pass_gate()
    yield "class-list-empty"
    names = [*FIRST_NAMES.split(), *FIRST_NAMES.split()[5:12]]
    lines = [
        f"{n},{LAST_NAMES[n % len(LAST_NAMES)]},{name},{'Pupil' if n % 20 else 'Teacher'},3B,Oak"
        for n, name in enumerate(names, 16)
    ]
    with TemporaryDirectory() as folder:
        path = Path(folder, "class.txt")
        mixed = ["Олена Коваль", "Ivan Bondar", "Данило Мельник", "Юлія Ткач"]
        path.write_text("\n".join(mixed), "cp1251")
        robot.drop(path)
        yield "class-list-readings"
        path.write_text("\n".join(["No.,Surname,Forename,Role,Class,House", *lines]), "utf-8")
        robot.drop(path)
    yield "class-list-asking"
    robot.click(("column", 2), ("column", 1), ("cell", 5, 3))
    yield "class-list-value"
    robot.click("untick")
    yield "class-list-table"
    robot.click("names", ("name", 2))
    yield "class-list"
    robot.click("check")
    yield "class-list-namesake"
    robot.click("all", "add")
    yield "class-added"


def _play_some_weeks(robot: Robot) -> None:
    """Олена adds where she should take away, Sam has hardly begun, and Zoë sees the totals."""
    store, rng = robot.app.services.store, Random(3)
    names = ["Олена", "José", "Mia", "Nguyễn", "Wilhelmina Montgomery-Wolfeschlegel", "Sam", "Zoë"]
    *regulars, sam, zoe = store.players.add_all(names, "Class 3")
    seats = [*(each.seat for each in regulars), Seat("Grandad", sum_help=SumHelp.WORK_IT_OUT)]

    def answer(pair: list[Seat], player: Player, made: Sum) -> int:
        if pair[player - 1].name == "Олена" and Sign.MINUS in made.signs and rng.random() < 0.7:
            return sum(made.faces)
        return made.total + (rng.random() < 0.07 * len(made.faces))

    now = datetime.now(UTC)
    for week in range(5):
        for pair in (seats[:2], seats[2:4], seats[4:], seats[:2]):
            began = now - timedelta(weeks=week)
            store.keep(answered_game(pair, began, rng, partial(answer, pair)))
    shown = [replace(zoe.seat, sum_help=SumHelp.SHOW_TOTAL), Seat(level=Level.EASY)]
    store.keep(answered_game(shown, now, rng, lambda _, made: made.total))
    store.players.add_entry(sam.id, "practice", {"sums": "3+4=7 2+2=5 6+1=7 5-2=3h"})


def enrol_a_class(players: Players) -> list[Profile]:
    """28 children with a round each. Every fifth asks for help, and some add for taking away."""
    rng, names = Random(5), (FIRST_NAMES.split() * 2)[:28]
    children = players.add_all(
        [f"{name} {chr(65 + n % 26)}" for n, name in enumerate(names)], "Year 2"
    )
    for number, child in enumerate(children):
        kind, counted = (SumKind.TWO, SumKind.PUBLISHED, SumKind.TIMES)[number % 3], []
        for _ in range(rng.randrange(30, 130)):
            dice = tuple(rng.choices(FACES, k=4))
            made = simplest_sum(dice, rng.choice(sorted(reachable(dice, kind))), kind)
            adds = number % 4 == 1 and made.signs == (Sign.MINUS,) and rng.random() < 0.7
            answer = sum(made.faces) if adds else made.total + (rng.random() < number / 90)
            asks = number % 5 == 0 and max(made.steps) > 4
            counted.append(CountedSum(made, made.total if asks else answer, asks, True))
        players.add_entry(child.id, "practice", round_body(counted))
    return children


def practise_cards(players: Players, child: Profile, cards: Cards, rounds: int) -> None:
    """The larger a fact, the likelier a miss, which is one step out in the card's numbers."""
    rng = Random(7)
    players.change(child.id, cards=cards)
    for _ in range(rounds):
        counted = []
        for card, number in zip(
            rng.choices(cards, k=10), rng.sample(DICE_NUMBERS, 10), strict=True
        ):
            is_missed = number > 5 and rng.random() < number * card.number / 150
            answer = card.step(number - is_missed).total
            counted.append(CountedSum(card.step(number), answer, False, True))
        players.add_entry(child.id, "practice", round_body(counted))


def a_whole_class(robot: Robot) -> Iterator[str]:
    players = robot.app.services.store.players
    children = sorted(enrol_a_class(players), key=lambda child: child.name)
    practise_cards(players, children[1], cards_from_text("x7 x8"), 3)
    practise_cards(players, children[2], CARDS, 30)
    robot.click("grown-ups", "report")
    robot.pass_gate()
    robot.settle()
    yield "report-class"
    robot.click(("pupil", 0))
    yield "report-helped"
    robot.click("back", ("pupil", 1))
    yield "report-facts"
    robot.click("back", ("pupil", 2))
    yield "report-every-card"


def a_report(robot: Robot) -> Iterator[str]:
    robot.click("grown-ups", "report")
    robot.pass_gate()
    yield "report-empty"
    _play_some_weeks(robot)
    robot.click("back")
    robot.tap("report")
    robot.frame(elapsed=1)
    yield "report-counting"
    robot.settle()
    robot.click(("order", Skill.SUBTRACT))
    yield "report"
    robot.click(("pupil", 0))
    yield "report-child"
    robot.click("back", ("order", None), ("pupil", 5))
    yield "report-unmeasured"
    robot.click("back", ("group", "previous"), ("pupil", 0), "whose")
    yield "report-whose-name"
    robot.click("pick", ("player", robot.scene.store.players.roster.profiles[0].id))
    yield "giving-games"
    robot.click("keep")
    yield "report-no-player"
    robot.click("save")
    yield "report-saved"
    enrol_a_school(robot.app.services.store.players)
    robot.click("ok", "back", "report", ("next", "pupils"))
    yield "report-school"
