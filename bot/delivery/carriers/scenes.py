"""A scene's card, the line that says who is next, and what happens in it."""

from dataclasses import dataclass
from datetime import datetime

from bot.delivery import history, members
from bot.delivery.carriers.base import Carrier
from bot.delivery.letterbox import whisper
from bot.delivery.sender import Sender
from bot.model.posts import Happened, NextUp, Post, SceneCard
from bot.model.scenes import Happening, Scene, SceneEntry
from bot.play import turn_clock
from bot.play.context import Context
from bot.play.scenes import turns, unavailable
from bot.storage import happenings, scenes
from bot.ui.scenes import cards

# `NextUpCarrier.send` returns this in place of a message's id when the writer has left the server.
_LEFT_SERVER = -1


@dataclass(frozen=True)
class AsOf:
    scene: Scene
    now: datetime


class SceneCardCarrier(Carrier[SceneCard, Scene]):
    def gather(self, ctx: Context, post: Post[SceneCard]) -> Scene | None:
        return scenes.get(ctx.conn, post.news.scene_id)

    async def send(self, sender: Sender, news: SceneCard, found: Scene) -> int:
        edit_of = None if news.anew else found.card_id
        return await sender.put(cards.card(found), edit_of, found.card_id or 0)

    def confirm(self, ctx: Context, post: Post[SceneCard], found: Scene, made: int) -> list[int]:
        if not (scene := self.gather(ctx, post)) or scene.card_id == made:
            return []
        before, scene.card_id = scene.card_id, made
        scenes.save(ctx.conn, scene)
        return [before] if before else []


class NextUpCarrier(Carrier[NextUp, AsOf]):
    def gather(self, ctx: Context, post: Post[NextUp]) -> AsOf | None:
        scene, news = scenes.get(ctx.conn, post.news.scene_id), post.news
        if scene is None:
            return None
        wanted = scene.due_at if news.reminder else scene.lacks_line
        return AsOf(scene, ctx.now) if wanted or scene.decision != news.decision else None

    async def send(self, sender: Sender, news: NextUp, found: AsOf) -> int | None:
        """A direct message that cannot be delivered goes to the channel."""
        if found.scene.decision != news.decision:
            # It is too late for this line, but an earlier try may have left it standing.
            return await _stray_line(sender, found.scene) if sender.maybe_sent else None
        scene, line = found.scene, cards.next_up(found.scene, news, found.now)
        user_id = scene.awaited.user_id if scene.awaited else None
        if user_id and await members.has_left(sender.client, scene.guild_id, user_id):
            return _LEFT_SERVER
        if news.reminder == "dm" and await whisper(
            sender.client, line.ping[0], cards.reminder(scene)
        ):
            return None
        # As an answer it would bear the name of the command that led to it.
        return await sender.unasked().put(line, known=scene.prompt_id or 0)

    def confirm(self, ctx: Context, post: Post[NextUp], found: AsOf, made: int) -> list[int]:
        if not (scene := scenes.get(ctx.conn, post.news.scene_id)):
            return []
        if made == _LEFT_SERVER:
            assert found.scene.awaited
            unavailable.left_server(ctx, scene, found.scene.awaited.user_id or 0)
        elif scene.decision == post.news.decision:
            turns.replace_line(ctx, scene, made)
            turn_clock.start(scene, found.now)
            turns.save(ctx, scene)
        else:
            turns.take_down(ctx, scene, made)
        return []

    def give_up(self, ctx: Context, post: Post[NextUp], present: int | None) -> bool:
        """The line before it would go on calling the wrong person."""
        if not post.news.reminder and (scene := scenes.get(ctx.conn, post.news.scene_id)):
            turns.replace_line(ctx, scene, None)
            scenes.save(ctx.conn, scene)
        return super().give_up(ctx, post, present)


async def _stray_line(sender: Sender, scene: Scene) -> int | None:
    client, since = sender.client, sender.post.created_at
    seen = await history.since(client, scene.channel_id, since, after=scene.prompt_id or 0)
    lines = (
        each.id for each in seen if each.author == client.user and cards.is_next_up(each.content)
    )
    return next(lines, None)


InScene = tuple[Scene, SceneEntry[Happening]]


class HappenedCarrier(Carrier[Happened, InScene]):
    def gather(self, ctx: Context, post: Post[Happened]) -> InScene | None:
        scene = scenes.get(ctx.conn, post.news.scene_id)
        entry = happenings.get(ctx.conn, post.news.entry_id)
        return (scene, entry) if scene and entry else None

    async def send(self, sender: Sender, news: Happened, found: InScene) -> None:
        message = cards.happened(*found)
        await (sender if message.embed else sender.unasked()).put(message)
