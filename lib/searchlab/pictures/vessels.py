"""Jugs, a barrel and hourglasses."""

from collections.abc import Sequence

from searchlab.drawing.picture import BLUE, FAINT, INK, ORANGE, WOOD, Picture
from searchlab.words import listed

FLOOR = 150


def draw_jugs(volumes: Sequence[int], amounts: Sequence[int]) -> Picture:
    """Jugs side by side, with the liters in each written under it."""
    alt = listed(f"{amount} of {volume} l" for amount, volume in zip(amounts, volumes, strict=True))
    picture = Picture(110 * len(volumes) + 10, 212, f"Jugs holding {alt}")
    for jug, (volume, amount) in enumerate(zip(volumes, amounts, strict=True)):
        x, tall = 110 * jug + 22, 26 + 90 * volume / max(volumes)
        top, water = FLOOR - tall, tall * min(1, amount / volume)
        if amount > 0:
            picture.rect(x, FLOOR - water, 64, water, 5, fill=BLUE)
        picture.path(
            *("M", x - 2, top - 26, "q 14 8 13 16 q -11 3 -11 12 V", FLOOR - 6),
            *("q 0 6 6 6 h 52 q 6 0 6 -6 V", top + 2, "q 0 -9 -11 -12 q -1 -8 4 -16 z"),
            stroke=INK,
            line=3,
        )
        grip = min(48, tall - 4)
        picture.path("M", x + 55, top - 12, "c 38 -8 34", grip, 9, grip + 6, stroke=INK, line=3)
        picture.text(amount, x + 32, FLOOR + 22, 30, bold=True, room=104)
        caption = f"jug {jug + 1}: {volume} l"
        picture.text(caption, x + 32, FLOOR + 50, 15, FAINT, room=106, small_print=True)
    return picture


def draw_barrel(
    volumes: Sequence[int], amounts: Sequence[int], held: int, target: int | None
) -> Picture:
    jugs = draw_jugs(volumes, amounts)
    picture = Picture(jugs.width + 200, jugs.height, f"{jugs.alt}, and {held} l in the barrel")
    picture.place(jugs, 0, 0)
    x, per_liter = jugs.width + 24, 100 / max(target or 5 * max(volumes), 1)
    water = min(136, max(0, held) * per_liter)
    picture.rect(x, FLOOR - water, 110, water, fill=BLUE)
    for side, bulge in ((x, -20), (x + 110, 20)):
        picture.path("M", side, 10, "q", bulge, "70 0 140 z", fill=WOOD, stroke=INK, line=3)
    picture.path("M", x, FLOOR, "h 110", stroke=INK, line=3)
    if target is not None:
        picture.path("M", x, FLOOR - target * per_liter, "h 110", stroke=INK, dashed=True)
        picture.text(
            f"{target} l", x + 124, FLOOR - target * per_liter, 15, anchor="start", room=52
        )
    picture.text(held, x + 55, FLOOR + 22, 30, bold=True)
    picture.text("barrel", x + 55, FLOOR + 50, 15, FAINT, small_print=True)
    return picture


def draw_hourglasses(sizes: Sequence[int], tops: Sequence[int], timed: int | None) -> Picture:
    clock = "not timing yet" if timed is None else f"timed: {timed} min"
    left = listed(f"{top} of {size}" for top, size in zip(tops, sizes, strict=True))
    picture = Picture(max(240, 120 * len(sizes)), 236, f"Minutes left to run: {left}; {clock}")
    picture.text(clock, picture.width / 2, 16, 18, bold=True)
    for glass, (size, top) in enumerate(zip(sizes, tops, strict=True)):
        x, neck = picture.width / 2 + 120 * (glass - (len(sizes) - 1) / 2), 110
        half = 38 + 30 * size / max(sizes)
        share = min(1, max(0, top / size)) ** 0.5 * 0.9  # the area of a triangle goes by the square
        wide, deep = 38 * share, half * share
        picture.path("M", x, neck, "l", -wide, -deep, "h", 2 * wide, "z", fill=ORANGE)
        gap = (1 - 0.81 + share**2) ** 0.5
        picture.path(
            *("M", x - 38 * gap, neck + half * gap, "h", 76 * gap),
            *("L", x + 38, neck + half, "h -76 z"),
            fill=ORANGE,
        )
        outline = "M", x - 38, neck - half, "h 76 l -76", 2 * half, "h 76 z"
        picture.path(*outline, stroke=INK, line=2.5)
        picture.path("M", x - 44, neck - half, "h 88 m -88", 2 * half, "h 88", stroke=WOOD, line=7)
        picture.text(f"{top} to run", x, 200, 20, bold=True, room=116)
        picture.text(f"{size}-minute glass", x, 224, 14, FAINT, room=118, small_print=True)
    return picture
