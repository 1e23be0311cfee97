"""What a move does, said truly and simply: as a hint before it, and as a story after."""

from collections.abc import Sequence

from game.language.messages import Text, msg
from game.rules.claiming import Claim
from game.rules.core import Event
from game.rules.snake import Snake
from game.rules.sums import Sum
from game.sums.computer.effects import MoveEffect, tell_turning_point


class Effect(MoveEffect):
    WINS = (
        msg("It takes the snake across, and wins the game."),
        msg("Turning point: {name} took the snake across with {sum}."),
    )
    LOSES = (
        msg("Every move ends the game. Try this one."),
        msg("Turning point: {name}’s move ended the game."),
    )
    STARTS = (
        msg("It is a good place to start the snake."),
        msg("Turning point: {name} started the snake with {sum}."),
    )
    JOINS = (
        msg("It joins green squares together."),
        msg("Turning point: {name} joined green squares with {sum}."),
    )
    REACHES_EDGE = (
        msg("It takes the snake to an edge."),
        msg("Turning point: {name} reached an edge with {sum}."),
    )
    GROWS = (
        msg("It makes the snake longer."),
        msg("Turning point: {name} grew the snake with {sum}."),
    )
    STRAYS = (
        msg("It keeps the game going."),
        msg("Turning point: {sum} gave {name} a square away from the snake."),
    )
    MUST_BLOCK = (
        msg("These dice cannot grow the snake, so block here."),
        msg("Turning point: {name}’s dice could not grow the snake."),
    )
    BLOCKS = (
        msg("A block here is safer than a claim."),
        msg("Turning point: {name} chose to block a square."),
    )


def reason_for(state: Snake, move: Event) -> Text:
    return effect_of(state, move).reason


def describe(rolled: Snake, played: Sequence[Event], name: Text, made_with: Sum | None) -> Text:
    return tell_turning_point(rolled, played, name, made_with, effect_of)


def effect_of(state: Snake, move: Event) -> Effect:
    after, grid = state.apply(move), state.options.grid
    if after.outcome:
        return Effect.WINS if after.outcome.winners else Effect.LOSES
    if not isinstance(move, Claim):
        can_grow = any(
            grid.neighbours[at] & state.snake or not state.snake for at in state.claimable
        )
        return Effect.BLOCKS if can_grow else Effect.MUST_BLOCK
    if not state.green:
        return Effect.STARTS
    if len(grid.groups(after.green)) < len(grid.groups(state.green)):
        return Effect.JOINS
    if not grid.neighbours[move.square] & state.snake:
        return Effect.STRAYS
    return Effect.REACHES_EDGE if after.edges_reached > state.edges_reached else Effect.GROWS
