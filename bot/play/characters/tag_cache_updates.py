"""Keeps the in-memory `TagCache` in step with the database."""

from collections import defaultdict

from bot.model.prose import Autoproxy
from bot.play.context import Caller, Context
from bot.storage.account import people
from bot.storage.characters import tags_and_autoproxy
from bot.storage.characters.tags_and_autoproxy import Member


def load(ctx: Context) -> None:
    for member, tags in tags_and_autoproxy.tags(ctx.conn, ctx.shards).items():
        ctx.tag_cache.set_tags(member, tags)
    autoproxies: defaultdict[Member, list[Autoproxy]] = defaultdict(list)
    for autoproxy in tags_and_autoproxy.autoproxies_of(ctx.conn, ctx.shards):
        autoproxies[autoproxy.guild_id, autoproxy.user_id].append(autoproxy)
    for member, own in autoproxies.items():
        ctx.tag_cache.set_autoproxies(member, own)


def changed(ctx: Context, caller: Caller) -> None:
    """Refreshes the caller's cached tags and `/speak` settings, and stores their language.

    Call it once, after saving, when those have changed or a character has been deleted.
    """
    reread(ctx, caller.member)
    person = people.get(ctx.conn, caller.user_id)
    if person.language != caller.language:
        person.language = caller.language
        people.save(ctx.conn, person)


def reread(ctx: Context, member: Member) -> None:
    tags = tags_and_autoproxy.tags(ctx.conn, member).get(member, {})
    ctx.once_committed.append(lambda: ctx.tag_cache.set_tags(member, tags))
    reread_autoproxies(ctx, member)


def reread_autoproxies(ctx: Context, member: Member) -> None:
    autoproxies = tags_and_autoproxy.autoproxies_of(ctx.conn, member)
    ctx.once_committed.append(lambda: ctx.tag_cache.set_autoproxies(member, autoproxies))
