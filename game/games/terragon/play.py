"""Playing Terragon Takeover: laying the clear tiles, then picking a colour and a space."""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import partial
from math import dist
from statistics import fmean

from game.art.players import draw_turn_frame
from game.engine.computer import Hint
from game.engine.reactions import Feat
from game.engine.tasks import Script
from game.engine.turns import Turns
from game.games.terragon import by_ear, words
from game.games.terragon.flights import Flights
from game.games.terragon.standstill import Standstill
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.hand import HandView, draw_countdown
from game.games.terragon.views.table import (
    BARRED_LIT_SPACE,
    BARRED_SPACE,
    LEGAL_SPACE,
    LIT_SPACE,
    PLAIN_SPACE,
    TableView,
)
from game.games.terragon.views.tiles import tile_art
from game.language.messages import Text, msg, plural, sentences, series
from game.play.area import AreaKit, Note, PlayArea, draw_note
from game.rules.core import PLAYERS, Event, Expects, Player, Roll, other
from game.rules.hexes import Space, border, centre
from game.rules.terragon import COLOUR_NAMES, TILES_PER_COLOUR, Colour, Place, Start, Terragon
from game.scene.base import Scene
from game.ui.geometry import STAGE, Box, Point
from game.ui.motion import ease_both, swell, wobble
from game.ui.page import Guard, Page, Target
from game.ui.widgets import IS_CHOSEN, LIT

_LEFT, _REST = STAGE.inset(left=24, top=84, right=24, bottom=18).cut_left(220, gap=12)
_RIGHT, _CENTRE = _REST.cut_right(220, gap=12)
_SIDES = {1: _LEFT.inset(top=12, bottom=2), 2: _RIGHT.inset(top=12, bottom=2)}
HANDS = {player: side.move_to(height=484) for player, side in _SIDES.items()}
DIE_PANELS = {player: side.inset(top=HANDS[player].height + 16) for player, side in _SIDES.items()}
TABLE_AREA, _FOOT = _CENTRE.cut_top(538, gap=8)
STANDSTILL, ABOVE_STANDSTILL = TABLE_AREA.inset(bottom=-2).cut_bottom(116, gap=4)
NOTE = _FOOT.inset(left=12, right=12)
MIDDLE: Space = (0, 0)
LEAN = 1e-6  # stage units to a row: only enough to break a tie


def _spaces_by(table: Mapping[Space, Colour]) -> list[Space]:
    """The empty spaces on show."""
    return border(table) or [MIDDLE, *border([MIDDLE])]


def _room_for(state: Terragon) -> Box:
    return ABOVE_STANDSTILL if Standstill.coming(state) else TABLE_AREA


def _focus_box(camera: Camera, space: Space) -> Box:
    """Two spaces lie equally far up. An unseen lean has Up and Down keep a space's number."""
    return camera.box_of(space).move(-LEAN * space[1], 0)


class TerragonArea(PlayArea[Terragon]):
    hint_steps = 2

    def __init__(self, scene: Scene, turns: Turns[Terragon], kit: AreaKit[Terragon]) -> None:
        self._colour = Colour.CLEAR
        room, spaces = _room_for(turns.state), _spaces_by(turns.state.table)
        self._camera = self._old_camera = Camera.fitting(room, spaces)
        super().__init__(scene, turns, kit)

    def show_position(self) -> None:
        super().show_position()
        self._laid: list[Space] = []  # the first clear tiles, until the third makes them a move
        self._clashes: list[Space] = []
        self._flights: Flights | None = None
        if self.state.turn and not (self.state.dice and self._colour in self.state.hand):
            self._colour = self.state.hand[0]
        self._keep_all_in_sight()

    @property
    def _table(self) -> dict[Space, Colour]:
        return dict(self.state.table) or dict.fromkeys(self._laid, Colour.CLEAR)

    @property
    def _spaces(self) -> list[Space]:
        return _spaces_by(self._table)

    @property
    def _in_reading_order(self) -> list[Space]:
        """The tiles and the spaces round them."""
        return sorted([*self._spaces, *self._table], key=lambda space: space[::-1])

    def _keep_all_in_sight(self) -> None:
        camera = self._camera.following(_room_for(self.state), self._spaces)
        if camera != self._camera:
            self._old_camera, self._camera = self._shown_camera, camera
            self.scene.animate("glide", 0.45)

    @property
    def _shown_camera(self) -> Camera:
        return self._old_camera.towards(
            self._camera, ease_both(self.scene.motion.progress("glide"))
        )

    # Moves

    def _pick_colour(self, colour: Colour) -> None:
        self._colour, self._clashes, self.message = colour, [], None
        if self.scene.focus.id == ("colour", colour):
            self.scene.focus.id = None  # on to the table
        self.scene.services.say(series(COLOUR_NAMES[colour], IS_CHOSEN))

    def _pick_space(self, space: Space) -> None:
        if self.state.expects is Expects.START:
            self._lay_clear(space)
            return
        move = Place(self._colour, space)
        if refusal := self.state.refusal(move):
            self._clashes = [space] if space in self.state.table else self.state.clashes(move)
            self.refuse(words.why_not(refusal, move))
        else:
            self.turns.play(move)

    def _lay_clear(self, space: Space) -> None:
        self.message = None
        if space in self._laid:
            self._laid.remove(space)
        elif len(self._laid) + 1 == TILES_PER_COLOUR:
            self.turns.play(Start((*self._laid, space)))
        else:
            self._laid.append(space)
            self._land(Place(Colour.CLEAR, space), {}, self.state.mover)
        self._keep_all_in_sight()

    def _pick_nowhere(self) -> None:
        self._clashes = []
        self.refuse(msg("A tile must touch another tile. Pick a space with an outline."))

    def taps_for(self, move: Event) -> list[Hashable]:
        if isinstance(move, Start):
            astray = [space for space in reversed(self._laid) if space not in move.spaces]
            to_lay = [space for space in move.spaces if space not in self._laid]
            return [("space", space) for space in (*astray, *to_lay)]
        assert isinstance(move, Place)
        colour = [] if move.colour is self._colour else [("colour", move.colour)]
        return [*colour, ("space", move.space)]

    def taps_to_nudge(self, move: Event) -> list[Hashable]:
        """With the colour that the player has picked, if that will do."""
        if isinstance(move, Place) and self._is_legal(move.space):
            return [("space", move.space)]
        return self.taps_for(move)

    def art_of(self, id: Hashable) -> str:
        match id:
            case ("colour", Colour() as colour):
                return tile_art(colour)
        return ""

    def can_undo(self) -> bool:
        return bool(self._laid) or super().can_undo()

    def undo(self) -> None:
        if self._laid:
            self._lay_clear(self._laid[-1])
        else:
            super().undo()

    def feat(self, before: Terragon, move: Event) -> Feat:
        """A capture is great if it is double, saves the last tile, or follows another."""
        held = self.state.points[before.mover - 1]
        if captures := isinstance(move, Place) and len(before.captures(move.space)):
            is_great = captures > 1 or held == 1 or bool(before.emptied)
            return Feat.GREAT if is_great else Feat.GOOD
        return Feat.SETBACK if held <= 1 else Feat.NONE

    def animate_move(self, before: Terragon, move: Event) -> None:
        if isinstance(move, Place):
            captured = {space: before.table[space] for space in before.captures(move.space)}
            self._land(move, captured, before.mover)
        elif isinstance(move, Start):
            self._land(Place(Colour.CLEAR, move.spaces[-1]), {}, before.mover)

    def _land(self, move: Place, captured: dict[Space, Colour], player: Player) -> None:
        latest = self.turns.latest_turn if captured else None
        run = words.count_captures(latest[0], self._latest_moves()) if latest else 0
        self._flights = Flights(player, move, captured, run)
        self.scene.services.audio.play(("place", "capture", "double")[min(2, len(captured))])
        self.scene.animate("land", 0.4)
        if captured:
            self.scene.services.audio.play_note(run)
            self.scene.animate("fly", self._flights.seconds, delay=0.2)

    def announce(self, move: Event) -> Script:
        if isinstance(move, Place):
            self._colour = move.colour
        return super().announce(move)

    def give_away(self, hint: Hint) -> None:
        if not isinstance(hint.move, Place):
            text = msg("Try the lit spaces.")
        elif self.hint_step < self.hint_steps:
            text = msg("Try the lit space.")
        else:
            self._colour = hint.move.colour
            text = msg("Put {colour} there.", colour=COLOUR_NAMES[self._colour])
        self.message = Note(sentences(text, hint.reason), is_urgent=True)

    # Words

    def instruction(self, name: Text) -> Text:
        return words.instruction(self.state, len(self._laid)).filled(name=name)

    def reminder(self) -> Text:
        return plural("Place {count} more tile", "Place {count} more tiles", self.state.to_place)

    def usual_note(self) -> Note:
        state = self.state
        if state.expects is Expects.START:
            shapes = msg("The three clear tiles lie together: in a line, a bend or a triangle.")
            return Note(sentences(words.head_start(state, self.names), shapes))
        if state.turn and state.captures_needed and self.tumble == 1:
            return Note(words.danger(state, self.name(state.mover)), is_urgent=True)
        if self.turns.person_must(Expects.MOVE):
            how = msg("Pick a colour, then a space. Close the ring round a tile to capture it.")
            return Note(how, is_routine=True)
        if (latest := self.turns.latest_turn) and not state.dice:
            rolled = latest[0]
            return Note(words.tell_turn(rolled, self._latest_moves(), self.name(rolled.mover)))
        return Note("")

    def tell_move(self, before: Terragon, move: Event) -> Text:
        return by_ear.tell_move(before, move, self.name(before.mover))

    def tell_scores(self) -> Text:
        hands = map(by_ear.tell_hand, self.state.hands, self.names)
        return sentences(*hands)

    def tell_board(self) -> Text:
        return by_ear.tell_table(self._table)

    def _tell_space(self, space: Space) -> Text:
        if space in self._table:
            return by_ear.tell_tile(self._table, space)
        is_placing = self.state.expects is Expects.MOVE
        return series(
            LIT if space in self._pointed_at() else "",
            by_ear.tell_prospect(self.state, Place(self._colour, space)) if is_placing else "",
            by_ear.tell_neighbours(self._table, space),
        )

    def _tell_colour(self, colour: Colour) -> Text:
        held = by_ear.count_tiles(self.state.hand.count(colour))
        return series(held, IS_CHOSEN if colour is self._colour else "")

    def _latest_moves(self) -> list[Place]:
        """The tiles of this turn or, until one is placed, of the turn before."""
        _, moves = self.turns.latest_turn or (None, [])
        return [move.event for move in moves if isinstance(move.event, Place)]

    def _just_won(self, player: Player) -> Counter[Colour]:
        """The tiles in hand that the latest turn captured, until the next roll."""
        latest = self.turns.latest_turn
        if not latest or latest[0].mover != player or isinstance(self.match.events[-1], Roll):
            return Counter()
        kept = Counter(latest[0].hand) - Counter(move.colour for move in self._latest_moves())
        return Counter(self.state.hands[player - 1]) - kept

    # Drawing

    def draw(self, page: Page, note: Note) -> None:
        view = TableView(page, self._shown_camera, self._camera.radius)
        hands = {player: self._hand_view(player) for player in PLAYERS}
        for player, hand in hands.items():
            self._draw_hand(page, hand, player)
        self._draw_turn_frame(page)
        for player, hand in hands.items():
            if warning := words.hand_warning(self.state, player, self.tumble == 1):
                hand.draw_danger(page, warning)
        if standstill := Standstill.coming(self.state):
            standstill.draw(page, STANDSTILL, self.names)
        with page.in_order(TABLE_AREA):
            self._draw_table(view)
            if self.turns.person_must(Expects.START, Expects.MOVE):
                self._add_spaces(page, view.camera)
                self._draw_preview(page, view)
            elif self.can_look_round:
                self._add_sights(page, view.camera)
        self._draw_die(page)
        if self.real_dice_entry:
            self.real_dice_entry.draw_pad(page, self.scene.dice_view(page), NOTE.inflate(-240, 0))
        else:
            draw_note(page, NOTE, note)
        if flights := self._flights:
            flights.draw(view, hands[flights.player], self.scene.motion.progress("fly"))
        if page.dragged_to:
            view.sprite(tile_art(self._colour), page.dragged_to)

    def _hand_view(self, player: Player) -> HandView:
        may_speak = self.match.setup.seat(player).is_computer and not self.turns.set_turn
        return HandView(HANDS[player], self.state.hands[player - 1], may_speak)

    def _draw_turn_frame(self, page: Page) -> None:
        """It swells round the next hand. The usual slide would cross the table."""
        if turn := self.state.turn:
            passing = self.scene.motion.progress("turn")
            player, grown = turn if passing else other(turn), 14 * swell(passing)
            draw_turn_frame(page, HANDS[player].inflate(grown, grown), player)

    def _draw_hand(self, page: Page, hand: HandView, player: Player) -> None:
        is_placing = self.state.turn == player and self.state.expects is Expects.MOVE
        flying = self.scene.motion.progress("fly")
        on_their_way = self._flights.on_their_way(player, flying) if self._flights else Counter()
        chosen = self._colour if is_placing else None
        hand.draw(
            page,
            player,
            self.name(player),
            self.face(player),
            chosen=chosen,
            on_their_way=on_their_way,
            won=self._just_won(player),
        )
        if is_placing and self.turns.person_must(Expects.MOVE):
            for key, (colour, row) in enumerate(hand.rows.items(), start=1):
                pick = partial(self._pick_colour, colour)
                page.add(
                    Target(
                        ("colour", colour),
                        COLOUR_NAMES[colour],
                        row,
                        pick,
                        (str(key),),
                        guard=Guard.NONE,
                        draggable=True,
                        sound="pick",
                        state=partial(self._tell_colour, colour),
                    )
                )

    def _draw_table(self, view: TableView) -> None:
        table, is_placing = self._table, self.turns.person_must(Expects.START, Expects.MOVE)
        is_free_choice = not self.turns.wanted_moves()  # a task would refuse an unlit space
        open_space = LEGAL_SPACE if is_free_choice else PLAIN_SPACE
        for space in self._spaces:
            art = open_space if self._is_legal(space) else BARRED_SPACE
            view.stamp(art if is_placing else PLAIN_SPACE, [space])
        for space in self._pointed_at():
            view.stamp(LIT_SPACE if self._is_legal(space) else BARRED_LIT_SPACE, [space])
        landing = self.scene.motion.progress("land")
        falling = self._flights.move if self._flights and landing < 1 else None
        resting = {s: colour for s, colour in table.items() if not falling or s != falling.space}
        view.tiles(resting)
        view.recent(sorted({move.space for move in self._latest_moves()} & resting.keys()))
        if falling:
            view.landing(falling, landing)
        view.alarm(
            self._clashes if self.message else [], wobble(self.scene.motion.progress("shake"))
        )

    def _is_legal(self, space: Space) -> bool:
        if self.state.expects is not Expects.MOVE:
            return space not in self._table
        return self.state.refusal(Place(self._colour, space)) is None

    def _pointed_at(self) -> list[Space]:
        spaces: set[Space] = set()
        for move in self.pointed_moves():
            if isinstance(move, Place):
                spaces.add(move.space)
            elif isinstance(move, Start):
                spaces.update(move.spaces)
        return sorted(spaces.intersection(self._spaces))

    def _add_spaces(self, page: Page, camera: Camera) -> None:
        page.add(
            Target(
                "table",
                msg("The table"),
                _room_for(self.state),
                self._pick_nowhere,
                focusable=False,
                drop_zone=True,
            )
        )
        legal = [space for space in self._spaces if self._is_legal(space)]
        latest = centre(next((move.space for move in reversed(self._latest_moves())), MIDDLE))
        lit = self._pointed_at()
        first = min(lit or legal, key=lambda s: dist(centre(s), latest), default=None)
        for space in self._in_reading_order:
            page.add(
                Target(
                    ("space", space),
                    by_ear.place_of(space),
                    _focus_box(camera, space),
                    partial(self._pick_space, space),
                    primary=space == first and self.tumble == 1,
                    radius=None,
                    is_futile=space not in legal and space not in lit,
                    is_ringed=space in lit,
                    shows=self._middle_of_captures(space, camera) if space in lit else None,
                    contains=partial(camera.is_in, space),
                    drop_zone=True,
                    state=partial(self._tell_space, space),
                )
            )

    def _add_sights(self, page: Page, camera: Camera) -> None:
        for space in self._in_reading_order:
            label, state = by_ear.place_of(space), partial(self._tell_space, space)
            self.add_sight(page, space, label, _focus_box(camera, space), state)

    def _middle_of_captures(self, space: Space, camera: Camera) -> Point | None:
        places = [camera.centre_of(tile) for tile in self.state.captures(space)]
        return (fmean(x for x, _ in places), fmean(y for _, y in places)) if places else None

    def _draw_preview(self, page: Page, view: TableView) -> None:
        match page.attention.considered:
            case ("space", (int(q), int(r))):
                space = (q, r)
            case _:
                return
        is_move, captures = self.state.expects is Expects.MOVE, []
        if self._is_legal(space):
            captures = self.state.captures(space) if is_move else []
            ghost = tile_art(self._colour if is_move else Colour.CLEAR)
            zoom = 0.6 if space in self._pointed_at() else 1  # so that it still shows as lit
            view.sprite(ghost, view.camera.centre_of(space), zoom, opacity=0.6)
        view.rings(captures)
        if page.attention.by_keys:
            view.focus(space)
        if captures:
            is_clear_below = all(row <= r for _, row in captures)
            view.tag(msg("Captures {count}", count=len(captures)), space, below=is_clear_below)

    def _draw_die(self, page: Page) -> None:
        state, dice = self.state, self.scene.dice_view(page)
        if state.turn is None or state.expects is Expects.START:
            return
        panel = DIE_PANELS[state.turn]
        place = (panel.x + 54, panel.centery - 3)
        if self.turns.person_must(Expects.ROLL) and not self.real_dice_entry:
            self.draw_roll_button(page, panel.inflate(0, -6).move(0, -3))
            return
        page.panel(panel)
        if self.real_dice_entry:
            self.real_dice_entry.draw_slots(page, dice, [place], 68)
            self.draw_roll_button(page, panel.inset(left=104, top=22, right=14, bottom=26))
        elif state.dice:
            dice.rolled(state.dice[0], place, 68, 0, self.tumble)
            if self.tumble == 1:
                beside = (panel.x + 156, panel.centery)
                draw_countdown(page, beside, state.dice[0], state.to_place)
        else:
            dice.slot(place, 68)
