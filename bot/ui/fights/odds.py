"""The answer to `/odds`, which gives each fighter's chance of winning, with a chart."""

from collections.abc import Sequence
from itertools import accumulate

import discord

from bot.play.fights.odds import MatchUp
from bot.text.fights import odds as wording
from bot.text.language import _, percent
from bot.text.markup import bold, escape
from bot.text.systems import mode_name
from bot.ui.message import BLUE, Message, Upload
from bot.ui.pictures import font_fallback
from bot.ui.pictures.canvas import GRID, MUTED, Canvas, Point, colour_of, fit
from rules.odds import Odds

_WIDTH, _HEIGHT = 640, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, 600, 70, 260
_FONT_SIZE = 22


def answer(question: MatchUp, odds: Odds) -> Message:
    names = question.names
    title = _("The odds from here") if question.from_round else _("The odds")
    embed = discord.Embed(title=title, colour=BLUE)
    embed.set_author(name=mode_name(question.mode))
    if not odds.is_known:
        embed.description = "\n".join(wording.chances(odds, names))
        return Message(embed=embed)
    lines = [
        *map(bold, wording.chances(odds, names)),
        "",
        *map(escape, wording.hits(odds, names)),
        wording.length(odds),
        *map(escape, wording.left_out(question.switched_off)),
    ]
    embed.description = "\n".join(lines)
    embed.set_footer(text=wording.basis(odds))
    chart = odds_chart(odds, names, question.from_round or 1)
    embed.set_image(url=f"attachment://{chart.name}")
    return Message(embed=embed, uploads=[chart])


def odds_chart(odds: Odds, names: Sequence[str], first_round: int) -> Upload:
    rounds = odds.rounds(0.995 * (odds.first + odds.second))
    top = 0.5 if max(odds.first, odds.second) + odds.margin <= 0.5 else 1

    def at(passed: int, chance: float) -> Point:
        return _LEFT + (_RIGHT - _LEFT) * passed / rounds, _BOTTOM - (_BOTTOM - _TOP) * chance / top

    canvas = Canvas(_WIDTH, _HEIGHT)
    title = _title(odds)
    canvas.text((24, 32), fit(title, 26, _WIDTH - 48), 26)
    for chance in (0, top / 2, top):
        canvas.line([at(0, chance), at(rounds, chance)], GRID, 1)
        canvas.text((_LEFT - 12, at(0, chance)[1]), percent(chance, 0), _FONT_SIZE, MUTED, "rm")
    for passed in range(rounds, 0, -(rounds // 8 + 1)):
        canvas.text(
            (at(passed, 0)[0], _BOTTOM + 22), str(first_round + passed - 1), _FONT_SIZE, MUTED, "mm"
        )
    for seat, (name, wins) in enumerate(
        zip(font_fallback.fighters(names), odds.by_round, strict=True)
    ):
        so_far = list(accumulate(wins[:rounds], initial=0.0))
        points = [at(*each) for each in enumerate(so_far)]
        canvas.line(points, colour_of(seat), 4)
        if odds.margin:
            low, high = max(0, so_far[-1] - odds.margin), min(top, so_far[-1] + odds.margin)
            _error_bar(canvas, seat, at(rounds, low)[1], at(rounds, high)[1])
        canvas.symbol(points[-1], seat)
        canvas.symbol((36, 326 + 40 * seat), seat)
        canvas.text((60, 326 + 40 * seat), fit(name, _FONT_SIZE, _WIDTH - 84), _FONT_SIZE)
    alt = f"{title}. {'; '.join(wording.chances(odds, names))}. {wording.length(odds)}"
    return canvas.upload("odds.png", alt)


def _title(odds: Odds) -> str:
    if odds.margin:
        return _("Estimated wins, by round (±{margin})", margin=wording.points(odds))
    return _("Chance of having won, by round")


def _error_bar(canvas: Canvas, seat: int, low: float, high: float) -> None:
    """Draws the margin of error beside the end of a seat's curve, clear of the other seat's."""
    x = _RIGHT + 18 + 12 * seat
    canvas.line([(x, low), (x, high)], colour_of(seat), 2)
    for y in (low, high):
        canvas.line([(x - 4, y), (x + 4, y)], colour_of(seat), 2)
