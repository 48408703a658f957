"""A bar chart of puzzles a second, drawn with the package's own shapes."""

from collections.abc import Iterator, Mapping

from gridfold.drawing import colours
from gridfold.drawing.shapes import Drawing, Rect, Shape, Style, Text
from gridfold.drawing.svg import svg

_WIDTH, _LEFT, _LONGEST_BAR, _TOP, _ROW = 640, 110, 400, 44, 46


def bar_chart(rates: Mapping[str, Mapping[str, float]], ours: str) -> str:
    """For each set, our bar and the fastest peer's, on a scale where that peer is 1."""
    peers = {name: {p: r for p, r in row.items() if p != ours} for name, row in rates.items()}
    leads = {name: rates[name][ours] / max(row.values()) for name, row in peers.items() if row}
    unit = _LONGEST_BAR / max([1, *leads.values()])

    def bars() -> Iterator[Shape]:
        for index, (name, lead) in enumerate(leads.items()):
            y, best = _TOP + index * _ROW, max(peers[name], key=peers[name].__getitem__)
            yield Text(name, _LEFT - 10, y + 17, 13, anchor="end")
            for top, length, colour, label in [
                (y, lead * unit, colours.BLUE, f"{ours} {lead:.1f}×"),
                (y + 18, unit, colours.GREY, best),
            ]:
                yield Rect(_LEFT, top, length, 16, Style(fill=colour))
                yield Text(label, _LEFT + length + 6, top + 8, 12, anchor="start")

    title, height = "Speed against the fastest peer on each set", _TOP + _ROW * len(leads)
    paper = Rect(0, 0, _WIDTH, height, Style(fill=colours.PAPER))
    heading = Text(title, _LEFT, 20, 15, bold=True, anchor="start")
    return svg(Drawing(_WIDTH, height, (paper, heading, *bars()), title))
