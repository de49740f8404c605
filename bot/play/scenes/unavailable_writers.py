"""Writers who cannot take their turn, because they are barred or have left the server."""

from bot.model.account import Letter
from bot.model.scenes import Role, Scene
from bot.play import letters
from bot.play.context import Context
from bot.play.scenes import joining, turns
from bot.play.signals import BarChanged, GameMasterLeft
from bot.storage.scenes import scenes

# These are the kinds of letter that tell a game master of such a writer.
BARRED = "writer-barred"
LEFT_SERVER = "writer-left-server"
MASTER_LEFT = "master-left-server"


def follow_bar(ctx: Context, signal: BarChanged) -> None:
    """A barred writer keeps their place in the order, and is passed over while the bar lasts."""
    for scene in scenes.of_person(ctx.conn, signal.user_id):
        if scene.guild_id == signal.guild_id and (role := scene.person(signal.user_id)):
            # A bar is nobody's business but the staff's and the game master's.
            if turns.is_barred(role, ctx.now) and scene.host_id != role.user_id:
                _tell(ctx, scene, scene.host_id, BARRED, role)
            turns.regroup(ctx, scene)


def left_server(ctx: Context, scene: Scene, user_id: int) -> None:
    """Removes someone who left the server as `/scene leave` does, so that they can join again.

    The first in the order takes over from a game master, as when one deletes their data.
    """
    if not (scene.under_way and (role := scene.person(user_id))):
        return
    if scene.campaign_id and user_id in scene.game_masters:
        # A chapter is never handed to a player unasked, since a campaign has secrets.
        joining.remove_roles(ctx, scene, [each for each in scene.cast if each.user_id == user_id])
        ctx.signal(GameMasterLeft(scene.campaign_id, user_id))
        return
    was_master = scene.host_id == user_id
    if was_master:
        scene.host_id = next((e.user_id for e in scene.people if e.user_id != user_id), None)
    joining.remove_roles(ctx, scene, [each for each in scene.cast if each.user_id == user_id])
    _tell(ctx, scene, scene.host_id, MASTER_LEFT if was_master else LEFT_SERVER, role)


def _tell(ctx: Context, scene: Scene, reader_id: int | None, kind: str, role: Role) -> None:
    if reader_id:
        letter = Letter(
            guild_id=scene.guild_id,
            channel_id=scene.channel_id,
            user_id=reader_id,
            kind=kind,
            name=role.player or role.name,
            text="",
        )
        letters.send(ctx, letter, scene.language)
