"""The forms with which the home does what a command's options would."""

from collections.abc import Mapping, Sequence

import discord

from bot.model.scenes import Order
from bot.play import limits
from bot.text.language import _
from bot.text.scenes.posting_orders import ORDERS
from bot.text.systems import mode_name
from bot.ui import controls
from bot.ui.arena.tournaments import FORMATS
from bot.ui.control_ids import Controls
from bot.ui.home.home_ids import HomeControls
from rules.brackets import ELIMINATION

_LINE = 100


def importing() -> discord.ui.Modal:
    upload: controls.Item = discord.ui.FileUpload(custom_id="file", required=False)
    pasted = controls.text_box("text", limits.POST, long=True, required=False)
    fields = [
        controls.field(
            _("A file"), upload, _("Get one with tul!export or pk;export. CSV and text work too")
        ),
        controls.field(_("Or paste sheets"), pasted, _("Each needs a name, then its numbers")),
    ]
    return controls.form(_("Import characters"), HomeControls.IMPORT_FILE.id(), fields)


def scene(*, has_threads: bool, taken: bool) -> discord.ui.Modal:
    """Asks for a new scene. If another has `taken` this channel, a thread is ticked already."""
    orders = {key: _(label) for key, label in ORDERS.items()}
    narrator = controls.text_box("narrator", _LINE, required=False)
    fields = [
        controls.field(_("What it is called"), controls.text_box("title", limits.TITLE)),
        controls.field(_("Who posts when"), _choice("order", orders, Order.ROTATION)),
        controls.field(_("What you are called when you narrate"), narrator),
        controls.checkbox(
            _("No game master"),
            "leaderless",
            hint=_("You join as your character, and the cast runs it"),
        ),
    ]
    if has_threads:
        fields.append(controls.checkbox(_("Hold it in a thread of its own"), "thread", taken))
    return controls.form(_("Open a scene"), HomeControls.OPEN_SCENE.id(), fields)


def roll() -> discord.ui.Modal:
    hint = _("Such as 1d20+5 or 4d6kh3, then a label if you like")
    seen = _("Show it only to you and, if you play in a scene here, its game master")
    fields = [
        controls.field(_("Dice"), controls.text_box("dice", 2 * _LINE), hint),
        controls.checkbox(_("Roll in secret"), "secret", hint=seen),
    ]
    return controls.form(_("Roll dice"), HomeControls.ROLL.id(), fields)


def npc(name: str = "") -> discord.ui.Modal:
    hint = _("Such as The innkeeper. No character is made")
    fields = [
        controls.field(_("Who speaks"), controls.text_box("npc", _LINE, name), hint),
        controls.post_field(),
    ]
    return controls.form(_("Speak as an NPC"), Controls.SAVE_NPC_POST.id(), fields)


def away() -> discord.ui.Modal:
    box = controls.text_box("until", _LINE, _("1 week"))
    hint = _("Such as 5 days or 2027-01-31. Your clocks in casual matches stop")
    fields = [controls.field(_("For how long, or until when"), box, hint)]
    return controls.form(_("Be away"), HomeControls.GO_AWAY.id(), fields)


def tournament(modes: Sequence[str]) -> discord.ui.Modal:
    formats = {key: _(label) for key, label in FORMATS.items()}
    rules = {mode: mode_name(mode) for mode in modes}
    fields = [
        controls.field(_("What it is called"), controls.text_box("name", _LINE)),
        controls.field(_("Format"), _choice("format", formats, ELIMINATION)),
        controls.field(_("Rules"), _choice("mode", rules, modes[0])),
    ]
    return controls.form(_("New tournament"), HomeControls.NEW_TOURNAMENT.id(), fields)


def _choice(key: str, labels: Mapping[str, str], usual: str) -> controls.Item:
    options = (controls.option(label, each, chosen=each == usual) for each, label in labels.items())
    return controls.menu(labels[usual], key, options)
