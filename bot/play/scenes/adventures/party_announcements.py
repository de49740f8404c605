"""Tells the table when an edited sheet, or a ruling on an earlier fight, changes the party."""

from bot.model.adventures import CameBackHurt, FightReopened, FightRevised, SheetChanged
from bot.model.matches import StoredMatch
from bot.model.scenes import Role, Scene
from bot.play.context import Context
from bot.play.scenes import story_entries
from bot.play.scenes.adventures import party, party_seats, party_wounds
from bot.play.signals import CharacterChanged, MatchEnded, ResultChanged
from bot.storage.scenes import happenings, scenes


def follow_sheet(ctx: Context, signal: CharacterChanged) -> None:
    if not signal.new_sheet:
        return
    for scene in scenes.open_with(ctx.conn, signal.character.guild_id, signal.character.id):
        for role in scene.party:
            # A campaign's member plays with its own copy of the sheet, which has not changed.
            if role.character_id == signal.character.id and not role.member_id:
                announce_sheet(ctx, scene, role, signal.system)


def announce_sheet(ctx: Context, scene: Scene, role: Role, system: str | None = None) -> None:
    """Announces a role's changed sheet, unless it is of another `system` than they play here."""
    for member in party.members(ctx, scene):
        if member.role.number == role.number and system in (None, member.system.key):
            story_entries.announce(ctx, scene, SheetChanged(member.standing, member.fighting))


def announce_return(ctx: Context, scene: Scene, role: Role) -> None:
    """Announces that a returning character is hurt, if they are.

    Their sheet may have been edited while they were out of the scene, with nobody told.
    """
    for member in party.members(ctx, scene):
        shift = member.standing
        if member.role.number == role.number and shift.left != shift.change.most:
            story_entries.announce(ctx, scene, CameBackHurt(shift))


def follow_result(ctx: Context, signal: MatchEnded | ResultChanged) -> None:
    stored_match = signal.stored_match
    # The announcement must come after the fight's own post, which is yet to be owed.
    ctx.later.append(
        lambda: _announce_result(ctx, stored_match, ruled=isinstance(signal, ResultChanged))
    )


def _announce_result(ctx: Context, stored_match: StoredMatch, *, ruled: bool) -> None:
    if not (scene := party_seats.scene_of(ctx, stored_match.terms)):
        return
    if stored_match.under_way:
        if party_wounds.has_changed_since(ctx, scene, stored_match):
            story_entries.announce(
                ctx, scene, FightReopened(stored_match.id), match_id=stored_match.id
            )
    elif ruled or happenings.any_about(ctx.conn, scene.id, FightReopened, match_id=stored_match.id):
        fought = {seat.role for seat in stored_match.seats}
        members = (each for each in party.members(ctx, scene) if each.role.number in fought)
        if shifts := tuple(each.standing for each in members):
            story_entries.announce(
                ctx, scene, FightRevised(stored_match.id, shifts), match_id=stored_match.id
            )
