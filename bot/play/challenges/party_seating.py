"""Makes seats for a scene's party. The scene itself adds the wounds that they carry in."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.matches import MatchTerms, Seat, StoredMatch
from bot.model.scenes import Role
from bot.play.challenges.seating import Seating
from bot.play.characters.in_campaigns import substitution
from bot.play.context import Context
from bot.storage.scenes import scenes
from rules import names
from rules.errors import Refusal
from rules.house import HouseRules

SIDE = 0


def named(ctx: Context, terms: MatchTerms, typed: str) -> Role | None:
    """Finds a member of the party by their whole name, since a part of one could mean a monster."""
    scene = scenes.get(ctx.conn, terms.scene_id) if terms.scene_id else None
    party = scene.party if scene else []
    called = zip(party, names.numbered([each.name for each in party]), strict=True)
    found = names.find(typed, called, lambda pair: pair[1])
    return found[0] if found else None


def side(seats: Sequence[Seat]) -> int:
    return next((each.side for each in seats if each.role is not None), SIDE)


def empty_seat(stored_match: StoredMatch, role: Role) -> Seat:
    """Returns a seat for the role, with no sheet in it yet.

    A game master's own role becomes a non-player fighter, since a host who plays is no longer a
    game master.
    """
    return Seat(
        number=len(stored_match.seats),
        side=side(stored_match.seats),
        chose_side=True,
        name=role.name,
        user_id=role.user_id,
        player=role.player,
        npc=stored_match.is_hosted_by(role.user_id),
        ready=True,
        role=role.number,
    )


def seat_of(ctx: Context, stored_match: StoredMatch, role: Role, house: HouseRules) -> Seat:
    seat = empty_seat(stored_match, role)
    character = substitution.of_roles(ctx, stored_match.guild_id, [role]).get(role.number)
    if not character or (
        stored_match.uses_sheet(seat) and not character.sheet_for(stored_match.system.key)
    ):
        raise Refusal("no-sheet-for-fight", name=role.name, mode=stored_match.mode)
    replace(Seating.for_seat(ctx, stored_match, seat), house=house).place(seat, character)
    return seat
