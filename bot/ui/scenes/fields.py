"""The "Who" and "What for" fields that the game master's forms for checks and XP share."""

from collections.abc import Sequence

from bot.model.scenes import Role
from bot.play import limits
from bot.play.scenes import role_lookup
from bot.text.language import _
from bot.ui import controls
from bot.ui.message import CHOICES


def who(among: Sequence[Role]) -> controls.Item:
    """Returns a menu of the characters, or a text box if they are too many for a menu."""
    if len(among) > CHOICES:
        box = controls.text_box("who", role_lookup.LONGEST_LIST, required=False)
        return controls.field(_("Who"), box, _("Names, with commas between; by default the party"))
    options = (
        controls.option(label, str(role.number), role.player or "")
        for label, role in role_lookup.labelled(among).items()
    )
    menu = controls.menu(_("The whole party"), "roles", options, required=False, most=len(among))
    return controls.field(_("Who"), menu)


def reason() -> controls.Item:
    return controls.field(_("What for"), controls.text_box("reason", limits.REASON, required=False))
