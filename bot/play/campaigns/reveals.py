"""Lets a game master see and reveal the numbers of a fight's hidden foes."""

from dataclasses import replace

from bot.model.matches import StoredMatch
from bot.model.owed_posts import PromptAgain
from bot.model.reveals import FoesRevealed
from bot.play import match_lookup
from bot.play.context import Caller, Context
from bot.storage.fights import matches
from rules.errors import Refusal


def to_reveal(ctx: Context, caller: Caller, match_id: int) -> StoredMatch:
    """Returns the fight to its game masters alone. To a moderator, its foes stay hidden."""
    stored_match = match_lookup.stored_match(ctx, caller, match_id)
    if caller.user_id not in stored_match.game_masters:
        raise Refusal("only-the-master-reveals")
    return stored_match


def reveal(ctx: Context, caller: Caller, match_id: int, first: int, last: int) -> StoredMatch:
    """Reveals the foes in a range of seats, so that an old panel spares any who came later."""
    stored_match = to_reveal(ctx, caller, match_id)
    seats = tuple(each for each in stored_match.hidden_seats if first <= each <= last)
    if not seats:
        raise Refusal("already-revealed")
    terms = stored_match.terms
    stored_match.terms = replace(terms, revealed=(*terms.revealed, *seats))
    matches.save(ctx.conn, stored_match)
    ctx.owe(stored_match, FoesRevealed(seats))
    if stored_match.under_way and not stored_match.busy:
        ctx.owe(stored_match, PromptAgain(stored_match.log.step))
    return stored_match
