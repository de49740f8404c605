"""Holds posts to a server's rules on which characters may post, and by which means."""

from bot.model.applications import ReviewStatus
from bot.model.characters import Character
from bot.play import authority
from bot.play.context import Caller, Context
from bot.play.prose.speakers import Speaker
from bot.storage.characters import applications
from rules.errors import Refusal

_REFUSALS: dict[str, str] = {
    ReviewStatus.UNREVIEWED: "character-unapproved",
    ReviewStatus.WAITING: "character-waiting",
    ReviewStatus.CHANGES_ASKED: "character-needs-changes",
    ReviewStatus.REFUSED: "character-refused",
}


def obstacle(ctx: Context, character: Character) -> Refusal | None:
    """Returns what keeps a stored character from posting, if anything does."""
    if character.standing == ReviewStatus.RETIRED:
        return Refusal("character-retired", name=character.name)
    if character.standing in _REFUSALS and ctx.arena(character.guild_id).approved_only:
        return Refusal(_REFUSALS[character.standing], name=character.name)
    return None


def require_able_to_post(ctx: Context, character: Character) -> None:
    if refusal := obstacle(ctx, character):
        raise refusal


def require_approved(ctx: Context, caller: Caller, speaker: Speaker) -> None:
    """Refuses a speaker whom the staff have not let in. A player's stock fighter always posts.

    Anyone can open a scene or fill a bestiary, so a narrator, a passing voice or a monster needs a
    game master whom the staff know.
    """
    character = speaker.character
    if character is None and not (speaker.seat and speaker.seat.npc):
        return
    if character and character.id:
        require_able_to_post(ctx, character)
    elif ctx.arena(caller.guild_id).approved_only and not (
        authority.is_moderator(ctx, caller)
        or applications.count_owned(ctx.conn, *caller.member, ReviewStatus.APPROVED)
    ):
        raise Refusal("voice-unapproved")


def require_forms_allowed(ctx: Context, caller: Caller) -> None:
    """Refuses prose from a command or a form, which AutoMod never sees, if the server says so.

    The rule rests while the bot cannot read typed messages, since nobody could post at all.
    """
    if ctx.tag_cache.reads_messages and ctx.arena(caller.guild_id).typed_only:
        raise Refusal("typed-only")
