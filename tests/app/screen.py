"""Maps as rows of text, and whether the Design page or a picture shows them."""

import functools

from harness import cli
from PIL import Image, ImageChops

STEPS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}


def rows_of(recipe):
    return cli("generate", recipe).decode().split()


def locate(rows, mark):
    return next((row.index(mark), y) for y, row in enumerate(rows) if mark in row)


def way_out(rows):
    """The keys that lead from the start to the goal."""
    queue = [locate(rows, "S")]
    ways = {queue[0]: []}
    for x, y in queue:
        for key, (dx, dy) in STEPS.items():
            if rows[y + dy][x + dx] != "#" and (x + dx, y + dy) not in ways:
                ways[x + dx, y + dy] = [*ways[x, y], key]
                queue.append((x + dx, y + dy))
    return ways[locate(rows, "G")]


@functools.cache
def canvas(app):
    return app.find(lambda name: name.startswith("Map"), "image")


def canvas_box(app):
    """The canvas, less its focus ring."""
    left, top, right, bottom = app.box(canvas(app))
    return left + 4, top + 4, right - 4, bottom - 4


def map_box(app):
    """Where on the screen the canvas differs from its background."""
    box = canvas_box(app)

    def drawn():
        picture = app.screenshot(box)
        background = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
        return ImageChops.difference(picture, background).getbbox()

    return tuple(edge + box[i % 2] for i, edge in enumerate(app.wait(drawn, "a drawn map")))


def centre(box, rows, x, y):
    left, top, right, bottom = box
    return (
        int(left + (x + 0.5) * (right - left) / len(rows[0])),
        int(top + (y + 0.5) * (bottom - top) / len(rows)),
    )


def shows(picture, box, rows):
    """Whether exactly the walls of `rows` have the colour of the corner tile."""
    wall = picture.getpixel(centre(box, rows, 0, 0))
    return all(
        (picture.getpixel(centre(box, rows, x, y)) == wall) == (tile == "#")
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile not in "SG"  # a marker may have the colour of the walls
    )


def wait_for_map(app, rows):
    app.wait(lambda: shows(app.screenshot(), map_box(app), rows), "the map on the screen")


def export(app, path):
    app.keys("ctrl+e")
    app.focus("Export")
    app.click(app.find(lambda name: "Export…" in name, "push button"))
    app.focus("Export As")
    app.find(lambda name: "Save" in name, "push button")
    app.type(str(path))
