"""Works out whom someone speaks or rolls for."""

from bot.model.characters import Character, Secret
from bot.model.matches import Seat, StoredMatch
from bot.play.characters import roster
from bot.play.characters.in_campaigns import substitution
from bot.play.context import Caller, Context
from bot.storage.characters.characters import Listed
from bot.storage.fights import matches
from rules import names
from rules.sheet import Sheet


def acting_as(
    ctx: Context, caller: Caller, name: str | None
) -> tuple[StoredMatch | None, Seat | Character]:
    """Returns whom the caller speaks or rolls for: a fighter of theirs here, or a character.

    It also returns this channel's match, if the caller has a part in it. In a chapter, a member
    of the campaign comes with its sheets.
    """
    found, who = _whoever(ctx, caller, name)
    return found, who if isinstance(who, Seat) else _as_played(ctx, caller, who)


def _as_played(ctx: Context, caller: Caller, character: Character) -> Character:
    return substitution.in_channel(ctx, caller.channel_id, [character])[0]


def _whoever(
    ctx: Context, caller: Caller, name: str | None
) -> tuple[StoredMatch | None, Seat | Character]:
    found = matches.live_in(ctx.conn, caller.channel_id)
    own = found.seats_of(caller.user_id) if found else []
    if not (found and (own or found.is_hosted_by(caller.user_id))):
        return None, roster.find(ctx, caller, name)
    who: Seat | Character | None
    if name is None:
        who = found.awaited if found.awaited in own else found.player(caller.user_id)
    else:
        who = _named(ctx, caller, own, name)
    return found, who or roster.find(ctx, caller, name)


def _named(ctx: Context, caller: Caller, seats: list[Seat], name: str) -> Seat | Character | None:
    theirs: list[Seat | Listed] = [*seats, *roster.listed(ctx, caller)]
    found = names.find_part(name, theirs, lambda each: each.name)
    if not isinstance(found, Listed):
        return found
    character = roster.own(ctx, caller, found.id)
    if Secret.NAME not in character.secrets:
        return character
    # A character whose name is private is seated under their name for posts.
    return next((seat for seat in seats if seat.character_id == character.id), character)


def sheets_here(ctx: Context, caller: Caller, name: str | None = None) -> list[Sheet]:
    """Returns the sheet that the caller fights with here, or else all of a character's sheets."""
    stored_match, who = acting_as(ctx, caller, name)
    if isinstance(who, Seat):
        assert stored_match
        if stored_match.uses_sheet(who):
            return [who.sheet(stored_match.system.key)]
        played = who.character_id
        who = roster.own(ctx, caller, played) if played else roster.find(ctx, caller, name)
        who = _as_played(ctx, caller, who)
    return roster.public_sheets(who)
