"""Players who know only what they hear, and use only the keys."""

import re
from itertools import permutations

PATIENCE = 120  # keys in search of one thing, and turns in a game
SIDES = ((0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1), (1, 0))  # of a hexagon, as (row, space)
ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
MIDDLE = (10, 10)


def numbers_in(words):
    return [int(number) for number in re.findall(r"\d+", words)]


class Listener:
    """`press` takes a key and gives all that is then said. It is their one link with the game."""

    title = ""

    def __init__(self, press):
        self._press = press
        self.heard = ""
        self.transcript = []

    def press(self, *keys):
        for key in keys:
            self.heard = self._press(key)
            self.transcript.append(f"[{key}] {self.heard}")
        return self.heard

    def choose(self, words):
        """Tab until the words are heard, and press Enter."""
        for _ in range(PATIENCE):
            if words in self.heard:
                return self.press("enter")
            self.press("tab")
        raise AssertionError(f"Never heard {words!r}: {self.transcript[-5:]}")

    def begin(self):
        self.choose(self.title)
        self.choose("Start")

    def play_a_game(self):
        """From the menu. Returns what is said of the result."""
        self.begin()
        for _ in range(PATIENCE):
            if "Play again" in self.heard:
                return self.heard
            if "roll the di" in self.heard:
                self.press("space")
            else:
                self.move(self.press("w"))
        raise AssertionError(f"The game never ended: {self.transcript[-5:]}")

    def move(self, position):
        raise NotImplementedError


class SumListener(Listener):
    def move(self, position):
        dice = numbers_in(re.search(r"The roll is (.*?)\.", position)[1])
        self.board = {
            (row, column): words
            for row, line in enumerate(re.findall(r"Row \d: (.*?)\.", position))
            for column, words in enumerate(line.split(", "))
        }
        self.free = {at: int(words) for at, words in self.board.items() if words.isdigit()}
        sums = {}
        for one, other in permutations(dice, 2):
            sums |= {one + other: f"{one}+{other}", one - other: f"{one}-{other}"}
        for one, other, third in permutations(dice, 3):
            sums.setdefault(one + other + third, f"{one}+{other}+{third}")
            sums.setdefault(one + other - third, f"{one}+{other}-{third}")
        wanted = self.wanted(position)
        if square := next((at for at in wanted if self.free[at] in sums), None):
            self.press(*sums[self.free[square]])
            self.pick(square)
        else:
            self.do_without()

    def beside(self, squares):
        """The free squares that touch one of these."""
        return [
            (row, column)
            for row, column in self.free
            if any(abs(row - r) + abs(column - c) == 1 for r, c in squares)
        ]

    def pick(self, square):
        """With the arrows, by the place that each step names."""
        for _ in range(PATIENCE):
            if not (place := re.search(r", on ([a-f])(\d)", self.heard)):
                self.press("left")
                continue
            row, column = int(place[2]) - 1, "abcdef".index(place[1])
            if (row, column) == square:
                return self.press("enter")
            up_or_down = "up" if square[0] < row else "down"
            self.press(
                up_or_down if square[0] != row else "left" if square[1] < column else "right"
            )
        raise AssertionError(f"Never came to {square}: {self.transcript[-5:]}")


class TerritoryListener(SumListener):
    title = "Territory: Solo"

    def wanted(self, position):
        """The highest numbers that join on."""
        name = re.search(r"It is (.*?)’s turn", position)[1]
        own = [at for at, words in self.board.items() if re.fullmatch(rf"{name}’s \d+", words)]
        return sorted(self.beside(own) if own else self.free, key=self.free.get, reverse=True)

    def do_without(self):
        if "End the game?" in self.press("p"):
            self.choose("End the game.")


class SnakeListener(SumListener):
    title = "Snake"

    def begin(self):
        self.choose("More games")
        self.choose("Snake: Solo")

    def wanted(self, position):
        """Joined on, and best in a column that the snake has yet to reach."""
        snake = [at for at, words in self.board.items() if words.startswith("green")]
        columns = {column for _, column in snake}
        return sorted(self.beside(snake) if snake else self.free, key=lambda at: at[1] in columns)

    def pick(self, square):
        if "That would lose the game" in super().pick(square):
            self.choose("Do it anyway")

    def do_without(self):
        self.press("b")
        self.pick(min(self.free))


class TerragonListener(Listener):
    title = "Terragon Takeover: Solo"

    def move(self, position):
        table = {
            (int(row), int(first) + step): colour
            for row, first, run in re.findall(r"From row (\d+), space (\d+): (.*?)\.", position)
            for step, colour in enumerate(run.split(", "))
        }
        if "The roll is" not in position:
            self.pick(next(at for at in (MIDDLE, (10, 11), (11, 10)) if at not in table), table)
            return
        name = re.search(r"It is (.*?)’s turn", position)[1]
        hand = re.findall(r"(?!and\b)\b[a-z]+", re.search(rf"{name} has .*?: (.*?)\.", position)[1])
        moves = [
            (space, colour)
            for space in sorted({near for tile in table for near in around(tile)} - table.keys())
            for colour in hand
            if colour not in map(table.get, around(space))
        ]
        space, colour = max(moves, key=lambda move: self.promise(table, move[0]))
        self.press(str(hand.index(colour) + 1))
        captures = self.promise(table, space)[0]
        there, after = self.pick(space, table)
        assert "not for" not in there
        assert (", captures" in there) == bool(captures), there
        assert f"{name} put {colour} on row {space[0]}, space {space[1]}." in after

    @staticmethod
    def promise(table, space):
        """How many tiles it captures, and how many it touches."""
        touched = [near for near in around(space) if near in table]
        ringed = [t for t in touched if all(side in table or side == space for side in around(t))]
        return len(ringed), len(touched)

    def pick(self, space, table):
        """By a way that is planned in the head. Returns what is said there, and of the move."""
        here, tiles = self.last_place_heard(), table or [MIDDLE]
        known = {near for tile in tiles for near in [tile, *around(tile)]}
        ways, reached = {here: []}, [here]
        for row, along in reached:
            for key, (down, across) in ARROWS.items():
                if (near := (row + down, along + across)) in known - ways.keys():
                    ways[near] = [*ways[row, along], key]
                    reached.append(near)
        there = self.press(*ways[space] or ["f3"])
        assert self.last_place_heard() == space
        return there, self.press("enter")

    def last_place_heard(self):
        """Of the focus, and not of a move or of the table."""
        for line in reversed(self.transcript):
            if found := re.search(r"(?<!on )(?<!From )row (\d+), space (\d+)", line):
                return int(found[1]), int(found[2])
        return None


def around(space):
    return [(space[0] + down, space[1] + across) for down, across in SIDES]
