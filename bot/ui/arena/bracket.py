"""Draws the bracket of a single-elimination tournament as a picture."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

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
from bot.ui.pictures.canvas import GRID, INK, MUTED, Canvas, Point, fit, shorten
from rules.brackets import ELIMINATION, Pairing, pairs, round_count

_ROW, _MATCH_SPACING, _GAP, _FONT_SIZE = 34, 84, 32, 20
_TOP = HEADING + 36
_SEMI_OFFSET = 140
_LINE = "#596178"

# A match's box is identified by its round and its slot in that round.
Box = tuple[int, int]


@dataclass(frozen=True, slots=True)
class _Layout:
    rounds: int

    @property
    def halved(self) -> bool:
        """Tells whether the bracket is so large that it is drawn as two halves.

        The halves meet in the middle, where the semi-finals and the final share a column.
        """
        return self.rounds > 4

    @property
    def box(self) -> int:
        return 340 if self.rounds == 2 else 280

    @property
    def width(self) -> int:
        columns = 2 * self.rounds - 3 if self.halved else self.rounds
        return 2 * MARGIN + columns * (self.box + _GAP) - _GAP

    @property
    def depth(self) -> int:
        return _MATCH_SPACING * self.slots(2 if self.halved else 1)

    def slots(self, number: int) -> int:
        return 1 << (self.rounds - number)

    def central(self, number: int) -> bool:
        return self.halved and number >= self.rounds - 1

    def centre(self, number: int, slot: int) -> Point:
        if self.central(number):
            offset = 0 if number == self.rounds else (2 * slot - 1) * _SEMI_OFFSET
            return self.width / 2, _TOP + self.depth / 2 + offset
        stacked = self.slots(number + 1 if self.halved else number)
        side, row = divmod(slot, stacked)
        x = MARGIN + (number - 1) * (self.box + _GAP) + self.box / 2
        return self.width - x if side else x, _TOP + self.depth * (row + 0.5) / stacked


@dataclass(frozen=True, slots=True)
class _Entrants:
    """The tournament's entrants and the matches between them."""

    names: Sequence[str]
    matches: dict[Box, Pairing]
    withdrawn: Collection[int]

    def feeder(self, match: Pairing, side: int) -> Pairing | None:
        return self.matches.get((match.round - 1, 2 * match.slot + side))


def bracket(
    title: str, names: Sequence[str], pairings: Sequence[Pairing], withdrawn: Collection[int]
) -> Upload:
    """Draws the bracket. `names` are in seed order, and `pairings` hold the rounds begun so far."""
    layout = _Layout(round_count(ELIMINATION, len(names)))
    field = _Entrants(
        font_fallback.entrants(names), _matches(layout, len(names), pairings), withdrawn
    )
    final = field.matches[layout.rounds, 0]
    champion = None if final.winner is None else field.names[final.winner]
    height = _TOP + layout.depth + FOOTER
    canvas = Canvas(layout.width, height)
    status = ngettext(
        "Single elimination, {n} entrant", "Single elimination, {n} entrants", len(names)
    )
    draw_heading(canvas, layout.width, title, status, champion)
    for match in field.matches.values():
        if match is not final:
            _draw_link(canvas, layout, match)
    for match in field.matches.values():
        _draw_match(canvas, layout, field, match)
    _draw_round_names(canvas, layout)
    key = [_("{mark} went through", mark=WIN), _("{mark} drew", mark=DRAW), withdrew_key()]
    draw_key(canvas, layout.width, height, [*key, _("Numbers are seeds")])
    return canvas.upload("bracket.png", alt_text(_describe(title, names, field, final)))


def _matches(layout: _Layout, entrants: int, pairings: Sequence[Pairing]) -> dict[Box, Pairing]:
    """Returns the pairing for every box, carrying winners into rounds that have not begun."""
    matches = {(each.round, each.slot): each for each in pairings}
    for slot, pair in enumerate(pairs(ELIMINATION, entrants, 1, [])):
        first, second = pair or (None, None)
        matches.setdefault((1, slot), Pairing(round=1, slot=slot, first=first, second=second))
    for number in range(2, layout.rounds + 1):
        for slot in range(layout.slots(number)):
            first, second = (matches[number - 1, 2 * slot + side].winner for side in (0, 1))
            coming = Pairing(round=number, slot=slot, first=first, second=second)
            matches.setdefault((number, slot), coming)
    return matches


def _round_name(number: int, rounds: int) -> str:
    closing = (_("Final"), _("Semi-finals"), _("Quarter-finals"))
    left = rounds - number
    return closing[left] if left < len(closing) else _("Round {number}", number=number)


def _draw_round_names(canvas: Canvas, layout: _Layout) -> None:
    for number in range(1, layout.rounds + 1):
        name = fit(_round_name(number, layout.rounds), 20, layout.box - 48)
        colour = GOLD if number == layout.rounds else MUTED
        for slot in {0, layout.slots(number) - 1} if layout.halved else {0}:
            x, y = layout.centre(number, slot)
            y = y - _ROW - 18 if layout.central(number) else _TOP - 14
            canvas.text((x - layout.box / 2 + 4, y), name, 20, colour)


def _draw_link(canvas: Canvas, layout: _Layout, match: Pairing) -> None:
    x, y = layout.centre(match.round, match.slot)
    to_x, to_y = layout.centre(match.round + 1, match.slot // 2)
    # Within one column, the line keeps to the right of the round names.
    bend = x + layout.box / 2 - 24 if x == to_x else (x + to_x) / 2
    canvas.line([(x, y), (bend, y), (bend, to_y), (to_x, to_y)], _LINE, 2)


def _draw_match(canvas: Canvas, layout: _Layout, field: _Entrants, match: Pairing) -> None:
    x, y = layout.centre(match.round, match.slot)
    left = x - layout.box / 2
    canvas.box((left, y - _ROW), layout.box, 2 * _ROW, PANEL)
    canvas.line([(left + 6, y), (left + layout.box - 6, y)], GRID, 1)
    for side, seed in enumerate((match.first, match.second)):
        middle, feeder = y + (side - 0.5) * _ROW, field.feeder(match, side)
        if seed is not None:
            _draw_entrant(canvas, (left, middle), layout.box, field, match, seed)
        elif feeder is None or feeder.decided:
            gap = _("Bye") if feeder is None else _("Nobody went through")
            canvas.text((left + 40, middle), fit(gap, 17, layout.box - 48), 17, MUTED)


def _draw_entrant(
    canvas: Canvas, at: Point, width: int, field: _Entrants, match: Pairing, seed: int
) -> None:
    (x, y), won = at, match.winner == seed
    if won:
        canvas.box((x, y - _ROW / 2), width, _ROW, WON)
    shown = ((OUT, seed in field.withdrawn), (DRAW, match.drawn), (WIN, won))
    marks = [mark for mark, applies in shown if applies]
    colour = MUTED if match.decided and not won else INK
    name = fit(field.names[seed], _FONT_SIZE, width - 50 - 22 * len(marks))
    canvas.text((x + 30, y), str(seed + 1), 16, MUTED, "rm")
    canvas.text((x + 40, y), name, _FONT_SIZE, colour)
    for place, mark in enumerate(reversed(marks)):
        canvas.text((x + width - 17 - 22 * place, y), mark, _FONT_SIZE, INK, "mm")


def _describe(title: str, names: Sequence[str], field: _Entrants, final: Pairing) -> Iterator[str]:
    short = [shorten(name, ALT_NAME) for name in names]
    yield ngettext(
        "Bracket of {title}, with {n} entrant.",
        "Bracket of {title}, with {n} entrants.",
        len(names),
        title=shorten(title, 100),
    )
    if final.winner is not None:
        yield _("{name} is the champion.", name=short[final.winner])
    for number in range(final.round, 0, -1):
        matches = [each for place, each in sorted(field.matches.items()) if place[0] == number]
        told = [sentence for each in matches if (sentence := _outcome(short, each))]
        if told:
            name = _round_name(number, final.round)
            yield _("{round}: {result}", round=name, result=told[0])
            yield from told[1:]
    for seed in sorted(field.withdrawn):
        yield _("{name} withdrew.", name=short[seed])


def _outcome(names: Sequence[str], match: Pairing) -> str:
    if match.first is None or match.second is None:
        return "" if match.winner is None else _("{name} had a bye.", name=names[match.winner])
    first, second = names[match.first], names[match.second]
    if not match.decided:
        return _("{first} meets {second}.", first=first, second=second)
    if match.winner is None:
        return _("Neither {first} nor {second} went through.", first=first, second=second)
    winner, loser = (first, second) if match.winner == match.first else (second, first)
    if match.drawn:
        return _("{winner} drew with {loser} and went through.", winner=winner, loser=loser)
    return _("{winner} beat {loser}.", winner=winner, loser=loser)
