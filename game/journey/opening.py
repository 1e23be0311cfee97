"""Opening a stop: first whatever is new about it, and then the stop itself."""

from dataclasses import replace
from functools import partial
from random import Random

from game.engine.match import Match
from game.engine.setup import RIVAL_NAMES
from game.journey.art.signs import GOAL_PICTURES, picture_art, sign_of
from game.journey.challenge import DealingScene, challenge_terms
from game.journey.contents import goal_at, puzzle_at, setup_at
from game.journey.entrance import EntranceScene
from game.journey.plan import Challenge, Riddle, Stop, Tug, WholeGame, is_match, land_of
from game.journey.progress import JourneyProgress
from game.journey.sheets import BriefingScene, IdeaScene
from game.journey.stars import TRAVELLER
from game.journey.tug import offer_duel
from game.journey.whole_game import terms_at
from game.language.messages import Text, msg
from game.play.kit import GameServices
from game.play.scene import PlayScene
from game.play.tutorial.lesson import Lesson
from game.players.even_match import ENCOUNTER
from game.puzzles.solving import PuzzleAttempt, PuzzleRequest
from game.solo import MODES


def visit(services: GameServices, stop: Stop) -> None:
    if isinstance(stop, Tug):
        offer_duel(services, stop, name_of(services, stop))
    elif not _knows(services, stop.game):
        _teach(services, stop)
    elif isinstance(stop, Riddle):
        _pose(services, stop)
    elif isinstance(stop, Challenge):
        _set(services, stop)
    else:
        _offer(services, stop)


def name_of(services: GameServices, stop: Stop) -> Text:
    game = MODES["duel"].title if isinstance(stop, Tug) else services.games[stop.game].title
    if is_match(stop) or isinstance(stop, Tug):
        return msg("{game} with {rival}", game=game, rival=RIVAL_NAMES[land_of(stop).rival])
    if isinstance(stop, Riddle):
        return msg("{game}: a puzzle", game=game)
    return msg("{game}: a challenge", game=game) if isinstance(stop, Challenge) else game


def _knows(services: GameServices, game: str) -> bool:
    encounters = services.progress.entries_of(ENCOUNTER)
    return (
        JourneyProgress(services.store).has_seen(f"lesson/{game}")
        or any(entry.body.get("game") == game for entry in encounters)
        or services.has_learned(game)
    )


def _teach(services: GameServices, stop: Stop) -> None:
    def go_on() -> None:
        JourneyProgress(services.store).see(f"lesson/{stop.game}")
        visit(services, stop)

    kit = services.games[stop.game].kit
    setup = setup_at(stop, kit, services.table, services.seat, Random())
    setup = replace(setup, options=services.without_land(setup.options))
    services.stack.push(PlayScene(Lesson(services, setup, TRAVELLER, then=go_on)))


def _pose(services: GameServices, stop: Riddle) -> None:
    book, journey = services.games[stop.game].kit.puzzles, JourneyProgress(services.store)
    assert book
    puzzle = puzzle_at(stop, book, services.table)

    def begin() -> None:
        journey.see(f"idea/{puzzle.idea}")
        request = PuzzleRequest(partial(journey.finish, stop))
        services.stack.push(PlayScene(PuzzleAttempt(services, puzzle, request)))

    if journey.has_seen(f"idea/{puzzle.idea}"):
        begin()
    else:
        idea, art = book.ideas[puzzle.idea], book.goal_art(puzzle)
        services.stack.push(IdeaScene(services, puzzle.idea, idea, art, begin))


def _set(services: GameServices, stop: Challenge) -> None:
    goal = goal_at(stop, services.games[stop.game].kit).words
    art = picture_art(GOAL_PICTURES[stop.goal])
    terms = challenge_terms(msg("Reach the goal"))
    begin = partial(services.stack.push, DealingScene(services, stop))
    services.stack.push(BriefingScene(services, goal, art, terms, begin))


def _offer(services: GameServices, stop: WholeGame) -> None:
    journey, rival = JourneyProgress(services.store), land_of(stop).rival

    def begin() -> None:
        kit = services.games[stop.game].kit
        match = Match(setup_at(stop, kit, services.table, services.seat, Random()))
        journey.begin_game(stop, match)
        services.play(match)

    if journey.has_game_at(stop) and (
        begun := services.store.latest_unfinished(lambda match: journey.stop_of(match) == stop)
    ):
        services.play(begun)
        return
    title = name_of(services, stop)
    if not journey.has_reached(stop):
        title = msg("Beat {rival} to jump ahead!", rival=RIVAL_NAMES[rival])
    terms = terms_at(services, stop)
    if is_match(stop):
        services.stack.push(EntranceScene(services, land_of(stop), title, terms, begin))
    else:
        services.stack.push(BriefingScene(services, title, sign_of(stop), terms, begin))
