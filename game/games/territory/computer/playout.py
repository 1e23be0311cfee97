"""Quick games to the end, between players who grow their territories and think no further."""

from game.games.territory.computer.quick_rules import OVER, Position, QuickRules
from game.rules.territory import COINS
from game.sums.computer.trials import Luck


def final_scores(rules: QuickRules, position: Position, luck: Luck) -> list[int]:
    """In the order of the position. A player joins up, takes treasure, blocks, or just grows."""
    *held, phase = position
    spread, flood, holding = rules.grid.spread, rules.grid.flood, rules.holding
    lands = [holding(squares)[1] for squares in held]
    edges = list(map(spread, lands))
    strays = [spread(squares ^ land) for squares, land in zip(held, lands, strict=True)]
    free, seat, is_coins = rules.grid.every_square ^ sum(held), 0, rules.options.scoring == COINS
    treasure = rules.treasure
    for number in luck:
        if phase == OVER or not free:
            break
        odds, edge = rules.odds[phase], edges[seat]
        pick, roll = divmod(number, odds.roll_count)
        made = odds.squares_by_roll[roll] & free
        if phase == rules.may_end and rules.certain_result((*held[seat:], *held[:seat], phase)):
            break
        if wanted := made & edge:
            contested = spread(rules.grid.every_square ^ free ^ held[seat])
            wanted = wanted & strays[seat] or wanted & treasure or wanted & contested or wanted
        elif is_coins or not edge:
            wanted = (made & spread(edge & free)) or (made & strays[seat]) or made
        elif phase == rules.may_end:  # passing would not win
            wanted = made & spread(edge & free)
        if wanted:
            for _ in range(pick % wanted.bit_count()):
                wanted &= wanted - 1
            square = wanted & -wanted
            free ^= square
            held[seat] |= square
            if edge and not square & edge:
                strays[seat] |= spread(square)
            elif square & strays[seat]:
                lands[seat] = flood(lands[seat] | square, held[seat])
                edges[seat], strays[seat] = spread(lands[seat]), spread(held[seat] ^ lands[seat])
            else:
                lands[seat] |= square
                edges[seat] |= spread(square)
        phase = (rules.after_claim if wanted else rules.after_pass)[phase]
        seat = (seat + 1) % len(held)
    return [holding(squares)[0] for squares in held]
