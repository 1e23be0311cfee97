"""Every screen with a board of numbers: the board at the left, and the sums beside it."""

from game.scene.frame import BODY

BOARD_PANEL, SIDE = BODY.cut_left(602, gap=24)
BOARD = BOARD_PANEL.inflate(-36, -40)

SCORES, _rest = SIDE.cut_top(152, gap=16)
TRAY, _rest = _rest.cut_top(352, gap=16)
BUTTONS, _ = _rest.cut_top(65)

CLEAR, _rest = BUTTONS.cut_left(138, gap=12)
HELP, OTHER_MOVE = _rest.cut_left(170, gap=12)
