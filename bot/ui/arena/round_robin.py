"""Draws a round robin's standings as a picture, beside a grid of who beat whom."""

from collections.abc import Collection, Iterator, Sequence

from bot.text.language import _, ngettext
from bot.ui.arena.tournament_picture import (
    ALT_NAME,
    DRAW,
    FOOTER,
    GOLD,
    HEADING,
    MARGIN,
    OUT,
    PANEL,
    WIN,
    WON,
    alt_text,
    draw_heading,
    draw_key,
    withdrew_key,
)
from bot.ui.message import Upload
from bot.ui.pictures import font_fallback
from bot.ui.pictures.canvas import BACKGROUND, GRID, INK, MUTED, Canvas, fit, shorten
from rules import brackets
from rules.brackets import ROUND_ROBIN, Pairing, Row, round_count

_TOP, _ROW, _CELL, _COLUMN = HEADING + 44, 46, 38, 84
_NAME, _FIGURES = MARGIN + 56, 440
_GRID = _FIGURES + 4 * _COLUMN + 12
_LOSS, _OPEN = "✕", "…"
_FILLS = {WIN: WON, DRAW: "#554b26", _LOSS: "#502e36"}


def table(
    title: str, names: Sequence[str], pairings: Sequence[Pairing], withdrawn: Collection[int]
) -> Upload:
    """Draws the table. `names` are in seed order, and `pairings` hold the rounds begun so far."""
    rows, shown = brackets.table(len(names), pairings), font_fallback.entrants(names)
    champion = _champion(rows, pairings, withdrawn)
    width = _GRID + _CELL * len(rows) + 6 + MARGIN
    height = _TOP + _ROW * len(rows) + FOOTER
    canvas = Canvas(width, height)
    status = _status(len(rows), pairings)
    draw_heading(canvas, width, title, status, None if champion is None else shown[champion])
    _draw_headers(canvas, len(rows))
    for place, row in enumerate(rows):
        y = _TOP + _ROW * (place + 0.5)
        canvas.box((MARGIN, y - _ROW / 2 + 2), width - 2 * MARGIN, _ROW - 4, PANEL)
        colour = GOLD if row.seed == champion else MUTED if row.seed in withdrawn else INK
        canvas.text((_NAME - 16, y), str(place + 1), 22, colour, "rm")
        _draw_name(canvas, y, shown[row.seed], row.seed, row.seed in withdrawn, colour)
        for column, figure in enumerate((row.wins, row.draws, row.losses, row.points)):
            size = 26 if column == 3 else 22
            canvas.text((_FIGURES + _COLUMN * (column + 0.5), y), str(figure), size, colour, "mm")
        _draw_results(canvas, y, row.seed, rows, pairings)
    draw_key(canvas, width, height, _key())
    alt = alt_text(_describe(title, names, rows, champion, withdrawn))
    return canvas.upload("table.png", alt)


def _champion(
    rows: Sequence[Row], pairings: Sequence[Pairing], withdrawn: Collection[int]
) -> int | None:
    begun = max((each.round for each in pairings), default=0)
    if begun < round_count(ROUND_ROBIN, len(rows)) or not all(each.decided for each in pairings):
        return None
    return next((row.seed for row in rows if row.seed not in withdrawn), None)


def _status(entrants: int, pairings: Sequence[Pairing]) -> str:
    return _(
        "Round robin, round {number} of {rounds}",
        number=max((each.round for each in pairings), default=1),
        rounds=round_count(ROUND_ROBIN, entrants),
    )


def _key() -> list[str]:
    return [
        _("{mark} won", mark=WIN),
        _("{mark} drew", mark=DRAW),
        _("{mark} lost", mark=_LOSS),
        _("{mark} in play", mark=_OPEN),
        withdrew_key(),
        _("Seeds are in brackets"),
    ]


def _draw_headers(canvas: Canvas, entrants: int) -> None:
    y = _TOP - 16
    canvas.text((_NAME, y), _("Entrant"), 18, MUTED)
    for column, header in enumerate((_("Wins"), _("Draws"), _("Losses"), _("Points"))):
        x = _FIGURES + _COLUMN * (column + 0.5)
        canvas.text((x, y), fit(header, 18, _COLUMN - 4), 18, MUTED, "mm")
    canvas.text((_GRID + 4, y - 26), fit(_("Against"), 18, _CELL * entrants + 24), 18, MUTED)
    for place in range(entrants):
        canvas.text((_GRID + _CELL * (place + 0.5), y), str(place + 1), 18, MUTED, "mm")


def _draw_name(canvas: Canvas, y: float, name: str, seed: int, out: bool, colour: str) -> None:
    label = f"{OUT} {name}" if out else name
    canvas.text((_NAME, y), fit(label, 22, _FIGURES - _NAME - 44), 22, colour)
    canvas.text((_FIGURES, y), f"({seed + 1})", 16, MUTED, "rm")


def _draw_results(
    canvas: Canvas, y: float, seed: int, rows: Sequence[Row], pairings: Sequence[Pairing]
) -> None:
    for place, other in enumerate(rows):
        x, mark = _GRID + _CELL * (place + 0.5), _result(seed, other.seed, pairings)
        if other.seed == seed:
            canvas.line([(x - 11, y - 11), (x + 11, y + 11)], GRID, 2)
            continue
        canvas.box((x - 16, y - 16), 32, 32, _FILLS.get(mark, BACKGROUND))
        canvas.text((x, y), mark, 19, INK, "mm")


def _result(seed: int, other: int, pairings: Sequence[Pairing]) -> str:
    met = next((each for each in pairings if {each.first, each.second} == {seed, other}), None)
    if met is None:
        return ""
    if not met.decided:
        return _OPEN
    if met.drawn:
        return DRAW
    return WIN if met.winner == seed else _LOSS


def _describe(
    title: str,
    names: Sequence[str],
    rows: Sequence[Row],
    champion: int | None,
    withdrawn: Collection[int],
) -> Iterator[str]:
    yield _("Standings of {title}, with wins–draws–losses.", title=shorten(title, 80))
    if champion is not None:
        yield _("{name} is the champion.", name=shorten(names[champion], ALT_NAME))
    for place, row in enumerate(rows, 1):
        name = shorten(names[row.seed], min(ALT_NAME, 320 // len(rows)))
        yield ngettext(
            "{rank}. {name}: {n} point, {record}.",
            "{rank}. {name}: {n} points, {record}.",
            row.points,
            rank=place,
            name=_("{name} (withdrew)", name=name) if row.seed in withdrawn else name,
            record=f"{row.wins}–{row.draws}–{row.losses}",
        )
