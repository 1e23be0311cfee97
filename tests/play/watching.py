"""What the characters on the screen look like, and what is heard."""

from itertools import product

from game.art.bodies import CROWN, Die
from game.art.expressions import expression
from game.art.faces import die_block, die_face
from game.art.rivals import HEADS
from game.engine.reactions import Mood
from game.players.looks import COLOURS

ORANGE, BLUE = Die(COLOURS["orange"].fill), Die(COLOURS["blue"].fill)


def pictures(robot):
    sharp = (getattr(image, "drawing", image) for _, image, _ in robot.app.page.strokes)
    return [image.shapes for image in sharp if hasattr(image, "shapes")]


def face_of(robot, who):
    """The mood, the gaze and whether the eyes are shut, of a die or a rival that is drawn."""
    is_die = isinstance(who, Die)
    body = die_block(who.colour) if is_die else HEADS[who].shapes
    picture = next(shapes for shapes in pictures(robot) if body in shapes)
    for is_shut, mood, gaze in product((False, True), Mood, product((0, -1, 1, -2, 2), repeat=2)):
        look = mood, gaze, is_shut
        if (die_face(*look) if is_die else expression(HEADS[who].features, *look)) in picture:
            return look
    raise AssertionError("It has no face.")


def mood_of(robot, who):
    return face_of(robot, who)[0]


def crowns(robot):
    return pictures(robot).count(CROWN)


def listen(robot):
    """A list that fills with the names of the sounds that are played."""
    heard = []
    robot.app.services.platform.sounds.play = lambda name, volume: heard.append(name)
    return heard
