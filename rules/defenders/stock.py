"""Practice foes and starting templates. These are Riposte's own, each of 10 points."""

from rules.defenders.sheet import CHARACTERISTICS, KEY
from rules.sheet import Sheet

STOCK = tuple(
    Sheet(name, KEY, {stat.key: value for stat, value in zip(CHARACTERISTICS, values, strict=True)})
    for name, *values in (
        ("Kaede", 2, 4, 3, 1, 0),
        ("Brutamontes", 4, 2, 3, 1, 0),
        ("Zefira", 0, 3, 3, 1, 3),
        ("Ferrolho", 2, 2, 3, 3, 0),
    )
)
