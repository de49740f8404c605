"""Turns what was asked for into a match's terms, and holds posts to them."""

from dataclasses import dataclass

from bot.play.context import Caller, Context
from bot.play.durations import read_deadline
from bot.storage.records import Terms, Timeout
from rules.errors import Refusal

# What still fits in a post with ordinary words.
MOST_WORDS = 600


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """A command's options; None is the default."""

    deadline: str | None = None
    timeout: str | None = None
    thread: bool = False
    teams: bool = False
    min_words: int | None = None
    max_words: int | None = None


def settle(
    ctx: Context, caller: Caller, wishes: Wishes | None, *, regulated: bool = False
) -> Terms:
    wishes, arena = wishes or Wishes(), ctx.arena(caller.guild_id)
    fewest, most = wishes.min_words or 0, wishes.max_words
    if not 0 <= fewest <= MOST_WORDS or (most is not None and most < max(1, fewest)):
        raise Refusal("word-limits", limit=MOST_WORDS)
    usual = Timeout.FORFEIT if regulated else Timeout.WAIT
    return Terms(
        deadline=arena.house.deadline
        if wishes.deadline is None
        else read_deadline(wishes.deadline),
        timeout=Timeout(wishes.timeout or arena.timeout or usual),
        # A thread cannot have threads, and is a place of its own already.
        thread=wishes.thread and caller.parent_id is None,
        teams=wishes.teams,
        min_words=fewest,
        max_words=most,
    )


def check_length(terms: Terms, text: str, *, defending: bool = False) -> None:
    """A defence is only half a turn, so it need not reach the minimum."""
    words = sum(any(map(str.isalnum, word)) for word in text.split())
    if words < terms.min_words and not defending:
        raise Refusal("too-few-words", count=words, limit=terms.min_words)
    if terms.max_words is not None and words > terms.max_words:
        raise Refusal("too-many-words", count=words, limit=terms.max_words)
