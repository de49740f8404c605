"""A challenge's or lobby's card, and a match's own thread."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import workers
from bot.delivery import replies
from bot.delivery.carriers.base import Carrier, MatchCarrier
from bot.delivery.sender import Sender
from bot.delivery.threads import open_thread
from bot.model.matches import Bout, MatchKind
from bot.model.posts import Card, OwnThread, Post
from bot.play.arena import stakes
from bot.play.challenges import lineup, threads
from bot.play.context import Context, Material
from bot.play.fights import odds
from bot.storage import matches, posts
from bot.ui.challenges import lobbies, offers
from bot.ui.message import Message
from rules.errors import Refusal
from rules.odds import Odds


@dataclass(frozen=True, kw_only=True)
class CardMaterial(Material):
    objections: Mapping[int, Refusal]
    unrated: Sequence[stakes.Unrated]
    chances: Odds | None = None


class CardCarrier(MatchCarrier[Card, CardMaterial]):
    def material(self, ctx: Context, news: Card, bout: Bout) -> CardMaterial:
        objections, unrated = lineup.objections(ctx, bout), stakes.foreseen(ctx, bout)
        return CardMaterial(bout, ctx.now, objections=objections, unrated=unrated)

    async def send(self, sender: Sender, news: Card, found: CardMaterial) -> int | None:
        if found.bout.kind != MatchKind.LOBBY:
            with suppress(Refusal):  # a system need have no odds
                found = replace(found, chances=await _chances(sender, found.bout))
        return await super().send(sender, news, found)

    async def draw(self, news: Card, found: CardMaterial) -> Message:
        if found.bout.kind == MatchKind.LOBBY:
            # It adds up as many as sixteen sheets.
            return await workers.BRIEF.run(
                lobbies.card, found.bout, news, found.objections, found.unrated
            )
        return offers.card(found.bout, news.called, found.chances, found.objections, found.unrated)

    def edit_of(self, news: Card, bout: Bout) -> int | None:
        return None if news.called or news.anew else bout.card_id

    def without_names(self, found: CardMaterial) -> CardMaterial:
        return replace(super().without_names(found), objections={})

    def mark(self, news: Card, found: CardMaterial, bout: Bout, made: int) -> None:
        bout.card_id = made


class ThreadCarrier(Carrier[OwnThread, Bout]):
    # The match goes on in its channel, or says there that it cannot.
    is_missed = False

    def gather(self, ctx: Context, post: Post[OwnThread]) -> Bout | None:
        return matches.get(ctx.conn, post.match_id or 0)

    async def send(self, sender: Sender, news: OwnThread, found: Bout) -> int:
        await replies.hold(sender.interaction)
        return await open_thread(sender.client, found)

    def confirm(self, ctx: Context, post: Post[OwnThread], found: Bout, made: int) -> list[int]:
        if bout := self.gather(ctx, post):
            threads.move_into_thread(ctx, bout, made)
        return []

    def give_up(self, ctx: Context, post: Post[OwnThread], present: int | None) -> bool:
        posts.settle(ctx.conn, post)
        if bout := self.gather(ctx, post):
            threads.stay_in_channel(ctx, bout)
        return True


async def _chances(sender: Sender, bout: Bout) -> Odds | None:
    oddsmaker, match = sender.engine.oddsmaker, odds.on_card(bout)
    if match is None:
        return None
    if chances := await oddsmaker.quickly(match):
        return chances
    await replies.hold(sender.interaction)
    return await oddsmaker.slowly(match) if oddsmaker.has_room else None
