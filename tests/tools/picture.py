"""Draws a terminal's screen, as `tmux capture-pane -e -N` prints it, as an SVG picture."""

import itertools
import re
from typing import NamedTuple, Optional
from xml.sax.saxutils import escape

WIDTH, HEIGHT, FONT_SIZE, MARGIN = 9, 19, 15, 14
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"
BASIC = (
    "000000 cd3131 0dbc79 b5a510 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff"
)
# Fonts leave gaps between box characters, so they are drawn: the ways that each leaves its cell's centre.
BOXES = {"─": "lr", "│": "ud", "├": "udr", "┤": "udl", "╭": "dr", "╮": "dl", "╰": "ur", "╯": "ul"}


class Theme(NamedTuple):
    text: str
    ground: str


DARK, LIGHT = Theme("#e2e4e8", "#16181d"), Theme("#1f2328", "#ffffff")


class Pen(NamedTuple):
    text: Optional[str] = None
    ground: Optional[str] = None
    bold: bool = False
    dim: bool = False
    reverse: bool = False


SWITCHES = {
    0: Pen()._asdict(),
    1: {"bold": True},
    2: {"dim": True},
    7: {"reverse": True},
    22: {"bold": False, "dim": False},
    27: {"reverse": False},
    39: {"text": None},
    49: {"ground": None},
}


def colour(index):
    """One of xterm's 256."""
    if index < 16:
        return "#" + BASIC.split()[index]
    if index >= 232:
        return "#" + f"{8 + 10 * (index - 232):02x}" * 3
    levels = ((index - 16) // place % 6 for place in (36, 6, 1))
    return "#" + "".join(f"{55 + 40 * level if level else 0:02x}" for level in levels)


def changed(pen, parameters):
    codes = (int(code or 0) for code in re.split("[;:]", parameters))
    for code in codes:
        part = "text" if code // 10 in (3, 9) else "ground"
        if code in SWITCHES:
            pen = pen._replace(**SWITCHES[code])
        elif code in (38, 48):
            value = colour(next(codes)) if next(codes) == 5 else "#" + bytes(itertools.islice(codes, 3)).hex()
            pen = pen._replace(**{part: value})
        elif code // 10 in (3, 4, 9, 10):
            pen = pen._replace(**{part: colour(code % 10 + 8 * (code >= 90))})
    return pen


def runs(screen):
    """Yields the column, row, text and pen of each stretch that has one look."""
    pen = Pen()
    for row, line in enumerate(screen.splitlines()):
        column = 0
        for parameters, text in re.findall(r"\033\[([\d;:]*)m|([^\033]+)", line):
            if text:
                yield column, row, text, pen
                column += len(text)
            else:
                pen = changed(pen, parameters)


def box_path(x, y, characters):
    x, y = x + WIDTH / 2, y + HEIGHT / 2
    reach = {
        "l": (-WIDTH / 2, 0),
        "r": (WIDTH * (len(characters) - 0.5), 0),
        "u": (0, -HEIGHT / 2),
        "d": (0, HEIGHT / 2),
    }
    first, second, *rest = (f"{x + reach[way][0]:g} {y + reach[way][1]:g}" for way in BOXES[characters[0]])
    centre = f"{x:g} {y:g}"
    return f"M{first}Q{centre} {second}" + "".join(f"M{centre}L{end}" for end in rest)


def shapes(column, row, text, pen, theme):
    ink, ground = pen.text or theme.text, pen.ground
    if pen.reverse:
        ink, ground = ground or theme.ground, ink
    x, y = column * WIDTH, row * HEIGHT
    if ground:
        yield f'<rect x="{x}" y="{y}" width="{len(text) * WIDTH}" height="{HEIGHT}" fill="{ground}"/>'
    look = ' font-weight="bold"' * pen.bold + ' opacity=".6"' * pen.dim
    boxes = "".join(BOXES)
    for piece in re.finditer(f"─+|[{boxes}]|[^ {boxes}]+", text):
        left, word = x + piece.start() * WIDTH, piece[0]
        if word[0] in BOXES:
            yield f'<path d="{box_path(left, y, word)}" stroke="{ink}" fill="none"/>'
        else:
            place = f'x="{left}" y="{y + FONT_SIZE - 1}" textLength="{len(word) * WIDTH}"'
            yield f'<text {place} fill="{ink}"{look}>{escape(word)}</text>'


def svg(screen, columns, rows, theme=DARK):
    width, height = columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    size = f'width="{width}" height="{height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">',
            f'<rect {size} rx="10" fill="{theme.ground}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})" font-family="{FONTS}" font-size="{FONT_SIZE}">',
            *(shape for run in runs(screen) for shape in shapes(*run, theme)),
            "</g></svg>\n",
        ]
    )
