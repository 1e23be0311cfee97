"""Every screen of faces: the faces, and under them a pager between two buttons."""

from game.scene.frame import column

_foot, FACES = column(1200, top=92, bottom=30).cut_bottom(66, gap=14)
FOOT_LEFT, _ = _foot.cut_left(300)
FOOT_RIGHT, _ = _foot.cut_right(300)
PAGER = _foot.centred(width=332).inset(top=6, bottom=2)
