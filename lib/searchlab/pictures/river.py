"""Two banks, perhaps an island, a way to cross, and the travelers."""

from collections.abc import Collection, Mapping, Sequence

from searchlab.drawing.picture import (
    BLUE,
    FAINT,
    INK,
    LAND,
    ORANGE,
    PAPER,
    WATER,
    WOOD,
    Picture,
    text_width,
)
from searchlab.pictures.figures import HEIGHT, WIDTH, Figure, draw_figure

CHANNEL = 116  # the width of the water
LONGEST_ROW = 8


def draw_river(
    rows: Sequence[Mapping[str, Figure]],
    places: Mapping[str, Collection[str]],
    boat: int,
    craft: str,
    alt: str,
) -> Picture:
    """Everyone has the same spot in each place, so that the eye can follow them.

    `places` maps a name to those who are there, and `boat` is an index into it.
    """
    lines = [
        list(row.items())[at : at + LONGEST_ROW]
        for at in range(0, max(map(len, rows)), LONGEST_ROW)
        for row in rows
    ]
    caption = max(text_width(figure.caption, 13) for line in lines for _, figure in line)
    step_x, step_y = max(WIDTH + 2, min(caption, 90) + 5), HEIGHT + (22 if caption else 4)
    columns = max(map(len, lines))
    land, tall = max(84, columns * step_x + 16), len(lines) * step_y + 44
    picture = Picture(len(places) * (land + CHANNEL) - CHANNEL, tall, alt)
    picture.rect(land - 10, 0, picture.width - 2 * land + 20, tall, fill=WATER)
    for index, (name, present) in enumerate(places.items()):
        x = index * (land + CHANNEL)
        is_island = 0 < index < len(places) - 1
        shape = (x, 8, land, tall - 16, 22) if is_island else (x, 0, land, tall, 0)
        picture.rect(*shape, fill=PAPER)
        picture.rect(*shape, fill=LAND)
        picture.text(name, x + land / 2, 21, 14, FAINT, small_print=True)
        if index:
            for dx, y in ((-96, 16), (-50, tall - 12)):
                picture.path("M", x + dx, y, "q 5 -6 10 0 t 10 0 t 10 0", stroke=BLUE, line=2)
        for row, line in enumerate(lines):
            for column, (person, figure) in enumerate(line):
                if person in present:
                    middle = x + land / 2 + (column - (columns - 1) / 2) * step_x
                    top = 32 + row * step_y
                    picture.place(draw_figure(figure), middle - WIDTH / 2, top)
                    if figure.caption:
                        y = top + HEIGHT + 9
                        picture.text(figure.caption, middle, y, 13, room=90, small_print=True)
    shore = boat * (land + CHANNEL)
    x = shore - 60 if boat == len(places) - 1 else shore + land + 4
    if craft == "torch":
        picture.rect(land - 4, tall / 2 + 10, CHANNEL + 8, 9, 2, fill=WOOD, stroke=INK)
    picture.place(draw_craft(craft), x, tall / 2 - 30)
    return picture


def draw_craft(craft: str) -> Picture:
    picture = Picture(56, 50, craft)
    if craft == "torch":
        picture.path("M23 18 h10 l-3 21 h-4 z", fill=WOOD, stroke=INK)
        picture.path("M28 -6 q14 16 5 24 h-10 q-7 -7 0 -15 l2 4 z", fill=ORANGE, stroke=INK)
    elif craft == "raft":
        for y in (28, 35, 42):
            picture.rect(0, y, 56, 7, 3, fill=WOOD, stroke=INK)
        picture.path("M36 6 L22 50", stroke=INK, line=2.5)
    else:
        picture.path("M0 27 q28 6 56 0 q-3 19 -14 19 h-28 q-11 0 -14 -19 z", fill=WOOD, stroke=INK)
        picture.path("M38 14 L20 50 l-4 4", stroke=INK, line=3)
    return picture
