"""Lets moderators work through the queue, decide on applications and retire characters."""

import zlib
from dataclasses import dataclass, replace

from bot.model.account import Letter
from bot.model.applications import Decision, ReviewStatus
from bot.model.arena import Ruling
from bot.model.characters import Approval, Character
from bot.play import authority, letters
from bot.play.arena.moderation import audit_log
from bot.play.characters import profiles, roster
from bot.play.characters.applications import material_changes
from bot.play.characters.profiles import Profile
from bot.play.characters.public_view import is_hidden
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.characters import applications, characters
from rules.errors import Refusal

_OUTCOMES = {
    Decision.APPROVE: ReviewStatus.APPROVED,
    Decision.ASK_CHANGES: ReviewStatus.CHANGES_ASKED,
    Decision.REFUSE: ReviewStatus.REFUSED,
    Decision.RETIRE: ReviewStatus.RETIRED,
    Decision.BRING_BACK: ReviewStatus.APPROVED,
}


@dataclass(frozen=True)
class Case:
    """Something to decide on: a whole character, or else the one sheet that the profile shows."""

    profile: Profile
    is_whole: bool


def waiting(ctx: Context, caller: Caller) -> list[int]:
    """Returns the ids of the characters whose applications the caller can decide on."""
    return applications.waiting(ctx.conn, caller.guild_id, 0 if caller.manages else caller.user_id)


def place_of(character_id: int) -> int:
    """Returns an application's place in the queue. A sheet's place is its own id."""
    return -character_id


def next_in_queue(ctx: Context, caller: Caller, after: int) -> tuple[Case | None, int]:
    """Returns what follows that place, and the queue's length. Applications come before sheets."""
    authority.require_moderator(ctx, caller)
    arena, queue = ctx.arena(caller.guild_id), [place_of(each) for each in waiting(ctx, caller)]
    if arena.approval or not arena.takes_applications:
        queue += characters.awaiting_approval(ctx.conn, caller.guild_id, but_for=caller.user_id)
    later = (each for each in queue if (each > 0, abs(each)) > (after > 0, abs(after)))
    if (chosen := next(later, next(iter(queue), None))) is None:
        return None, 0
    if chosen < 0:
        return Case(show(ctx, caller, -chosen), is_whole=True), len(queue)
    found = characters.with_sheet(ctx.conn, caller.guild_id, chosen)
    assert found
    return Case(profiles.profile(ctx, *found), is_whole=False), len(queue)


def find(
    ctx: Context, caller: Caller, name: str | None, user_id: int | None, system: str | None
) -> Case:
    """Finds a character or their sheet by name or by owner, whatever was decided before."""
    authority.require_moderator(ctx, caller)
    if user_id or name is None:
        found = [roster.find(ctx, caller, name, user_id)]
    else:
        found = characters.named(ctx.conn, caller.guild_id, name.replace("\0", ""))
        found = roster.load(ctx, caller, [each.id for each in found])
        if len(found := found or roster.anyones(ctx, caller, name)) != 1:
            raise Refusal("whose-character" if found else "nobodys-character", typed=name)
    character = found[0]
    pending = next((e.system for e in character.sheets if e.approval == Approval.PENDING), None)
    if system is None and _is_judged_whole(ctx, character, sheet_waits=pending is not None):
        return Case(show(ctx, caller, character.id), is_whole=True)
    sheet = roster.sheet_of(character, system or pending)
    return Case(profiles.profile(ctx, character, sheet), is_whole=False)


def _is_judged_whole(ctx: Context, character: Character, *, sheet_waits: bool) -> bool:
    arena = ctx.arena(character.guild_id)
    if not character.sheets or character.standing == ReviewStatus.RETIRED:
        return True
    only_sheet_waits = (
        arena.approval and sheet_waits and character.standing == ReviewStatus.APPROVED
    )
    return arena.takes_applications and not only_sheet_waits


def show(ctx: Context, caller: Caller, character_id: int) -> Profile:
    return profiles.profile(ctx, _reviewable(ctx, caller, character_id))


def _reviewable(ctx: Context, caller: Caller, character_id: int) -> Character:
    authority.require_moderator(ctx, caller)
    character = characters.get(ctx.conn, caller.guild_id, character_id)
    if character is None or is_hidden(character):
        raise Refusal("application-gone")
    return character


def fingerprint(character: Character) -> int:
    """Returns a checksum for the buttons to carry, so that nothing is decided unseen or twice."""
    sheets = [(sorted(e.stats.items()), e.traits, e.pools) for e in character.sheets]
    shown = (material_changes.material(character), sheets, str(character.standing))
    return zlib.crc32(repr(shown).encode())


def decide(
    ctx: Context, caller: Caller, character_id: int, seen: int, decision: Decision, reason: str
) -> Ruling:
    character = _reviewable(ctx, caller, character_id)
    if seen != fingerprint(character):
        raise Refusal("application-changed")
    is_own = character.user_id == caller.user_id
    # A server's only manager would otherwise have nobody to let their own characters in.
    if is_own and not caller.manages:
        raise Refusal("own-application")
    name = character.public_name
    ruling = audit_log.note(ctx, caller, decision, reason, subject=name, user_id=character.user_id)
    character.standing = _OUTCOMES[decision]
    character.review = replace(character.review, reason=ruling.reason)
    if decision is Decision.APPROVE and ctx.arena(caller.guild_id).approval and not is_own:
        for sheet in character.sheets:
            if sheet.approval == Approval.PENDING:
                sheet.approval = Approval.APPROVED
    characters.save(ctx.conn, character)
    ctx.signal(CharacterChanged(character))
    material_changes.redraw_post(ctx, character)
    letter = Letter(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        user_id=character.user_id,
        kind=decision,
        name=name,
        text=ruling.reason,
    )
    letters.send(ctx, letter, ctx.public_language(caller))
    return ruling
