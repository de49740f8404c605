"""A game's words for its sheets, and a count of them that tells which game a text is for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.sheet import Stat

_CELL_EDGE = r"[,;|]"


@dataclass(frozen=True)
class SheetReader:
    """A game's own words. The defaults suit a game whose sheets are only labelled numbers.

    All words are in lower case, without accents.
    """

    # These are other spellings of the game's key, in letters and digits only.
    spellings: frozenset[str] = frozenset()
    # The game's books have these words for its stats as a whole, as in "Ana's Aspects".
    headings: tuple[str, ...] = ()
    # Each of these words stands for a stat's name only where a number makes that plain.
    lookalikes: Mapping[str, str] = field(default_factory=dict)
    # By a stat's key, this is the trait field that `Weapon 2 (spear)` fills.
    bracket_fields: Mapping[str, str] = field(default_factory=dict)
    # The games that set this always read a text together, each knowing the others' words. A new
    # game leaves it unset, because its words would change what the others make of a text.
    reads_jointly: bool = False

    def recognised(self, stats: Sequence[Stat], text: str) -> set[str]:
        """Returns one name for each stat that a folded text gives. Their number is its score."""
        names = (
            next((name for name in (stat.key, *stat.aliases) if _is_given(name, text)), None)
            for stat in stats
        )
        return set(filter(None, names))


def _is_given(name: str, text: str) -> bool:
    """A stat is given if its name stands beside a number or heads a column."""
    word = re.escape(name)
    before_number = rf"(?<![a-z]){word}(?: ?\([^()]{{0,40}}\))?[^a-z0-9\n]{{0,12}}+[0-9]"
    after_number = rf"[0-9] ?(?:(?:in|to|de|em) )?{word}(?![a-z])"
    cell = rf'(?:^|{_CELL_EDGE})[ "*]*+{word}[ "*]*+(?:$|{_CELL_EDGE})'
    return name in text and bool(re.search(f"(?m){before_number}|{after_number}|{cell}", text))
