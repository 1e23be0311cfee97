"""Things that stand in a land. Each stands on (0, 0)."""

from game.art.shapes import at, block, blunt, disc, line, oval, patch
from game.ui.colours import BLACK, GOLD, INK, PAPER, WHITE, mix

WOOD, DARK_WOOD, LEAF, RED, LAMPLIGHT = "#a8703f", "#7a4c2a", "#2f9e55", "#e8453c", "#ffe58a"
SNOW, WATER, LAVA = "#f4f7ff", "#5fc3ff", "#ff7a2e"


def shade(colour: str) -> str:
    return mix(colour, BLACK, 0.18)


def light(colour: str) -> str:
    return mix(colour, WHITE, 0.35)


def shadow(wide: float) -> str:
    return oval(0, 0, wide, wide * 0.22, BLACK, 0.14)


# Plants


def tree(colour: str, fruit: str = "") -> str:
    lobes = ((-20, -48, 23), (20, -48, 23), (0, -68, 28), (0, -44, 22))
    return (
        shadow(32)
        + block(-6, -34, 12, 35, DARK_WOOD, 4)
        + "".join(disc(x, y + 5, r, shade(colour)) for x, y, r in lobes)
        + "".join(disc(x, y, r, colour) for x, y, r in lobes)
        + at(-10, -80, oval(0, 0, 11, 6, light(colour)), turn=-30)
        + "".join(disc(x, y, 5, fruit) for x, y in ((-22, -46), (12, -68), (18, -42)) if fruit)
    )


def pine(colour: str, cap: str = "") -> str:
    tiers = "".join(
        blunt(f"M0 {top}l{wide} 40h{-2 * wide}z", colour)
        + blunt(f"M2 {top + 3}l{wide - 2} 37h{4 - wide}z", shade(colour), 4)
        + (blunt(f"M0 {top}l{wide * 0.55} 22l-9-3-7 6-7-6-9 3z", cap) if cap else "")
        for top, wide in ((-56, 34), (-80, 27), (-104, 20))
    )
    return shadow(30) + block(-5, -16, 10, 17, DARK_WOOD) + tiers


def far_pine(colour: str) -> str:
    return patch("M0-108l20 38h-9l18 30h-10l18 40h-74l18-40h-10l18-30h-9z", colour)


def flower(petals: str, heart: str = GOLD, tall: int = 26) -> str:
    head = "".join(at(0, 0, oval(0, -8, 5, 7, petals), turn=turn) for turn in range(0, 360, 60))
    stem = line(f"M0 0V{-tall}M0-5q9-1 11-10M0-9q-8-1-10-9", LEAF, 4)
    return stem + at(0, -tall, head + disc(0, 0, 5.5, heart))


def tuft(colour: str) -> str:
    return line("M-7 0l-4-10M0 0v-14M7 0l4-10", colour, 4)


def toadstool(cap: str = RED) -> str:
    spots = disc(-10, -25, 4, PAPER) + disc(4, -32, 4.5, PAPER) + disc(13, -22, 3, PAPER)
    return (
        shadow(16)
        + block(-7, -20, 14, 21, PAPER, 6)
        + blunt("M-20-18a20 21 0 0 1 40 0z", cap)
        + spots
    )


def seaweed(colour: str) -> str:
    return line("M-12 0q-14-16 0-30t-2-28M12 0q14-12 2-26t4-22", shade(colour), 8) + line(
        "M0 0q14-20 0-38t2-40", colour, 9
    )


def coral(colour: str) -> str:
    arms = "M0 0v-58M0-16q-26 0-26-28M0-26q24 0 24-28M-22-26l-16-4M20-34l16-2"
    return shadow(26) + at(2, 2, line(arms, shade(colour), 12)) + line(arms, colour, 11)


REEDS = line("M-10 0q0-20-6-40M2 0v-54M12 0q0-18 8-34", LEAF, 4) + line(
    "M-15-36l-3-12M2-48v-14M18-30l5-11", DARK_WOOD, 9
)
CARROT = (
    oval(0, 0, 17, 6, "#6b4426")
    + line("M0-16l-11-18M0-16v-24M0-16l11-18", "#3fb653", 6)
    + blunt("M-9-14q9-7 18 0l-2 13h-14z", "#ff8a2b", 4)
)

# Small things


def rock(colour: str) -> str:
    body = blunt("M-26-3l8-22 20-8 18 12 6 18z", colour, 8)
    return shadow(32) + body + blunt("M4-30l15 10 6 17h-17z", shade(colour))


def crystal(colour: str) -> str:
    shard = patch("M-9 0l-3-38 12-16 12 16-3 38z", colour) + patch(
        "M0 0v-54l12 16-3 38z", light(colour)
    )
    return shadow(26) + at(-11, 0, shard, 0.66, -26) + at(11, 0, shard, 0.72, 24) + shard


def fish(colour: str) -> str:
    body = blunt("M-14 0l-16-11v22z", shade(colour), 4) + oval(0, 0, 21, 14, colour)
    return body + line("M-3-11q-5 11 0 22", PAPER, 4) + disc(11, -3, 3, INK)


def starfish(colour: str) -> str:
    arms = "".join(at(0, 0, blunt("M-4 0L0-15 4 0z", colour), turn=n) for n in range(10, 370, 72))
    return at(0, -12, arms + disc(0, 0, 3, light(colour)))


def yarn(colour: str) -> str:
    strands = line("M-12-24q14 2 22 16M-15-15q11 1 18 12M-2-29q10 3 16 12", light(colour), 2.5)
    return shadow(17) + line("M8-3q14 8 24 0t18 1", colour, 3) + disc(0, -15, 16, colour) + strands


def cloud(colour: str = WHITE) -> str:
    return (
        block(-60, -32, 120, 32, colour, 16)
        + disc(-18, -34, 25, colour)
        + disc(18, -28, 20, colour)
    )


def sun(colour: str) -> str:
    return disc(0, 0, 74, colour, 0.18) + disc(0, 0, 58, colour, 0.3) + disc(0, 0, 43, colour)


def twinkle(colour: str = PAPER) -> str:
    return patch("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9z", colour)


BUBBLE = line("M-10 0a10 10 0 1 0 0-.1M-5-2q1-3 4-4", "#bdf0ff", 2.5)
FENCE = line("M-40-12h80M-40-26h80", "#e9dcc3", 5) + line("M-32 0v-35M0 0v-35M32 0v-35", PAPER, 8)
HAYSTACK = (
    shadow(36)
    + blunt("M-30-2q0-46 30-46t30 46z", "#f2c14e")
    + line("M-16-10l2-12M0-26v-12M4-6v-10M18-14l-2-12", "#cf9730", 3)
)
SHEEP = (
    shadow(26)
    + line("M-11 0v-12M11 0v-12", INK, 5)
    + "".join(disc(x, y, 13, WHITE) for x, y in ((-14, -22), (0, -30), (12, -22), (0, -18)))
    + oval(24, -28, 10, 11, "#4a4660")
    + disc(27, -30, 2.4, WHITE)
    + disc(21, -38, 6, WHITE)
)
LAMP = (
    shadow(16)
    + disc(0, -74, 24, LAMPLIGHT, 0.3)
    + line("M0 0v-62M-8 0h16", "#3a3160", 6)
    + line("M-7-63l-3-20h20l-3 20z", "#3a3160", 3, LAMPLIGHT)
    + blunt("M-11-85L0-93l11 8z", "#3a3160", 4)
)
SNOWMAN = (
    shadow(28)
    + disc(0, -22, 25, SNOW)
    + disc(0, -58, 18, SNOW)
    + line("M-22-30l-18-12M22-30l18-14", DARK_WOOD, 4)
    + line("M-14-43q14 7 28 0M9-41l3 14", RED, 6)
    + disc(-6, -62, 2.5, INK)
    + disc(6, -62, 2.5, INK)
    + blunt("M0-57l13 3-13 2z", "#ff8a2b", 2)
    + block(-12, -92, 24, 20, INK)
    + block(-19, -76, 38, 5, INK)
)
TREASURE = (
    shadow(56)
    + block(-36, -70, 72, 36, DARK_WOOD, 14)
    + "".join(disc(x, y, 11, GOLD) for x, y in ((-22, -38), (-7, -45), (9, -43), (23, -38)))
    + block(-40, -36, 80, 38, WOOD, 5)
    + line("M-26-33V-1M26-33V-1", GOLD, 6)
    + block(-7, -30, 14, 16, GOLD)
    + oval(-52, 2, 10, 5, GOLD)
    + oval(54, 0, 10, 5, GOLD)
    + at(22, -58, twinkle(), 1.3)
)

# Landmarks


def house(wall: str, roof: str, tall: int = 80) -> str:
    # One shape for them all, since a street of houses is slow to render shape by shape.
    windows = "".join(f"M{x} {y}h15v18h-15z" for x in (-24, 9) for y in range(12 - tall, -44, 30))
    return (
        block(14, -tall - 36, 12, 30, shade(roof))
        + block(-38, -tall, 76, tall, wall)
        + blunt(f"M-43 {-tall}l43-36 43 36z", roof)
        + patch(windows, LAMPLIGHT)
        + patch("M-10 0v-20a10 10 0 0 1 20 0v20z", shade(roof))
    )


def pool(wide: int, high: int, colour: str, bank: str) -> str:
    ripples = f"M{-wide * 0.5} {high * 0.35}h30M{wide * 0.1} {-high * 0.45}h38"
    water = oval(0, 0, wide, high, shade(colour)) + oval(0, 4, wide - 5, high - 5, colour)
    return oval(0, 3, wide + 9, high + 8, bank) + water + line(ripples, mix(colour, WHITE, 0.6), 4)


def peak(wide: int, high: int, colour: str, cap: str) -> str:
    w, h = wide * 0.3, high * 0.3
    return (
        patch(f"M{-wide} 0L0 {-high}L{wide} 0z", colour)
        + patch(f"M0 {-high}L{wide} 0H{wide * 0.2}z", shade(colour))
        + blunt(f"M0 {-high}l{w} {h}l{-w * 0.6}-8l{-w * 0.4} 16l{-w * 0.45}-16l{-w * 0.55} 8z", cap)
    )


LILY = patch("M0 0l20-5a22 10 0 1 0 1 8z", "#3fae57")
LOTUS = LILY + "".join(at(-2, -1, oval(0, -9, 5, 10, "#ffb3da"), turn=n) for n in (-50, 50, 0))
BARN = (
    shadow(110)
    + block(58, -128, 46, 128, "#c9d3e6")
    + patch("M55-126a26 26 0 0 1 52 0z", "#7d8bb0")
    + line("M62-90h38M62-54h38", "#a8b4d0", 3)
    + patch("M-72 0v-78l24-40 48-22 48 22 24 40V0z", RED)
    + line("M-78-74l28-46 50-23 50 23 28 46", "#8f2a2a", 11)
    + line("M-32-3v-58h64v58zl64-58M-32-61l64 58", PAPER, 5, "#c23530")
    + line("M-13-96a13 13 0 1 0 0-.1", PAPER, 5, LAMPLIGHT)
)
WINDMILL = (
    blunt("M-24 0l10-76h28l10 76z", PAPER)
    + blunt("M-18-76L0-96l18 20z", RED)
    + block(-7, -20, 14, 23, WOOD, 6)
    + "".join(
        at(0, -74, block(0, -60, 16, 44, "#f6dfae") + line("M0 0v-60", DARK_WOOD, 4), turn=turn)
        for turn in range(35, 395, 90)
    )
    + disc(0, -74, 6, DARK_WOOD)
)
BURROW = (
    shadow(136)
    + block(48, -130, 20, 44, "#c96f4a")
    + patch("M-128 0q10-116 128-116T128 0z", "#58b85a")
    + patch("M-96 0q8-88 96-88T96 0z", "#e9c58f")
    + line("M-29-2v-30a29 29 0 0 1 58 0v30z", DARK_WOOD, 6, "#4aa3e8")
    + disc(16, -26, 4, GOLD)
    + "".join(
        at(x, -34, line("M-13 0a13 13 0 1 0 0-.1M-13 0h26M0-13v26", DARK_WOOD, 3.5, LAMPLIGHT))
        for x in (-60, 60)
    )
    + at(-66, -92, flower(WHITE))
    + at(-14, -112, flower("#ff9fcf"))
)
RAINBOW = "".join(
    line(f"M{-r} 0a{r} {r} 0 0 1 {2 * r} 0", colour, 15)
    for r, colour in zip(
        range(190, 0, -14), ("#ff8f9a", "#ffc178", "#fff09a", "#a4e8a0", "#9fc4ff"), strict=False
    )
)
FOUNTAIN = (
    block(-70, -8, 140, 26, "#a79bc9", 13)
    + at(0, -10, pool(62, 16, WATER, "#d8cff0"))
    + block(-7, -56, 14, 50, "#d8cff0")
    + blunt("M-28-58h56q-4 14-28 14t-28-14z", "#d8cff0", 4)
    + line("M0-62q0-38 22-32t20 72M0-62q0-38-22-32t-20 72", "#bfe9ff", 4)
)
DEN = (
    shadow(104)
    + blunt("M-84-2l26-96h92l52 96z", "#1f8f8a")
    + blunt("M-104-2l46-96 46 96z", "#36bdb2")
    + blunt("M-80 0l22-62 22 62z", "#16414f", 3)
    + line("M-58-98v-24", DARK_WOOD, 4)
    + blunt("M-56-122l22 7-22 7z", RED, 3)
)
CAMPFIRE = (
    disc(0, -16, 40, LAMPLIGHT, 0.25)
    + line("M-22 2l44-10M22 2l-44-10", DARK_WOOD, 9)
    + patch("M0-6c-30-2-16-30-8-36q2 8 6 8q-2-14 8-22c0 18 30 46-6 50z", "#ff5a36")
    + patch("M0-6c-16-2-8-18 2-26c2 10 16 24-2 26z", GOLD)
)
WRECK = shadow(130) + at(
    0,
    -6,
    line("M0-60v-130", DARK_WOOD, 9)
    + patch("M8-180q70 30 66 100l-18-12-12 14-16-12-20 10z", "#dfeaf0")
    + blunt("M-4-190l-36 10 36 12z", RED, 3)
    + blunt("M-122-88h52v22h150l46-16q-16 80-70 84h-128q-44-14-50-90z", WOOD)
    + line("M-116-56h226M-96-18h176", DARK_WOOD, 4)
    + "".join(disc(x, -38, 12, GOLD) + disc(x, -38, 8, "#123a63") for x in (-52, 0, 52)),
    turn=-7,
)
OBSERVATORY = (
    shadow(90)
    + at(16, -112, block(0, -11, 84, 22, GOLD, 4) + block(74, -15, 18, 30, "#e0a92e", 4), turn=-32)
    + block(-62, -76, 124, 77, "#7566c4", 5)
    + patch("M-66-74a66 66 0 0 1 132 0z", SNOW)
    + patch("M10-139q30 14 34 65h-24q0-40-22-66z", "#2a2a66")
    + block(-70, -80, 140, 11, "#54479e", 5)
    + patch("M-16 1v-32a16 16 0 0 1 32 0v32z", LAMPLIGHT)
    + disc(-40, -40, 9, LAMPLIGHT)
    + disc(40, -40, 9, LAMPLIGHT)
)
VOLCANO = (
    "".join(disc(x, y, r, "#6b3a5e") for x, y, r in ((0, -196, 26), (30, -222, 32), (76, -240, 26)))
    + disc(0, -170, 62, LAVA, 0.25)
    + patch("M-230 0q140-60 186-170h88Q90-60 230 0z", "#4a2747")
    + patch("M20-170h24Q90-60 230 0H90z", "#3a1e3b")
    + blunt("M-43-170h86l12 28q-14 10-20-4q0 56-16 56t-12-48q-10 22-22 2q-8 40-24 34t-4-68z", LAVA)
    + oval(0, -170, 44, 9, GOLD)
)
CASTLE = (
    shadow(104)
    + block(-64, -78, 128, 79, "#9a8ab8")
    + "".join(block(x, -90, 16, 16, "#9a8ab8") for x in (-44, 28))
    + "".join(
        block(x - 21, -tall, 42, tall - low, "#b4a6d0")
        + blunt(f"M{x - 25} {-tall}l25-42 25 42z", RED)
        + block(x - 6, 16 - tall, 12, 22, LAMPLIGHT, 6)
        for x, tall, low in ((-72, 104, 0), (72, 104, 0), (0, 132, 70))
    )
    + line("M-22-1v-28a22 22 0 0 1 44 0v28z", "#6d5f90", 5, "#ffb347")
)
