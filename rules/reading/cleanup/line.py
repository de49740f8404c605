"""One line of a text, and the marks that stand for its layout while it is tidied."""

import re
from dataclasses import dataclass

# A tab, a run of spaces or a row of dots, which may part two columns or a label from its value.
GAP = "┊"
_ASIDE = re.compile(r"[(\[][^()\[\]]*+(?:\([^()]*+\)[^()\[\]]*+)*+[)\]]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    # As it was typed, for a description.
    raw: str
    is_bulleted: bool = False
    # Whether it is known to hold no name, number or trait, as a character's history does not.
    is_aside: bool = False
    # Whether it is an aside under a heading such as `História`, and so part of the description.
    is_story: bool = False


def masked(text: str) -> str:
    """Of the same length, with nothing to find between brackets."""
    return _ASIDE.sub(lambda found: "(" + "0" * (len(found[0]) - 2) + ")", text)
