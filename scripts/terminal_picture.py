"""Draws coloured terminal output as an SVG picture, 80 columns wide."""

import re
from html import escape

COLUMNS = 80
_CELL, _LINE, _MARGIN = 8.4, 18, 14
_COLORS = {"1;31": "#ff7b72", "1;33": "#e3b341", "1;36": "#56d4dd", "34": "#79c0ff", "1": "#ffffff", "2": "#9198a1"}


def picture(output: str) -> str:
    lines, style = output.rstrip("\n").split("\n"), "0"
    width, height = round(COLUMNS * _CELL + 2 * _MARGIN), len(lines) * _LINE + 2 * _MARGIN
    drawn = []
    for number, line in enumerate(lines, 1):
        spans = []
        for index, piece in enumerate(re.split(r"\x1b\[([\d;]+)m", line)):
            if index % 2:
                style = piece
            elif piece:
                weight = ' font-weight="bold"' if style.startswith("1") else ""
                spans.append(f'<tspan fill="{_COLORS.get(style, "#d1d7e0")}"{weight}>{escape(piece)}</tspan>')
        drawn.append(
            f'<text x="{_MARGIN}" y="{_MARGIN + number * _LINE - 5}" xml:space="preserve">{"".join(spans)}</text>'
        )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="14" '
            'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">',
            f'<rect width="{width}" height="{height}" rx="6" fill="#151b23"/>',
            *drawn,
            "</svg>\n",
        ]
    )
