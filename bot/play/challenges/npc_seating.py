"""Seats non-player fighters in a lobby."""

from collections.abc import Sequence

from bot.model.characters import Character
from bot.model.matches import Seat, StoredMatch
from bot.play.challenges import lobbies, party_seating
from bot.play.challenges.seating import Seating
from bot.play.characters import creation
from bot.play.context import Caller, Context
from bot.play.signals import FighterChosen
from rules.sheet import Sheet


def candidates(ctx: Context, caller: Caller, match_id: int) -> tuple[StoredMatch, list[Character]]:
    """Returns the lobby and the characters that its host may add as non-player fighters.

    Only a game master may add characters of their own, since a host who fights cannot run them.
    """
    stored_match = lobbies.hosted(ctx, caller, match_id)
    own = Seating.of(ctx, caller, stored_match).suitable()
    return stored_match, own if caller.user_id in stored_match.game_masters else []


def add_npc(ctx: Context, caller: Caller, match_id: int, name: str) -> StoredMatch:
    stored_match = lobbies.hosted(ctx, caller, match_id)
    seat_npc(ctx, caller, stored_match, name)
    lobbies.changed(ctx, stored_match, caller.user_id)
    return stored_match


def seat_npc(ctx: Context, caller: Caller, stored_match: StoredMatch, who: str | Sheet) -> Seat:
    """Seats a non-player fighter. The caller must then save the lobby with `lobbies.changed`."""
    fights = stored_match.player(caller.user_id) is not None
    if (
        stored_match.terms.teams
        and stored_match.game_master
        and not any(each.npc for each in stored_match.seats)
    ):
        _form_party(stored_match.seats)
    seat = lobbies.new_seat(stored_match, caller, npc=True)
    if fights:
        who = creation.stock_named(
            stored_match.system.stock, who if isinstance(who, str) else who.name
        )
        seat.user_id = seat.player = None
    Seating.of(ctx, caller, stored_match).take(seat, who)
    seat.autopilot = seat.character_id is None
    ctx.signal(FighterChosen(stored_match, seat))
    return seat


def _form_party(seats: Sequence[Seat]) -> None:
    """Puts the players who chose no side in one team, once there are monsters to face."""
    for seat in seats:
        if not seat.chose_side:
            seat.side = party_seating.SIDE
