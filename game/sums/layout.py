"""Every screen with a board of numbers: the board at the left, and the sums beside it."""

from game.scene.frame import BODY

BOARD_PANEL, SIDE = BODY.cut_left(602, gap=24)

DESK, SCORES = SIDE.inset(bottom=8).cut_bottom(374, gap=16)
BUTTONS, _ = SIDE.inset(bottom=5).cut_bottom(65)
