"""What a duel says, for the top line and for a player who cannot see it."""

from game.language.messages import Text, msg, plural, sentences
from game.play.by_ear import tell_dice
from game.players.topics import cards_in
from game.rules.core import Player
from game.solo.duel.lineup import Lineup
from game.solo.duel.rules import PLAYERS, Duel, Go
from game.sums.by_ear import tell_card


def tell_how(lineup: Lineup) -> Text:
    if all(cards_in(lineup.of(player).topic) for player in lineup.people):
        return msg("Pick the two dice that go on the card")
    return msg("Pick the dice that make your number")


def tell_task(lineup: Lineup, duel: Duel, player: Player) -> Text:
    deal = duel.deal(player)
    task = msg("{name}, make {number}.", name=lineup.name(player), number=deal.number)
    return sentences(task, tell_card(deal.card) if deal.card else "", tell_dice(deal.dice))


def tell_go(name: Text, go: Go) -> Text:
    if go.is_right:
        return msg("{name} pulls with {sum}.", name=name, sum=go.deal.last_step.equation)
    return msg("{name} picked a die that does not help.", name=name)


def tell_rope(lineup: Lineup, duel: Duel) -> Text:
    leader = max(PLAYERS, key=duel.lead)
    if not (lead := duel.lead(leader)):
        return msg("The star is in the middle.")
    name = lineup.name(leader)
    return plural(
        "{name} is {count} step ahead.", "{name} is {count} steps ahead.", lead, name=name
    )


def tell_turns_left(duel: Duel) -> Text:
    return plural("{count} turn left", "{count} turns left", duel.turns_left)
