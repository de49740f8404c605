"""A moderator lets a scene's XP reach the server's levels and points."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.adventures import XpGranted, XpTally
from bot.model.arena import Award
from bot.model.characters import Character, SavedSheet
from bot.model.scenes import Role, Scene, SceneEntry
from bot.play import authority
from bot.play.arena.moderation import moderator_lists
from bot.play.characters.public_view import without_secrets
from bot.play.context import Caller, Context
from bot.play.scenes import role_lookup, scene_lookup, story_entries
from bot.play.scenes.adventures import xp_awards
from bot.storage.arena import ledger
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.scenes import happenings
from rules.errors import Refusal


@dataclass(frozen=True)
class Claim:
    """One character's XP that is yet to be granted."""

    role: Role
    entry: SceneEntry[XpTally]
    character: Character
    # The XP would go to this sheet, or has to wait for the reason that this refusal gives.
    goes_to: SavedSheet | Refusal


@dataclass(frozen=True)
class Claims:
    scene: Scene
    each: Sequence[Claim]
    # The checksum changes with the XP earned, so that nobody grants more than they were shown.
    fingerprint: int


def review(ctx: Context, caller: Caller, scene_id: int | None, system: str | None = None) -> Claims:
    """Lists the XP that a scene has yet to have granted, even if the scene has ended."""
    scene = scene_lookup.any_state(ctx, caller, scene_id)
    if scene.campaign_id:
        raise Refusal("campaign-xp-stays")
    authority.require_moderator(ctx, caller)
    tallies, system = xp_awards.tallies(ctx, scene), system or _fought_in(ctx, scene)
    claims = []
    for number, entry in tallies.items():
        role = scene.seats[number]
        if entry.happening.due and (character := _character(ctx, scene, role)):
            goes_to = _destination(ctx, caller, character, entry.happening, system)
            claims.append(Claim(role, entry, character, goes_to))
    earned = [(number, entry.happening.earned) for number, entry in tallies.items()]
    return Claims(scene, claims, zlib.crc32(repr(earned).encode()))


def grant(
    ctx: Context,
    caller: Caller,
    system: str | None,
    scene_id: int | None = None,
    fingerprint: int | None = None,
) -> Claims:
    claims = review(ctx, caller, scene_id, system)
    if fingerprint not in (None, claims.fingerprint):
        raise Refusal("scene-xp-changed")
    awards = tuple(
        _settle(ctx, caller, claims.scene, claim, claim.goes_to)
        for claim in claims.each
        if isinstance(claim.goes_to, SavedSheet)
    )
    if awards:
        story_entries.announce(ctx, claims.scene, XpGranted(awards))
    return claims


def award_and_grant(
    ctx: Context,
    caller: Caller,
    amount: int,
    who: role_lookup.Who,
    reason: str | None,
    system: str | None,
) -> Claims:
    xp_awards.award(ctx, caller, amount, who, reason)
    return grant(ctx, caller, system)


def _character(ctx: Context, scene: Scene, role: Role) -> Character | None:
    found = characters.get(ctx.conn, scene.guild_id, role.character_id or 0)
    return without_secrets(found) if found else None


def _fought_in(ctx: Context, scene: Scene) -> str | None:
    """Returns the system of the scene's last fight."""
    stored_match = matches.get(ctx.conn, happenings.last_fight(ctx.conn, scene.id) or 0)
    return stored_match.system.key if stored_match else None


def _destination(
    ctx: Context, caller: Caller, character: Character, tally: XpTally, system: str | None
) -> SavedSheet | Refusal:
    """Returns the sheet that the XP goes to, or the refusal that says why it cannot.

    One scene's XP stays on one sheet, so that a correction finds it.
    """
    used = next((each for each in character.sheets if each.id == tally.sheet_id), None)
    try:
        moderator_lists.require_impartial(ctx, caller, character.user_id)
        return used or moderator_lists.sheet_to_correct(
            character, system if character.sheets[1:] else None
        )
    except Refusal as refusal:
        return refusal


def _settle(ctx: Context, caller: Caller, scene: Scene, claim: Claim, sheet: SavedSheet) -> Award:
    tally = claim.entry.happening
    # A correction takes no more than the sheet has, and nothing from one that never got any.
    most_taken = ledger.xp(ctx.conn, sheet.id) if sheet.id == tally.sheet_id else 0
    amount = max(tally.due, -most_taken)
    _ruling, award = moderator_lists.add_xp(
        ctx, caller, claim.character, sheet, amount, scene.title
    )
    settled = replace(tally, granted=tally.earned, sheet_id=sheet.id)
    happenings.save(ctx.conn, replace(claim.entry, happening=settled))
    return replace(award, seat=tally.role)
