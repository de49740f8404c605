"""A bar chart of the posts of each recent day."""

from collections.abc import Mapping
from datetime import date
from itertools import count
from math import ceil

from bot.text.language import _
from bot.ui.message import Upload
from bot.ui.pictures import canvas
from bot.ui.pictures.canvas import Canvas

FILE_NAME = "activity.png"
_WIDTH, _HEIGHT = 720, 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 92, 696, 70, 290
_MOST_GRID_LINES = 4


def draw(posts: Mapping[date, int]) -> Upload:
    """Draws a bar for each day, in the order given."""
    picture, step = Canvas(_WIDTH, _HEIGHT), _grid_step(max(posts.values()))
    highest = step * max(1, ceil(max(posts.values()) / step))
    picture.text((24, 30), _("Posts each day"), 26)
    for value in range(0, highest + 1, step):
        y = _BOTTOM - (_BOTTOM - _TOP) * value / highest
        picture.line([(_LEFT, y), (_RIGHT, y)], canvas.GRID, 1)
        picture.text((_LEFT - 10, y), str(value), 20, canvas.MUTED, "rm")
    slot = (_RIGHT - _LEFT) / len(posts)
    for place, (day, value) in enumerate(posts.items()):
        x = _LEFT + slot * (place + 0.5)
        if value:
            height = max(2, (_BOTTOM - _TOP) * value / highest)
            picture.line([(x, _BOTTOM), (x, _BOTTOM - height)], canvas.colour_of(0), slot * 0.7)
        if (len(posts) - 1 - place) % 7 == 0:
            picture.text((x, _BOTTOM + 24), _short(day), 20, canvas.MUTED, "mm")
    return picture.upload(FILE_NAME, _described(posts))


def _grid_step(most: int) -> int:
    steps = (factor * 10**power for power in count() for factor in (1, 2, 5))
    return int(next(each for each in steps if each * _MOST_GRID_LINES >= most))


def _short(day: date) -> str:
    return _("{month}/{day}", month=day.month, day=day.day)


def _described(posts: Mapping[date, int]) -> str:
    days = list(posts)
    busiest = max(days, key=posts.__getitem__)
    return _(
        "A bar chart of the posts on each day from {first} to {last}. The busiest day is "
        "{busiest}, with {most}. Day by day: {counts}.",
        first=days[0].isoformat(),
        last=days[-1].isoformat(),
        busiest=busiest.isoformat(),
        most=posts[busiest],
        counts=", ".join(map(str, posts.values())),
    )
