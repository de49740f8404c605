"""Practice foes and starting templates."""

from rules.sheet import Sheet
from rules.tgt.sheet import ASPECTS, KEY

STOCK = tuple(
    Sheet(name, KEY, {aspect.key: value for aspect, value in zip(ASPECTS, values, strict=True)})
    for name, *values in (
        ("Speedy McGee", 2, 0, 1, 1, 0),
        ("MinotaurGuy", -1, 2, 2, 1, 0),
        ("Sir Brawlsalot", 1, 1, 1, 0, 0),
        ("Lil'Beasty", 1, 0, 2, 1, 1),
    )
)
