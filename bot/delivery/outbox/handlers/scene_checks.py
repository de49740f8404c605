"""Handlers that post a scene's checks and its awards of XP."""

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.adventures import XpAwarded
from bot.model.owed_posts import CheckPost, OwedPost, XpPost
from bot.model.scenes import Scene
from bot.play.context import Context
from bot.play.scenes.adventures import checks
from bot.storage.scenes import happenings, scenes
from bot.ui.scenes import checks as drawn
from bot.ui.scenes import experience


class CheckHandler(PostHandler[CheckPost, checks.Call]):
    def gather(self, ctx: Context, post: OwedPost[CheckPost]) -> checks.Call | None:
        return checks.find(ctx, post.payload.scene_id, post.payload.entry_id)

    async def send(self, sender: Sender, payload: CheckPost, found: checks.Call) -> int:
        shown = found.called.message_id
        return await sender.put(drawn.post(found), shown, shown or 0)

    def confirm(
        self, ctx: Context, post: OwedPost[CheckPost], found: checks.Call, made: int
    ) -> list[int]:
        if (before := found.called.message_id) == made:
            return []
        checks.note_message(ctx, found.id, made)
        return [before] if before else []

    def give_up(self, ctx: Context, post: OwedPost[CheckPost], present: int | None) -> bool:
        """A refused post stays owed, since its rolls count and have to be seen."""
        return False


class XpHandler(PostHandler[XpPost, tuple[Scene, XpAwarded]]):
    def gather(self, ctx: Context, post: OwedPost[XpPost]) -> tuple[Scene, XpAwarded] | None:
        scene = scenes.get(ctx.conn, post.payload.scene_id)
        entry = happenings.get(ctx.conn, post.payload.entry_id)
        if scene and entry and isinstance(entry.happening, XpAwarded):
            return scene, entry.happening
        return None

    async def send(self, sender: Sender, payload: XpPost, found: tuple[Scene, XpAwarded]) -> None:
        await sender.put(experience.post(*found, payload.entry_id))

    def give_up(self, ctx: Context, post: OwedPost[XpPost], present: int | None) -> bool:
        """A refused post stays owed, since an award that seemed to fail would be made twice."""
        return False
