"""Handlers that post a scene's card, the line that says who is next, and its happenings."""

from dataclasses import dataclass
from datetime import datetime

import discord

from bot.delivery import channel_history
from bot.delivery.failures import FAILURES, UNKNOWN_MEMBER, code_of
from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.letter_delivery import send_dm
from bot.delivery.outbox.sender import Sender
from bot.model.owed_posts import HappeningPost, NextUp, OwedPost, SceneCard
from bot.model.scenes import Happening, Scene, SceneEntry
from bot.play import turn_clock
from bot.play.context import Context
from bot.play.scenes import turns, unavailable_writers
from bot.storage.scenes import happenings, scenes
from bot.ui.scenes import cards

# `NextUpHandler.send` returns this in place of a message's id when the writer has left the server.
_LEFT_SERVER = -1


@dataclass(frozen=True)
class SceneAtTime:
    scene: Scene
    now: datetime


class SceneCardHandler(PostHandler[SceneCard, Scene]):
    def gather(self, ctx: Context, post: OwedPost[SceneCard]) -> Scene | None:
        return scenes.get(ctx.conn, post.payload.scene_id)

    async def send(self, sender: Sender, payload: SceneCard, found: Scene) -> int:
        edit_of = None if payload.anew else found.card_id
        return await sender.put(cards.card(found), edit_of, found.card_id or 0)

    def confirm(
        self, ctx: Context, post: OwedPost[SceneCard], found: Scene, made: int
    ) -> list[int]:
        if not (scene := self.gather(ctx, post)) or scene.card_id == made:
            return []
        before, scene.card_id = scene.card_id, made
        scenes.save(ctx.conn, scene)
        return [before] if before else []


class NextUpHandler(PostHandler[NextUp, SceneAtTime]):
    def gather(self, ctx: Context, post: OwedPost[NextUp]) -> SceneAtTime | None:
        scene, payload = scenes.get(ctx.conn, post.payload.scene_id), post.payload
        if scene is None:
            return None
        wanted = scene.schedule.due_at if payload.reminder else scene.lacks_line
        return SceneAtTime(scene, ctx.now) if wanted or scene.decision != payload.decision else None

    async def send(self, sender: Sender, payload: NextUp, found: SceneAtTime) -> int | None:
        """A reminder that cannot be delivered by direct message goes to the channel."""
        if found.scene.decision != payload.decision:
            # It is too late for this line, but an earlier try may have left it in the channel.
            return await _unrecorded_line(sender, found.scene) if sender.maybe_sent else None
        scene, line = found.scene, cards.next_up(found.scene, payload, found.now)
        user_id = scene.awaited.user_id if scene.awaited else None
        if user_id and await _has_left(sender.client, scene.guild_id, user_id):
            return _LEFT_SERVER
        if payload.reminder == "dm" and await send_dm(
            sender.client, line.ping[0], cards.reminder(scene)
        ):
            return None
        # The line is not sent as an interaction's answer, which would show the command's name.
        return await sender.unasked().put(line, known=scene.prompt.message_id or 0)

    def confirm(
        self, ctx: Context, post: OwedPost[NextUp], found: SceneAtTime, made: int
    ) -> list[int]:
        if not (scene := scenes.get(ctx.conn, post.payload.scene_id)):
            return []
        if made == _LEFT_SERVER:
            assert found.scene.awaited
            unavailable_writers.left_server(ctx, scene, found.scene.awaited.user_id or 0)
        elif scene.decision == post.payload.decision:
            turns.replace_line(ctx, scene, made)
            turn_clock.start(scene, found.now)
            turns.save(ctx, scene)
        else:
            turns.take_down(ctx, scene, made)
        return []

    def give_up(self, ctx: Context, post: OwedPost[NextUp], present: int | None) -> bool:
        """Takes down the previous line, which would otherwise go on calling the wrong person."""
        if not post.payload.reminder and (scene := scenes.get(ctx.conn, post.payload.scene_id)):
            turns.replace_line(ctx, scene, None)
            scenes.save(ctx.conn, scene)
        return super().give_up(ctx, post, present)


async def _has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """Returns True only when Discord says that they have left. Other failures prove nothing.

    Riposte does not have the members intent, so Discord sends it no event when someone leaves.
    """
    try:
        await client.http.get_member(guild_id, user_id)
    except FAILURES as error:
        return code_of(error) == UNKNOWN_MEMBER
    return False


async def _unrecorded_line(sender: Sender, scene: Scene) -> int | None:
    client, since = sender.client, sender.post.created_at
    seen = await channel_history.since(
        client, scene.channel_id, since, after=scene.prompt.message_id or 0
    )
    lines = (
        each.id for each in seen if each.author == client.user and cards.is_next_up(each.content)
    )
    return next(lines, None)


_SceneAndEntry = tuple[Scene, SceneEntry[Happening]]


class HappeningHandler(PostHandler[HappeningPost, _SceneAndEntry]):
    def gather(self, ctx: Context, post: OwedPost[HappeningPost]) -> _SceneAndEntry | None:
        scene = scenes.get(ctx.conn, post.payload.scene_id)
        entry = happenings.get(ctx.conn, post.payload.entry_id)
        return (scene, entry) if scene and entry else None

    async def send(self, sender: Sender, payload: HappeningPost, found: _SceneAndEntry) -> None:
        message = cards.happened(*found)
        await (sender if message.embed else sender.unasked()).put(message)
