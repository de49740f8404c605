"""Adds or removes one of a character's tags."""

from bot.model.characters import Character, Tag
from bot.play import limits
from bot.play.characters import roster, tag_cache_updates, tags
from bot.play.context import Caller, Context
from bot.storage.characters import tags_and_autoproxy
from rules import names
from rules.errors import Refusal

# An autocomplete choice can carry this many characters of a tag.
_LONGEST_CHOICE = 100


def add(ctx: Context, caller: Caller, whose: str, pattern: str) -> tuple[Character, Tag]:
    character = roster.find(ctx, caller, whose)
    return character, give(ctx, caller, character, pattern)


def give(ctx: Context, caller: Caller, character: Character, pattern: str) -> Tag:
    tags.check(tag := tags.read(pattern))
    if tag not in character.tags:
        _check_free(ctx, caller, character, tag)
        if len(character.tags) >= limits.TAGS:
            raise Refusal("too-many-tags", limit=limits.TAGS)
        _save(ctx, caller, character, (*character.tags, tag))
    return tag


def remove(ctx: Context, caller: Caller, whose: str, pattern: str | None) -> tuple[Character, Tag]:
    character = roster.find(ctx, caller, whose)
    gone = _meant(character, pattern)
    _save(ctx, caller, character, tuple(each for each in character.tags if each != gone))
    return character, gone


def held(ctx: Context, caller: Caller, whose: str | None) -> list[tuple[Tag, str]]:
    """Returns each of a character's tags, with a pattern that `remove` knows it by."""
    return [(each, _choice(each)) for each in roster.find(ctx, caller, whose).tags]


def _choice(tag: Tag) -> str:
    return tags.written(tag)[:_LONGEST_CHOICE].strip()


def _meant(character: Character, pattern: str | None) -> Tag:
    if not (own := character.tags):
        raise Refusal("no-tags", name=character.name)
    patterns = [tags.written(each) for each in own]
    if pattern is None:
        if len(own) > 1:
            raise Refusal("tag-which", names=patterns)
        return own[0]
    if suggested := next((each for each in own if _choice(each) == pattern), None):
        return suggested
    typed = tags.read(pattern)
    found = names.find(tags.written(typed), own, tags.written) or names.find(
        tags.written(tags.bare(typed)), own, lambda each: tags.written(tags.bare(each))
    )
    if found:
        return found
    raise Refusal("tag-not-held", name=character.name, typed=pattern, names=patterns)


def _check_free(ctx: Context, caller: Caller, character: Character, tag: Tag) -> None:
    theirs = tags_and_autoproxy.tags(ctx.conn, caller.member).get(caller.member, {})
    for holder, held_tags in theirs.items():
        if holder != character.id and tags.bare(tag) in map(tags.bare, held_tags):
            name = roster.own(ctx, caller, holder).name
            raise Refusal("tag-taken", typed=tags.written(tag), name=name)
    if (count := sum(map(len, theirs.values())) + 1) > limits.ALL_TAGS:
        raise Refusal("too-many-tags-in-all", count=count, limit=limits.ALL_TAGS)


def _save(ctx: Context, caller: Caller, character: Character, new: tuple[Tag, ...]) -> None:
    character.tags = new
    roster.save(ctx, character)
    tag_cache_updates.changed(ctx, caller)
