"""Posts in character for `/say` and **Reply in character**."""

from dataclasses import dataclass

from bot.model.characters import Character
from bot.model.matches import Seat, StoredMatch
from bot.model.owed_posts import InCharacter
from bot.model.prose import Picture, PostOptions, Quote
from bot.play import limits, refused_forms
from bot.play.characters import acting_character
from bot.play.context import Caller, Context
from bot.play.prose import (
    move_drafts,
    narrator_voice,
    posting_rules,
    publishing,
    queued_posts,
    speakers,
    writer_calls,
)
from bot.play.prose.publishing import Reply
from bot.play.prose.typed import autoproxy_settings
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class SayRequest:
    text: str
    character: str | None = None
    # A game master speaks as someone of this name, who is no character.
    npc: str | None = None
    picture: Picture | None = None
    # The post replies to the message with this id.
    reply_to: int | None = None


def say(ctx: Context, caller: Caller, said: SayRequest) -> move_drafts.DraftSoFar | None:
    """Posts in character. On the speaker's turn the post joins the draft, which is returned."""
    stored_match, who = speaking_as(ctx, caller, said.character, said.npc)
    speaker = speakers.of(ctx, caller, who, stored_match)
    publishing.require_may_post(ctx, caller, speaker)
    posting_rules.require_forms_allowed(ctx, caller)
    publishing.respect_slow_mode(ctx, caller)
    queued_posts.require_room(ctx, caller)
    text = limits.clean_post(said.text) if said.text.strip() or not said.picture else ""
    reply = _recall(ctx, caller, said.reply_to) if said.reply_to else None
    written = publishing.compose(ctx, caller, speaker, text, reply)
    written.manner = PostOptions(attachments=said.picture is not None)
    writer_calls.ping_quoted_writer(ctx, written)
    publishing.store(ctx, written)
    if said.picture:
        prose.add_picture(ctx.conn, written.id, said.picture)
    payload = InCharacter(written.id, writer_id=caller.user_id)
    ctx.owe(stored_match or ctx.destination(caller), payload, channel_id=caller.channel_id)
    autoproxy_settings.stick(ctx, caller, speaker.character)
    publishing.keep_active(ctx, stored_match)
    return move_drafts.count_towards_turn(ctx, caller, speaker, written)


def begin(ctx: Context, caller: Caller, character: str | None, reply: Reply | None = None) -> str:
    """Returns the name to start the form with. It refuses now what would be refused afterwards."""
    stored_match, who = speaking_as(ctx, caller, character)
    publishing.require_may_post(ctx, caller, speakers.of(ctx, caller, who, stored_match))
    posting_rules.require_forms_allowed(ctx, caller)
    if reply:
        # Discord gives the message's text to the menu command but not to its form, so it is stored.
        held = {"name": reply.quote.name, "text": reply.quote.text, "by": str(reply.author_id or 0)}
        refused_forms.keep(ctx, caller, _key(reply.quote.message_id), held)
        # From now on, an edit or a deletion in this channel may concern the stored words.
        ctx.tag_cache.channels.add(caller.channel_id)
    return who.name


def begin_as_npc(ctx: Context, caller: Caller, character: str | None, npc: str | None) -> None:
    """Refuses now what would be refused after the form, in which the NPC may yet be named."""
    narrator_voice.require_game_master(ctx, caller)
    if npc is not None:
        speaking_as(ctx, caller, character, npc)
    here = matches.live_in(ctx.conn, caller.channel_id)
    publishing.require_may_post(ctx, caller, speakers.Speaker(None, None, here))
    posting_rules.require_forms_allowed(ctx, caller)


def speaking_as(
    ctx: Context, caller: Caller, name: str | None, npc: str | None = None
) -> tuple[StoredMatch | None, Seat | Character]:
    """Returns the channel's match, if the caller has a part in it, and whom they speak as.

    With no name, a fighter here comes first, then the choice of `/speak`, then the active
    character.
    """
    if npc is not None:
        if name is not None:
            raise Refusal("npc-and-character")
        return None, narrator_voice.npc(ctx, caller, npc)
    if narrator := narrator_voice.meant(ctx, caller, name):
        return None, narrator
    stored_match, who = acting_character.acting_as(ctx, caller, name)
    chosen = autoproxy_settings.untagged(ctx.tag_cache, caller.member, caller.places)
    if chosen and name is None and not isinstance(who, Seat):
        who = characters.get(ctx.conn, caller.guild_id, chosen) or who
    return stored_match, who


def _recall(ctx: Context, caller: Caller, message_id: int) -> Reply:
    held = refused_forms.recall(ctx, caller, _key(message_id)) or {}
    refused_forms.forget(ctx, caller, _key(message_id))
    quote = Quote(message_id=message_id, name=held.get("name", ""), text=held.get("text", ""))
    return Reply(quote, int(held.get("by", 0)) or None)


def _key(message_id: int) -> str:
    return f"quote:{message_id}"
