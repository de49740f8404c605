"""One line of a text, and the marks that stand for its layout while it is tidied."""

import re
from dataclasses import dataclass

# This mark replaces a tab, several spaces or a row of dots, any of which may separate two columns
# or a label from its value.
GAP = "┊"
_ASIDE = re.compile(r"[(\[][^()\[\]]*+(?:\([^()]*+\)[^()\[\]]*+)*+[)\]]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    # The line is also kept as it was typed, for a description.
    raw: str
    is_bulleted: bool = False
    # An aside is known to hold no name, number or trait. A character's history is one.
    is_aside: bool = False
    # An aside under a heading such as `História` is story, and so part of the description.
    is_story: bool = False


def masked(text: str) -> str:
    """Blanks out whatever is between brackets, and keeps the text's length."""
    return _ASIDE.sub(lambda found: "(" + "0" * (len(found[0]) - 2) + ")", text)
