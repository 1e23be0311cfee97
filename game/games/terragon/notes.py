"""What a record of Terragon keeps beside its events: the clear tiles of a half-made opening."""

from typing import cast

from game.language.messages import msg
from game.rules.core import Expects, State
from game.rules.hexes import Space, neighbours, parse_space, space_name
from game.saves.json_fields import Document, checked, field
from game.saves.notes import Notes
from game.saves.text_files import FileError


class TerragonNotes(Notes):
    def half_move_to_json(self, half_move: object) -> Document:
        return {"laid": [space_name(space) for space in cast(tuple[Space, ...], half_move)]}

    def half_move_from_json(self, own: Document, state: State) -> tuple[Space, ...] | None:
        if state.expects is not Expects.START:  # somebody has written the start in by hand
            return None
        names = (checked(name, str, '"laid"') for name in field(own, "laid", list, []))
        match laid := tuple(map(parse_space, names)):
            case [] | [_]:
                return laid or None
            case [first, second] if second in neighbours(first):
                return laid
        raise FileError(msg('"laid" must name one space, or two that touch.'))
