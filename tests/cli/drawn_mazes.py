"""Pictures of mazes as other programs draw them, each made from a seed by Pillow or rsvg."""

import io
import random
import subprocess
from types import SimpleNamespace

from PIL import Image, ImageDraw, ImageFont


def carve(rng, columns, rows, openings=True):
    """The open tiles of a maze, by growing a tree, with a way in and a way out."""
    newest = rng.choice((1, 1, 0.5, 0))
    tiles, edge = {(1, 1)}, [(1, 1)]
    while edge:
        x, y = cell = edge[-1] if rng.random() < newest else rng.choice(edge)
        steps = [
            (dx, dy)
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            if 0 < x + 2 * dx < 2 * columns and 0 < y + 2 * dy < 2 * rows
            if (x + 2 * dx, y + 2 * dy) not in tiles
        ]
        if not steps:
            edge.remove(cell)
            continue
        dx, dy = rng.choice(steps)
        tiles |= {(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)}
        edge.append((x + 2 * dx, y + 2 * dy))
    first = rng.choice((1, rng.randrange(1, 2 * columns, 2)))
    last = rng.choice((2 * columns - 1, rng.randrange(1, 2 * columns, 2)))
    sideways = [(0, 1), (2 * columns, 2 * rows - 1)]
    ends = rng.choice(([(first, 0), (last, 2 * rows)],) * 2 + (sideways,)) if openings else []
    return tiles | set(ends), ends


def choose_look(rng):
    look = SimpleNamespace(pen=rng.choice(("pillow", "rsvg", "rsvg", "blocks")))
    most = rng.choice((6, 16, 30))
    look.columns, look.rows = rng.randint(3, most), rng.randint(3, most)
    look.pitch = rng.randint(8, min(60, 700 // most))
    look.line = rng.randint(1, max(1, look.pitch // rng.choice((3, 5, 10))))
    look.cap, look.gap = rng.choice(("butt", "butt", "square", "round")), 0
    if look.pen == "rsvg" and rng.random() < 0.6:
        look.pitch += round(rng.random(), 2)
        look.line += round(rng.random() / 2, 2)
    if look.pen == "blocks":
        look.line = look.pitch // 2 + 1
        look.pitch = 2 * look.line
        look.gap = rng.choice((0, 1, look.line // 8)) if look.line >= 8 else 0
    look.extras = [name for name in ("caption", "frame", "arrows", "drawing") if rng.random() < 0.2]
    look.margin = rng.choice((0, look.line, look.pitch, rng.randint(1, 60)))
    if look.extras:
        look.margin = max(look.margin, look.pitch) + 45
    look.tilt = round(rng.choice((0, 0, rng.uniform(-0.4, 0.4), rng.uniform(-3, 3))), 2)
    look.zoom = round(rng.choice((1, 1, 1, rng.uniform(0.75, 2))), 2)
    look.quality = rng.choice((None, rng.randint(30, 95)))
    look.ink, look.paper = rng.choice((("black", "white"),) * 3 + (("#303040", "#eeeadc"),))
    return look


def strokes(look, tiles):
    """The walls, from the middle of one post to the middle of the next."""
    for y in range(2 * look.rows + 1):
        for x in range(1 - y % 2, 2 * look.columns + 1, 2):
            if (x, y) not in tiles:
                corners = (x // 2, y // 2, (x + 1) // 2, (y + 1) // 2)
                yield [look.margin + look.pitch * at for at in corners]


def draw_walls(look, tiles):
    extra = look.line if look.pen == "blocks" else 1
    size = [int(2 * look.margin + look.pitch * n + extra) for n in (look.columns, look.rows)]
    if look.pen == "rsvg":
        path = "".join("M{} {}L{} {}".format(*stroke) for stroke in strokes(look, tiles))
        shift = 0.5 if look.margin == 0 else 0
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
            f'<path d="{path}" transform="translate({shift} {shift})"'
            f' stroke="{look.ink}" stroke-width="{look.line}" stroke-linecap="{look.cap}"/></svg>'
        )
        command = ["rsvg-convert", "--background-color", look.paper]
        made = subprocess.run(command, input=svg.encode(), capture_output=True, check=True)
        return Image.open(io.BytesIO(made.stdout)).convert("RGB")
    image = Image.new("RGB", size, look.paper)
    pen = ImageDraw.Draw(image)
    if look.pen == "pillow":
        for stroke in strokes(look, tiles):
            pen.line(stroke, look.ink, look.line)
        return image
    for y in range(2 * look.rows + 1):
        for x in range(2 * look.columns + 1):
            left, top = look.margin + x * look.line, look.margin + y * look.line
            side = look.line - 1 - look.gap
            if (x, y) not in tiles:
                pen.rectangle((left, top, left + side, top + side), look.ink)
    return image


def decorate(rng, image, look, ends):
    pen = ImageDraw.Draw(image)
    shift = look.line / 2 if look.pen == "blocks" else 0
    if "caption" in look.extras:
        font = ImageFont.truetype("DejaVuSans-Bold.ttf", rng.randint(10, 20))
        pen.text((rng.randint(14, 40), 12), "Help the sheep get home", look.ink, font)
        pen.line((20, image.height - 18, image.width - 20, image.height - 18), look.ink)
    if "frame" in look.extras:
        inset = rng.choice((0, 3))
        box = (inset, inset, image.width - 1 - inset, image.height - 1 - inset)
        pen.rectangle(box, outline=rng.choice((look.ink, "#555555")), width=rng.randint(1, 6))
    for x, y in ends if "arrows" in look.extras else ():
        size, (dx, dy) = (look.pitch - look.line) / 4, (1, 0) if y % 2 else (0, 1)
        ahead = rng.uniform(0, 2.5) * size
        corner = look.margin + shift
        tip = [corner + look.pitch * at / 2 + ahead * d for at, d in ((x, dx), (y, dy))]

        def place(back, aside, tip=tip, dx=dx, dy=dy):
            return tip[0] - back * dx + aside * dy, tip[1] - back * dy + aside * dx

        pen.polygon([place(0, 0), place(1.5 * size, size), place(1.5 * size, -size)], look.ink)
        pen.line([place(size, 0), place(4 * size, 0)], look.ink, max(1, int(size / 2)))
    if "drawing" in look.extras:
        right, top = look.margin, look.margin + look.pitch * rng.uniform(1.2, look.rows - 1.5)
        for _ in range(12):
            x, y, side = right - rng.randint(0, 14), top + rng.randint(0, 14), rng.randint(6, 18)
            pen.ellipse((x - side, y, x, y + side), outline=look.ink, width=2)


def draw(seed):
    """A picture file, the open tiles that it shows, and how it was drawn."""
    rng = random.Random(seed)
    look = choose_look(rng)
    tiles, ends = carve(rng, look.columns, look.rows, rng.random() < 0.8)
    image = draw_walls(look, tiles)
    decorate(rng, image, look, ends)
    if look.zoom != 1:
        image = image.resize([round(side * look.zoom) for side in image.size], Image.LANCZOS)
    if look.tilt:
        page = Image.new("RGB", (image.width + 8, image.height + 8), look.paper)
        page.paste(image, (4, 4))
        image = page.rotate(look.tilt, Image.BICUBIC, expand=True, fillcolor=look.paper)
    data = io.BytesIO()
    if look.quality:
        image.save(data, "JPEG", quality=look.quality)
    else:
        image.save(data, "PNG", compress_level=1)
    return data.getvalue(), tiles, look
