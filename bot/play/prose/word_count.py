"""Holds prose to a match's limits on its length."""

from bot.model.matches import MatchTerms
from bot.model.words import count_words
from rules.errors import Refusal


def check_length(terms: MatchTerms, *texts: str, may_be_short: bool = False) -> None:
    """Refuses prose that has too few or too many words for the match's terms.

    `may_be_short` waives the minimum, as for a defence, which is only half a turn.
    """
    if not terms.min_words and terms.max_words is None:
        return
    words = count_words(*texts)
    if words < terms.min_words and not may_be_short:
        raise Refusal("too-few-words", count=words, limit=terms.min_words)
    if terms.max_words is not None and words > terms.max_words:
        raise Refusal("too-many-words", count=words, limit=terms.max_words)
