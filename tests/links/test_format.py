"""Links are handed out, so the worked cases here must open the same lessons in every version."""

import json
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.computer import Level
from game.engine.setup import Seat, Setup, SumHelp
from game.games import GAMES
from game.links.parts import linked_by, parts_of
from game.links.wrapping import LONGEST, unwrapped, wrapped
from game.rules.cards import CARDS, Card
from game.rules.claiming import ClaimingOptions, numbers_allowed
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.maps import NO_MAP, Map
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.saves.text_files import FileError
from game.sums.board_codes import board_for, new_code
from tests.links.samples import MADE_BY_RELEASE_2
from tools.ai.arena_maps import scattered_map
from tools.ai.arena_rocks import scattered_rocks

FOX, WORKING = Seat(level=Level.FOX), Seat(sum_help=SumHelp.WORK_IT_OUT)
WORKED = {
    "v1/territory/seats.person.person/check.6e86": Setup(TerritoryOptions()),
    "v1/territory/code.4821-7322/scoring.3/sums.add-two/seats.person.fox/help.work-it-out"
    "/check.b550": Setup(
        TerritoryOptions(board=board_for("4821-7322"), scoring=3, sums=(SumKind.ADD_TWO,)),
        (WORKING, FOX),
    ),
    "v1/territory/board.2/dice.3.4.5/first.3/seats.person.fox.person/help.show-total.work-it-out"
    "/real-dice.true/check.2733": Setup(
        TerritoryOptions(board=PUBLISHED_BOARDS[1], players=3, dice=(3, 4, 5), first=3),
        (Seat(), FOX, WORKING),
        real_dice=True,
    ),
    "v1/snake/board.1.2.3.24.1.2.3.24.1.2.3.24.1.2.3.24/sums.times/seats.person/check.1131": Setup(
        SnakeOptions(board=(1, 2, 3, 24) * 4, players=1, sums=(SumKind.TIMES,)), (Seat(),)
    ),
    "v1/terragon/refills.false/tiles.12.8/seats.person.fox/check.b12b": Setup(
        TerragonOptions(refills=False, tiles=(12, 8)), (Seat(), FOX)
    ),
    "v1/territory/map.llwll.llbll.ltwtl.llbll.llwll/seats.person.person/check.62c7": Setup(
        TerritoryOptions(map=Map(("..#..", "..=..", ".*#*.", "..=..", "..#..")))
    ),
    "v1/terragon/refills.false/rocks.2x-1.-1x2.-1x-1/seats.person.person/check.90ad": Setup(
        TerragonOptions(refills=False, rocks=((2, -1), (-1, 2), (-1, -1)))
    ),
    "v1/territory/code.0302-5313/scoring.3/card.from-20/seats.person.person/check.fe8d": Setup(
        TerritoryOptions(card=Card.parse("20-"), scoring=3).with_board(board_for("0302-5313"))
    ),
}
PUZZLE = "v1/terragon/puzzle.f7dab1462b/check.96ab"
LINK = list(WORKED)[1]


def link_of(linked):
    return wrapped(parts_of(linked))


def opened(fragment):
    return linked_by(unwrapped(fragment), GAMES)


def refusal(fragment):
    with pytest.raises(FileError) as raised:
        opened(fragment)
    return str(raised.value)


@pytest.mark.parametrize(("link", "setup"), WORKED.items())
def test_worked_tables(link, setup):
    assert link_of(setup) == link
    assert opened(link) == setup


@pytest.mark.parametrize("made", MADE_BY_RELEASE_2)
def test_a_link_of_release_2_opens_the_table_that_it_did(made):
    setup = opened(made["link"])
    assert json.loads(json.dumps(setup.options.to_json())) == made["options"]
    assert (setup.options.game, setup.real_dice) == (made["game"], made["real_dice"])
    assert [seat.level for seat in setup.seats] == made["levels"]
    assert [setup.seat(player).sum_help for player in setup.people] == made["help"]


def test_a_map_whose_rows_are_alike_keeps_them_all():
    setup = Setup(TerritoryOptions(map=Map(("..=..",) * 5)))
    assert opened(link_of(setup)) == setup


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (["card.times-13"], "does not have that card"),
        (["card.times-7"], 'needs the option "board"'),
        (["card.times-7", "code.4821-7322"], 'a number that the card "x7" makes'),
    ],
)
def test_a_card_that_cannot_be_played_is_refused(parts, cause):
    assert cause in refusal(wrapped(["territory", *parts]))


def test_every_puzzle_has_a_link():
    assert opened(PUZZLE).id == "f7dab1462b"
    for book in filter(None, (game.kit.puzzles for game in GAMES.values())):
        for puzzle in {puzzle for table in TABLES.values() for puzzle in book.puzzles(table)}:
            assert opened(link_of(puzzle)) is puzzle


def random_options(rng):
    usual = rng.choice(list(GAMES.values())).options()
    options = usual.with_players(rng.choice(usual.player_counts))
    options = replace(options, first=rng.choice([None, *options.seats]))

    def each(choices):
        return tuple(rng.choices(choices, k=options.players))

    if not isinstance(options, ClaimingOptions):
        rocks = rng.choice([(), scattered_rocks(rng)])
        return replace(options, refills=rng.random() < 0.5, tiles=each(range(8, 13)), rocks=rocks)
    sums, side = each(list(SumKind)), rng.choice([4, 5, 6])
    allowed = numbers_allowed(sums)
    table = rng.choice([table for table in TABLES.values() if allowed >= set(table.numbers(side))])
    own = tuple(rng.choices(sorted(allowed), k=side * side))
    board = rng.choice([own, board_for(new_code(rng, table, side)), rng.choice(PUBLISHED_BOARDS)])
    options = replace(options, sums=sums, dice=each([3, 4, 5]), board=board)
    if SumKind.TWO.numbers.issuperset(board) and rng.random() < 0.5:
        options = replace(options, card=rng.choice(CARDS)).with_board(board)
    if usual.game != "territory":
        return options
    shown = rng.choice([NO_MAP, scattered_map(rng, options.grid.side)])
    return replace(options, scoring=rng.randint(1, 3), map=shown)


def test_any_table_comes_back_from_a_short_link_without_its_names():
    rng = Random(1)
    for _ in range(400):
        options = random_options(rng)
        seats = tuple(
            Seat("Robo", rng.choice(list(Level)))
            if rng.random() < 0.4
            else Seat("Mia", sum_help=rng.choice(list(SumHelp)), player_id="mia1")
            for _ in options.seats
        )
        setup = Setup(options, seats, rng.random() < 0.5)
        link = link_of(setup)
        assert opened(link) == setup.without_names()
        assert link == link_of(setup.without_names()) == quote(link)
        assert len(link) < 400


@pytest.mark.parametrize(
    "mangled",
    [
        *(LINK + tail for tail in (".", ").", "%3E", "/", "?utm_source=mail", "&x=1", "Thanks")),
        *(LINK[:40] + gap + LINK[40:] for gap in ("%20", "%0D%0A", "=%0A", "%0A%3E%20", "+")),
        *(LINK.replace("/", quote(mark) + "/") for mark in "\u200b\xad\u200e\xa0"),
        LINK.upper(),
        LINK.replace("-", quote("\N{EN DASH}")),
        quote(LINK, safe=""),
        quote(quote(LINK, safe=""), safe=""),
        f"{LINK}#{LINK}",
    ],
)
def test_what_mail_does_to_a_link_is_undone(mangled):
    assert opened(mangled) == WORKED[LINK]


def test_a_link_that_is_cut_anywhere_says_so():
    for length in range(1, len(LINK)):
        assert refusal(LINK[:length]).startswith("The end of the link is missing.")


def test_no_slip_of_one_character_opens_another_lesson():
    for at in range(len(LINK)):
        before, after = LINK[:at], LINK[at + 1 :]
        slips = {before + other + after for other in [*"019az./-", ""]}
        for slip in slips | {before + after[:1] + LINK[at] + after[1:]}:
            assert slip == LINK or refusal(slip)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (LINK.replace("fox", "owl"), "has been changed"),
        (LINK.replace("fox", "<b>{name}%00%ff"), "has been changed"),
        ("v2/anything", "from a newer version"),
        ("v" + "9" * 1500, "from a newer version"),
        (LINK + "x" * LONGEST, "far longer"),
        ("top", "not one that the game makes"),
        ("%20", "not one that the game makes"),
        ("<script>alert(1)</script>", "not one that the game makes"),
        (wrapped(["chess"]), 'not "chess"'),
        (wrapped(["snake", "timer.60"]), 'no option called "timer"'),
        (wrapped(["snake", "seats.person.whale"]), 'not "whale"'),
        (wrapped(["snake", "seats" + ".person" * 5]), "not 5"),
        (wrapped(["snake", "code.4821-7323"]), "No board has this code"),
        (wrapped(["snake", "board.9"]), "not 9"),
        (wrapped(["snake", "board" + ".24" * 16]), "needs a player whose sums"),
        (wrapped(["snake", "map" + ".lwlll" * 5]), 'no option called "map"'),
        (wrapped(["territory", "map" + ".lwll" * 4]), "needs 5 rows, not 4"),
        (wrapped(["territory", "map" + ".lzlll" * 5]), "Square b1 of the map"),
        (wrapped(["terragon", "rocks.2x-1.7"]), "Rock 2: "),
        (wrapped(["terragon", "rocks.2x-1.1x0"]), "those on 2,-1 and 1,0"),
        (wrapped(["snake", "puzzle.f7dab1462b"]), "does not have that puzzle"),
    ],
)
def test_a_refusal_names_the_cause(fragment, cause):
    assert cause in refusal(fragment)


def test_whatever_passes_the_check_is_a_table_that_can_be_saved_or_is_refused():
    rng, accepted = Random(2), 0
    names = "board code dice sums scoring first players seats help real-dice tiles refills game"
    names += " map rocks"
    words = ["", "0", "1", "3", "9", "true", "person", "fox", "times", "quick", "-1", "9" * 400]
    words += ["2x-1", "lwbtl"]
    for _ in range(5000):
        parts = [
            ".".join([rng.choice(names.split()), *rng.choices(words, k=rng.choice([0, 1, 1, 2]))])
            for _ in range(rng.randint(1, 2))
        ]
        try:
            setup = opened(wrapped([rng.choice(list(GAMES)), *parts]))
        except FileError:
            continue
        setup.options.check()
        assert opened(link_of(setup)) == setup
        accepted += 1
    assert accepted > 50


@given(st.text(), st.integers(0, len(LINK) - 1))
def test_any_text_in_a_link_is_passed_over_or_refused(text, at):
    try:
        setup = opened(LINK[:at] + text + LINK[at:])
    except FileError:
        return
    assert setup == WORKED[LINK]
