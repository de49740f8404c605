"""The limits on a sheet's traits, and the shortening of details that pass them."""

import re

from rules import graphemes
from rules.defenders import traits
from rules.defenders.sheet_parser import lists
from rules.errors import Refusal
from rules.sheet import Traits

MOST_TRAITS = 100
LONGEST_NAME = 60
LONGEST_DETAILS = 200
HIGHEST_LEVEL = 100
# With the numbers and the other fields, this fits the 4,000 characters of a form.
LONGEST_LIST = 3_000

MOST_WORDS = 8


def shortened(details: str, length: int = LONGEST_DETAILS) -> str:
    """Cuts details to the length. An explanation is cut before anything that matters in a fight."""
    if len(details) <= length:
        return details
    played, explanation = traits.split_explanation(details)
    if not explanation:
        # The brackets are dropped, since the cut may fall between a pair.
        words = " ".join(re.sub("[()]", " ", details).split())
        return graphemes.head(words, length - 1).rstrip() + "…"
    kept = graphemes.head(explanation, length - len(played) - len(", …”")).rstrip()
    return f"{played}, {kept}…”".lstrip(", ") if " " in kept else shortened(played, length)


def check(held: Traits) -> Traits:
    if len(held) > MOST_TRAITS:
        raise Refusal("traits-too-many", limit=MOST_TRAITS)
    if (length := len(lists.write(held))) > LONGEST_LIST:
        raise Refusal("traits-too-long", length=length, limit=LONGEST_LIST)
    if high := next((each for each in held if each.level > HIGHEST_LEVEL), None):
        raise Refusal("trait-level", typed=high.name, limit=HIGHEST_LEVEL)
    return held
