"""Sends an approved character back for review when what the staff approved has changed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.activity import Destination
from bot.model.applications import Review, ReviewStatus
from bot.model.characters import Character, Group
from bot.model.review_posts import ReviewPost
from bot.play.characters.public_view import without_secrets
from bot.play.context import Caller, Context
from bot.storage.characters import applications, characters, groups
from rules.reading.pasted_profiles import label_key

# One change posts at most this many characters for review. The rest are only queued.
_MOST_POSTED = 5


def material(character: Character) -> tuple[object, ...]:
    """Returns what an approval covers. A private picture counts, since posts show it."""
    seen = without_secrets(character)
    picture = (character.portrait_id, character.avatar_url)
    # An import may spell a label another way, which changes no answer.
    answers = sorted((label_key(label), said) for label, said in seen.profile.items())
    return seen.name, seen.posts_as, seen.description, picture, answers


def reopen(old: Character, new: Character) -> bool:
    """Puts `new` back in the queue if it differs materially from an approved `old`."""
    # Losing a group's tag shows nothing that the staff have not seen.
    approved = (material(old), material(replace(old, group=None)))
    if old.standing != ReviewStatus.APPROVED or material(new) in approved:
        return False
    new.standing, new.review = ReviewStatus.WAITING, Review()
    return True


def reopen_retagged(ctx: Context, caller: Caller, before: Sequence[Group]) -> list[int]:
    """Reopens the approved members of each of these groups that now shows a new tag.

    Returns the members' ids. A tag changes the name on their posts without their being saved.
    """
    if not before:
        return []
    now = {each.id: each.shown_tag for each in groups.of(ctx.conn, caller.member)}
    retagged = [each.id for each in before if now.get(each.id, "") not in ("", each.shown_tag)]
    return applications.reopen_members(ctx.conn, retagged) if retagged else []


def post_first_for_review(ctx: Context, caller: Caller, character_ids: Sequence[int]) -> None:
    for character in characters.several(ctx.conn, caller.guild_id, character_ids[:_MOST_POSTED]):
        post_for_review(ctx, character)


def post_for_review(ctx: Context, character: Character) -> None:
    """Owes the review channel a new post, if the server has such a channel."""
    if channel_id := ctx.arena(character.guild_id).review_channel_id:
        ctx.owe(_destination(ctx, character, channel_id), ReviewPost(character.id))


def redraw_post(ctx: Context, character: Character) -> None:
    review = character.review
    if review.channel_id and review.channel_id == ctx.arena(character.guild_id).review_channel_id:
        post = ReviewPost(character.id, review.message_id)
        ctx.owe(_destination(ctx, character, review.channel_id), post)


def _destination(ctx: Context, character: Character, channel_id: int) -> Destination:
    arena = ctx.arena(character.guild_id)
    language = arena.language or arena.review_language
    return Destination(guild_id=arena.guild_id, channel_id=channel_id, language=language)
