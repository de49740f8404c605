"""TGT's ready-made sheets, which serve as practice foes and as templates for new characters."""

from rules.sheet import Sheet
from rules.tgt.body import has
from rules.tgt.sheet import ASPECTS, KEY

# They are an otter, a minotaur, a mutt and a wingless dragon, so each has a tail.
STOCK = tuple(
    Sheet(
        name,
        KEY,
        {aspect.key: value for aspect, value in zip(ASPECTS, values, strict=True)},
        has("Tail"),
    )
    for name, *values in (
        ("Speedy McGee", 2, 0, 1, 1, 0),
        ("MinotaurGuy", -1, 2, 2, 1, 0),
        ("Sir Brawlsalot", 1, 1, 1, 0, 0),
        ("Lil'Beasty", 1, 0, 2, 1, 1),
    )
)
