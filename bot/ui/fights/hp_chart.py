"""Draws the line chart of each fighter's HP, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from bot.text.language import _, ngettext
from bot.ui.message import Upload
from bot.ui.pictures import font_fallback
from bot.ui.pictures.canvas import (
    ALT_LIMIT,
    GRID,
    MUTED,
    Canvas,
    Point,
    colour_of,
    fit,
    font,
    shorten,
)
from rules.actions import TURN_MOVES
from rules.records.log import Step, effective_steps
from rules.state import Match

_WIDTH, _MARGIN = 800, 32
_LEFT, _RIGHT, _TOP, _BOTTOM = 104, 756, 96, 396
_LEGEND_TOP, _ROW = 472, 40
_FONT_SIZE = 24
_SYMBOLS_PER_LINE = 5


@dataclass(frozen=True, slots=True)
class _Series:
    seat: int
    # The fighter was first present after turn `first`, and `hp` holds their HP from then on.
    first: int
    hp: Sequence[int]

    @property
    def drawn(self) -> list[tuple[int, int]]:
        """Returns each turn with the fighter's HP, until they fell for the last time."""
        standing = max((place for place, hp in enumerate(self.hp) if hp), default=-1)
        return list(enumerate(self.hp[: standing + 2], self.first))


@dataclass(frozen=True, slots=True)
class _Axes:
    turns: int
    hp: int

    def at(self, turn: int, hp: int) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * turn / max(self.turns, 1)
        return x, _BOTTOM - (_BOTTOM - _TOP) * hp / self.hp


def has_turns(steps: Sequence[Step]) -> bool:
    """Tells whether the log has any turn to chart."""
    return any(isinstance(step.action, TURN_MOVES) for step in effective_steps(steps))


def hp_chart(names: Sequence[str], steps: Sequence[Step], states: Sequence[Match]) -> Upload:
    """Draws the chart.

    `names` are in seat order, `steps` are the whole log, and `states` holds the state after each
    step.
    """
    history = _history(steps, states)
    peak = max(max(series.hp) for series in history)
    axes = _Axes(len(history[0].hp) - 1, ceil(peak / _interval(peak)) * _interval(peak))
    canvas = Canvas(_WIDTH, _LEGEND_TOP + _ROW * len(history))
    _draw_heading(canvas, axes.turns)
    _draw_axes(canvas, axes)
    _draw_lines(canvas, axes, history)
    spelt = font_fallback.fighters(names)
    for row, series in enumerate(history):
        _draw_key(canvas, row, spelt[series.seat], series.hp)
    return canvas.upload("hp.png", _describe(names, history))


def _history(steps: Sequence[Step], states: Sequence[Match]) -> list[_Series]:
    """Returns each fighter's HP on arriving and after each turn, omitting undone arrivals."""
    rows = _rows(steps, states)
    known = ((seat, [row[seat] for row in rows if seat in row]) for seat in sorted(rows[-1]))
    return [_Series(seat, len(rows) - len(hp), hp) for seat, hp in known]


def _rows(steps: Sequence[Step], states: Sequence[Match]) -> list[dict[int, int]]:
    """Returns the HP of every seat, at the start and after each turn."""
    rows: list[dict[int, int]] = []
    for step in effective_steps(steps):
        state = states[step.number]
        row = {seat: max(state.fighters[seat].hp, 0) for seat in state.order}
        played = isinstance(step.action, TURN_MOVES) and not state.incoming
        # A ruling before the first turn gets its own row, so that it does not replace the starting
        # HP.
        if played or not rows or (len(rows) == 1 and not rows[0].items() <= row.items()):
            rows.append(row)
        else:
            rows[-1] = row
    return rows


def _interval(span: int) -> int:
    """Returns the smallest round interval between ticks that covers `span` in six intervals."""
    strides = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(stride for stride in strides if stride * 6 >= span)


def _draw_heading(canvas: Canvas, turns: int) -> None:
    canvas.text((_MARGIN, 44), _("HP by turn"), 32)
    length = ngettext("{n} turn", "{n} turns", turns)
    canvas.text((_WIDTH - _MARGIN, 46), length, _FONT_SIZE, MUTED, "rm")


def _draw_axes(canvas: Canvas, axes: _Axes) -> None:
    for hp in range(0, axes.hp + 1, _interval(axes.hp)):
        y = axes.at(0, hp)[1]
        canvas.line([(_LEFT, y), (_RIGHT, y)], GRID if hp else MUTED, 1)
        canvas.text((_LEFT - 18, y), str(hp), 22, MUTED, "rm")
    for turn in range(0, axes.turns + 1, _interval(axes.turns)):
        x = axes.at(turn, 0)[0]
        canvas.line([(x, _BOTTOM), (x, _BOTTOM + 8)], MUTED, 1)
        canvas.text((x, _BOTTOM + 30), str(turn), 22, MUTED, "mm")


def _draw_lines(canvas: Canvas, axes: _Axes, history: Sequence[_Series]) -> None:
    lines = [[axes.at(turn, hp) for turn, hp in series.drawn] for series in history]
    for row, points in enumerate(lines):
        canvas.line(points, colour_of(row), 3.5)
    stride = max(ceil(axes.turns / _SYMBOLS_PER_LINE), min(len(history), axes.turns), 1)
    for row, points in enumerate(lines):
        # The symbols are staggered, so that lines which lie on each other both show theirs.
        for point in {*points[row * stride // len(history) :: stride], points[-1]}:
            canvas.symbol(point, row)


def _draw_key(canvas: Canvas, row: int, name: str, hp: Sequence[int]) -> None:
    y, left, right = _LEGEND_TOP + _ROW * row, _MARGIN + 68, _WIDTH - _MARGIN
    canvas.line([(_MARGIN, y), (_MARGIN + 52, y)], colour_of(row), 3.5)
    canvas.symbol((_MARGIN + 26, y), row)
    change = _("{start} → {end} HP", start=hp[0], end=hp[-1])
    canvas.text((right, y), change, _FONT_SIZE, MUTED, "rm")
    room = right - left - font(_FONT_SIZE).getlength(change) - 24
    canvas.text((left, y), fit(name, _FONT_SIZE, room), _FONT_SIZE)


def _describe(names: Sequence[str], history: Sequence[_Series]) -> str:
    opening = ngettext(
        "Line chart of each fighter's HP over {n} turn.",
        "Line chart of each fighter's HP over {n} turns.",
        len(history[0].hp) - 1,
    )
    wording = len(opening) + sum(len(_course("", series.hp)) + 1 for series in history)
    room = (ALT_LIMIT - wording) // len(history)
    courses = (_course(shorten(names[series.seat], room), series.hp) for series in history)
    return " ".join([opening, *courses])


def _course(name: str, hp: Sequence[int]) -> str:
    return _("{name} started on {start} HP and ended on {end}.", name=name, start=hp[0], end=hp[-1])
