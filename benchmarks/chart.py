"""A bar chart of the lead over the peers, drawn with the package's own shapes."""

from collections.abc import Iterator, Mapping

from gridfold.drawing import colours
from gridfold.drawing.shapes import Drawing, Rect, Shape, Style, Text
from gridfold.drawing.svg import svg

_WIDTH, _LEFT, _LONGEST_BAR, _TOP, _ROW = 640, 110, 400, 44, 46


def bar_chart(leads: Mapping[str, tuple[float, str]], ours: str) -> str:
    """For each set, our lead over the fastest peer, and that peer's name."""
    unit = _LONGEST_BAR / max([1, *(lead for lead, _ in leads.values())])

    def bars() -> Iterator[Shape]:
        for index, (name, (lead, best)) in enumerate(leads.items()):
            y = _TOP + index * _ROW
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
