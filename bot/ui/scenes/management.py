"""The page behind **Manage**, for a scene's summary and for who its game master is."""

from discord import ButtonStyle

from bot.model.scenes import Scene
from bot.text.language import _
from bot.text.markup import mention
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import Message
from bot.ui.scenes import cards, recap
from bot.ui.scenes.scene_ids import SceneIds


def button(scene: Scene) -> controls.Item:
    return controls.button(_("Manage"), SceneIds.MANAGE.id(scene.id))


def page(scene: Scene, user_id: int) -> Message:
    paragraphs = [_("A pinned summary stands above everyone's recap.")]
    buttons = [recap.pin_button(scene)]
    if not scene.campaign_id and scene.host_id == user_id:
        paragraphs.append(
            _(
                "If you step down, the scene has no game master, and its cast runs it. Your "
                "characters stay. To run it again, you need one of the cast to agree."
            )
        )
        buttons.append(
            controls.button(_("Step down"), SceneIds.STEP_DOWN.id(scene.id), ButtonStyle.danger)
        )
    elif not scene.campaign_id and scene.host_id is None:
        paragraphs.append(
            _(
                "This scene has no game master. Any of the cast may start a fight, call a rest, "
                "skip a stalled turn or close it."
            )
        )
        buttons.append(controls.button(_("Be the game master"), SceneIds.VOLUNTEER.id(scene.id)))
    elif scene.host_id:
        paragraphs.append(_("Game master: {player}", player=mention(scene.host_id)))
    embed = cards.heading(scene)
    embed.description = "\n\n".join(paragraphs)
    back = controls.button(_("Go back"), Controls.SCENE.id(scene.id))
    return Message(embed=embed, view=controls.rows(buttons, [back]))
