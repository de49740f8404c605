"""Lets moderators approve or reject sheets, and applies the verdicts to cards and sign-ups."""

import zlib

from bot.model.account import Letter
from bot.model.arena import Contestant, Ruling, Tournament
from bot.model.characters import Approval, Character, SavedSheet
from bot.model.matches import Seat
from bot.play import authority, letters
from bot.play.arena.moderation import audit_log
from bot.play.arena.tournaments import rounds
from bot.play.challenges import lineup
from bot.play.challenges.seating import Seating
from bot.play.characters.public_view import without_secrets
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.arena import tournaments
from bot.storage.characters import characters as stored
from rules.errors import Refusal
from rules.registry import stock_fighter, system_of


def fingerprint(character: Character, sheet: SavedSheet) -> int:
    """Returns a checksum for the button to carry, so that a later change is not approved unseen."""
    seen = without_secrets(character)
    shown = (seen.name, seen.description, seen.portrait_id, sheet.traits, sheet.pools)
    return zlib.crc32(repr(shown).encode(), _numbers_fingerprint(sheet))


def _numbers_fingerprint(sheet: SavedSheet) -> int:
    """Returns a checksum of the stats alone, which is all that earlier versions' buttons carry."""
    return zlib.crc32(repr(sorted(sheet.stats.items())).encode())


def _was_seen(character: Character, sheet: SavedSheet, seen: int) -> bool:
    only_numbers = not (sheet.traits or sheet.pools)
    return seen == fingerprint(character, sheet) or (
        only_numbers and seen == _numbers_fingerprint(sheet)
    )


def judge(
    ctx: Context, caller: Caller, sheet_id: int, seen: int, approve: bool, reason: str | None
) -> Ruling:
    authority.require_moderator(ctx, caller)
    found = stored.with_sheet(ctx.conn, caller.guild_id, sheet_id)
    if found is None or not _was_seen(*found, seen):
        raise Refusal("sheet-changed")
    character, sheet = found
    if character.user_id == caller.user_id:
        raise Refusal("own-character")
    what = Approval.APPROVED if approve else Approval.REJECTED
    ruling = audit_log.note(
        ctx, caller, what, reason, subject=character.public_name, user_id=character.user_id
    )
    sheet.approval, sheet.remark = what, ruling.reason
    stored.save(ctx.conn, character)
    ctx.signal(CharacterChanged(character))
    if not approve and ctx.arena(caller.guild_id).approval:
        _strike_from_sign_ups(ctx, character, sheet)
    verdict = Letter(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        user_id=character.user_id,
        kind=what,
        name=character.public_name,
        text=ruling.reason,
    )
    letters.send(ctx, verdict, ctx.public_language(caller))
    return ruling


def begin_asking(ctx: Context, caller: Caller) -> None:
    """Applies a server's new demand for approval to its waiting cards and open sign-ups."""
    lineup.hold_to_approval(ctx, caller.guild_id)
    for tournament in tournaments.unfinished(ctx.conn, caller.guild_id):
        if tournament.status != "open":
            continue
        kept = [each for each in tournament.entrants if _may_stay(ctx, caller, tournament, each)]
        if kept != tournament.entrants:
            tournament.entrants = kept
            rounds.save_with_card(ctx, tournament)
            rounds.save_and_tell(ctx, tournament, "unapproved")


def _may_stay(ctx: Context, caller: Caller, tournament: Tournament, entrant: Contestant) -> bool:
    """Tells whether entering again now would be allowed, and would enter the very same sheet."""
    character = stored.get(ctx.conn, caller.guild_id, entrant.character_id or 0)
    if character is None:
        # This is a stock fighter, a name on Standard Dice, or a character who has been deleted.
        stock = stock_fighter(entrant.name)
        return not entrant.stats or bool(stock and stock.stats == entrant.stats)
    seat = Seat(number=0, side=0, name=entrant.name, natural=entrant.natural)
    try:
        Seating(ctx, caller, tournament.mode, tournament.house, True).place(seat, character)
    except Refusal:
        return False
    return (seat.stats, seat.traits, seat.pools) == (entrant.stats, entrant.traits, entrant.pools)


def _strike_from_sign_ups(ctx: Context, character: Character, sheet: SavedSheet) -> None:
    for tournament in tournaments.entered_by(ctx.conn, character.user_id):
        entered = [each.character_id for each in tournament.entrants]
        used = character.sheet_for(system_of(tournament.mode).key) or character.main_sheet
        if tournament.status == "open" and character.id in entered and used is sheet:
            rounds.withdraw(ctx, tournament, entered.index(character.id), None, None)
