"""Seats non-player fighters in a lobby, and fills their seats in a match under way."""

from collections.abc import Sequence

from bot.model.bestiaries import Monster
from bot.model.characters import Character
from bot.model.matches import Seat, StoredMatch
from bot.play import bestiary_access
from bot.play.challenges import lobbies, monsters, party_seating
from bot.play.challenges.seating import Seating
from bot.play.characters import creation
from bot.play.context import Caller, Context
from bot.play.signals import FighterChosen
from rules.errors import Refusal
from rules.registry import MODES, system_of
from rules.sheet import Sheet

# Text names one of the caller's characters or a stock fighter.
NonPlayer = str | Sheet | Monster


def candidates(
    ctx: Context, caller: Caller, match_id: int
) -> tuple[StoredMatch, list[Character], bestiary_access.Foes]:
    """Returns the lobby and the characters and monsters that its host may add to it.

    Only a game master may add characters of their own, since a host who fights cannot run them.
    """
    stored_match = lobbies.hosted(ctx, caller, match_id)
    own = Seating.of(ctx, caller, stored_match).suitable()
    foes = bestiary_access.foes(ctx, caller, stored_match.terms.campaign_id, stored_match.mode)
    return stored_match, own if caller.user_id in stored_match.game_masters else [], foes


def add_npc(ctx: Context, caller: Caller, match_id: int, name: str) -> StoredMatch:
    stored_match = lobbies.hosted(ctx, caller, match_id)
    seat_npc(ctx, caller, stored_match, name)
    lobbies.changed(ctx, stored_match, caller.user_id)
    return stored_match


def seat_npc(ctx: Context, caller: Caller, stored_match: StoredMatch, who: NonPlayer) -> Seat:
    """Seats a non-player fighter. The caller must then save the lobby with `lobbies.changed`."""
    if (
        stored_match.terms.teams
        and stored_match.game_master
        and not any(each.npc for each in stored_match.seats)
    ):
        _form_party(stored_match.seats)
    seat = lobbies.new_seat(stored_match, caller, npc=True)
    if stored_match.is_barred_from_ruling(caller.user_id):
        who = creation.stock_named(
            stored_match.system.stock, who if isinstance(who, str) else who.name
        )
        seat.user_id = seat.player = None
    fill(Seating.of(ctx, caller, stored_match), seat, who)
    seat.autopilot = seat.character_id is None
    ctx.signal(FighterChosen(stored_match, seat))
    return seat


def fill(seating: Seating, seat: Seat, who: NonPlayer) -> None:
    if not isinstance(who, Monster):
        seating.take(seat, who)
        return
    system, sheet = system_of(seating.mode).key, who.sheet
    if not sheet and MODES[seating.mode].uses_sheets:
        raise Refusal("monster-is-a-voice", name=who.name)
    seating.place(seat, sheet or Sheet(who.name, system, {}))
    seat.portrait_id = who.portrait_id
    seat.traits = monsters.with_loot(seat.traits, who.belongings)


def _form_party(seats: Sequence[Seat]) -> None:
    """Puts the players who chose no side in one team, once there are monsters to face."""
    for seat in seats:
        if not seat.chose_side:
            seat.side = party_seating.SIDE
