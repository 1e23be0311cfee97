"""Make the puzzles in assets/puzzles, prove them, or measure how hard they are."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable
from random import Random
from statistics import mean
from typing import Any

from game import assets_folder
from game.rules.tables import TABLES
from game.rules.terragon import Terragon
from game.rules.territory import Territory
from tools.puzzles import proof, terragon, territory
from tools.puzzles.grading import OBVIOUS, Found, chosen

FOLDER = assets_folder() / "puzzles"
FIRST_SEED = 1


def stored() -> list[dict[str, Any]]:
    texts = (path.read_text("utf-8") for path in sorted(FOLDER.glob("*.jsonl")))
    return [json.loads(line) for text in texts for line in text.splitlines()]


def _place_on_shelf(found: Found) -> tuple[float, ...]:
    """A tier opens with the goals that are a number, which a child can check."""
    is_number = bool(found.goal.keys() & {"score", "capture"})
    return found.tier, not is_number, len(found.solution), -mean(found.rates.values())


def write(shelf: str, seed: int, found: Iterable[Found], per_tier: int) -> None:
    kept = sorted(chosen(found, per_tier), key=_place_on_shelf)
    path = FOLDER / (f"{shelf}.jsonl" if seed == FIRST_SEED else f"{shelf}.{seed}.jsonl")
    path.write_bytes("".join(json.dumps(each.to_json()) + "\n" for each in kept).encode())
    print(f"{path.name}: {len(kept)}", flush=True)


def check() -> int:
    puzzles = stored()
    unsound = {each["id"]: faults for each in puzzles if (faults := proof.faults_of(each))}
    for id, faults in unsound.items():
        print(f"{id}: it is not true that it {'; '.join(faults)}")
    print(f"{len(puzzles) - len(unsound)} of {len(puzzles)} proved")
    return 1 if unsound else 0


def measure() -> None:
    """With other dice than those that graded them, so that lucky grades do not flatter."""
    rng, measured = Random("measure"), defaultdict(list)
    for puzzle in stored():
        state = proof.position_of(puzzle)
        if isinstance(state, Territory):
            answer = state.options.parse_event(puzzle["solution"][0])
            rates = territory.solve_rates(state, answer, rng)
        else:
            assert isinstance(state, Terragon)
            rates = terragon.solve_rates(state, puzzle["goal"], rng)
        measured[state.options.game, puzzle["tier"]].append(rates)
    for (game, tier), every in sorted(measured.items()):
        all_of, obvious = mean(mean(r.values()) for r in every), mean(r[OBVIOUS] for r in every)
        print(f"{game} {tier}: {len(every)} puzzles, all {all_of:.0%}, obvious {obvious:.0%}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    set_turn = parser.add_mutually_exclusive_group(required=True)
    set_turn.add_argument(
        "--seed", type=int, help=f"make a set: {FIRST_SEED} gives the first again"
    )
    set_turn.add_argument("--check", action="store_true", help="prove every puzzle")
    set_turn.add_argument(
        "--rates", action="store_true", help="how often simple players solve them"
    )
    given = parser.parse_args()
    if given.check:
        return check()
    if given.rates:
        measure()
        return 0
    FOLDER.mkdir(exist_ok=True)
    write("terragon", given.seed, terragon.find(given.seed), per_tier=18)
    for key, table in TABLES.items():
        write(f"territory-{key}", given.seed, territory.find(table, given.seed), per_tier=12)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
