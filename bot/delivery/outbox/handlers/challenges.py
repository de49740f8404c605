"""Handlers that post a challenge's or lobby's card, and open a match's own thread."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot import workers
from bot.delivery import replies, rivalry_audience
from bot.delivery.outbox.handlers.base import MatchHandler, PostHandler
from bot.delivery.outbox.sender import Sender
from bot.delivery.threads import open_thread
from bot.model.belts import Belt
from bot.model.matches import MatchKind, StoredMatch
from bot.model.owed_posts import CardPost, OwedPost, OwnThread
from bot.model.rivalries import HeadToHead
from bot.play.arena.belts import title_matches
from bot.play.arena.ladder import rivalries, unrated_reasons
from bot.play.challenges import lineup, threads
from bot.play.context import Context, PostData
from bot.play.fights import odds
from bot.storage import owed_posts
from bot.storage.fights import matches
from bot.ui.challenges import challenge_card, lobbies
from bot.ui.message import Message
from rules.errors import Refusal
from rules.odds import Odds


@dataclass(frozen=True, kw_only=True)
class CardData(PostData):
    objections: Mapping[int, Refusal]
    unrated: Sequence[unrated_reasons.Unrated]
    record: HeadToHead
    belts: Sequence[Belt]
    chances: Odds | None = None


class CardHandler(MatchHandler[CardPost, CardData]):
    def post_data(self, ctx: Context, payload: CardPost, stored_match: StoredMatch) -> CardData:
        objections, unrated = (
            lineup.objections(ctx, stored_match),
            unrated_reasons.foreseen(ctx, stored_match),
        )
        record = rivalries.on_card(ctx, stored_match)
        return CardData(
            stored_match,
            ctx.now,
            objections=objections,
            unrated=unrated,
            record=record,
            belts=title_matches.on_card(ctx, stored_match),
        )

    async def send(self, sender: Sender, payload: CardPost, found: CardData) -> int | None:
        if found.stored_match.kind != MatchKind.LOBBY:
            with suppress(Refusal):  # A system may have no odds.
                found = replace(found, chances=await _chances(sender, found.stored_match))
        here = sender.post.channel_id
        found = replace(
            found, record=await rivalry_audience.shown_in(sender.client, found.record, here)
        )
        if payload.role_id and not _may_ping(sender.client, found.stored_match, payload.role_id):
            payload = replace(payload, role_id=None)
        return await super().send(sender, payload, found)

    async def draw(self, payload: CardPost, found: CardData) -> Message:
        if found.stored_match.kind == MatchKind.LOBBY:
            # A lobby's card adds up as many as sixteen sheets, so a worker draws it.
            return await workers.BRIEF.run(
                lobbies.card, found.stored_match, payload, found.objections, found.unrated
            )
        card = challenge_card.card(
            found.stored_match,
            payload.called,
            found.chances,
            found.objections,
            found.unrated,
            found.record,
            found.belts,
        )
        return challenge_card.with_role_pinged(card, payload.role_id) if payload.role_id else card

    def edit_of(self, payload: CardPost, stored_match: StoredMatch) -> int | None:
        return None if payload.called or payload.anew else stored_match.card.message_id

    def without_names(self, found: CardData) -> CardData:
        return replace(
            super().without_names(found),
            objections={},
            belts=[replace(e, name=str(e.id)) for e in found.belts],
        )

    def mark(
        self, payload: CardPost, found: CardData, stored_match: StoredMatch, made: int
    ) -> None:
        stored_match.card.message_id = made


class ThreadHandler(PostHandler[OwnThread, StoredMatch]):
    # Nobody is told of a refusal, since the match goes on in its channel or says there that it
    # cannot.
    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[OwnThread]) -> StoredMatch | None:
        return matches.get(ctx.conn, post.match_id or 0)

    async def send(self, sender: Sender, payload: OwnThread, found: StoredMatch) -> int:
        replies.defer(sender.interaction)
        return await open_thread(sender.client, found)

    def confirm(
        self, ctx: Context, post: OwedPost[OwnThread], found: StoredMatch, made: int
    ) -> list[int]:
        if stored_match := self.gather(ctx, post):
            threads.move_into_thread(ctx, stored_match, made)
        return []

    def give_up(self, ctx: Context, post: OwedPost[OwnThread], present: int | None) -> bool:
        owed_posts.settle(ctx.conn, post)
        if stored_match := self.gather(ctx, post):
            threads.stay_in_channel(ctx, stored_match)
        return True


def _may_ping(client: discord.Client, stored_match: StoredMatch, role_id: int) -> bool:
    """Rules out a deleted role, and a private thread, to which a ping would add its members."""
    guild = client.get_guild(stored_match.guild_id)
    if not (guild and guild.get_role(role_id) and stored_match.is_open):
        return False
    thread = guild.get_thread(stored_match.channel_id)
    return stored_match.parent_id is None or bool(thread and not thread.is_private())


async def _chances(sender: Sender, stored_match: StoredMatch) -> Odds | None:
    odds_calculator, match = sender.engine.odds_calculator, odds.on_card(stored_match)
    if match is None:
        return None
    if chances := await odds_calculator.quickly(match):
        return chances
    replies.defer(sender.interaction)
    return await odds_calculator.slowly(match) if odds_calculator.has_room else None
