"""Every screen that prints: tabs, a panel of choices, a row of three options, and a foot."""

from game.scene.frame import column

SURROUND = (20, 24)  # a panel round each option, so that its two arrows belong together

TABS, _rest = column(1080, top=84, bottom=20).cut_top(52, gap=16)
PANEL, _rest = _rest.cut_top(378, gap=24)
_options, _foot = _rest.cut_top(50, gap=30)

LAYOUT, _rest = _options.inflate(-SURROUND[0], 0).cut_left(366, gap=36)
PAPER, OWN_OPTION = _rest.cut_left(280, gap=36)

OWN_BUTTON, _ = _foot.cut_left(250)
MAKE = _foot.centred(width=400)
SUMMARY, _ = _foot.cut_right(320)
