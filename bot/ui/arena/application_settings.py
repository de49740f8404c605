"""The set-up panel's page for profile fields, applications and typed posts."""

import discord
from discord import ButtonStyle

from bot.model.applications import MOST_FIELDS
from bot.model.arena import Arena
from bot.play import limits
from bot.play.arena.settings.application_settings import ApplicationSettings
from bot.text.arena.settings import lines as setting_lines
from bot.text.language import _, ngettext
from bot.ui import controls
from bot.ui.arena import setup_menus as menus
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, Message


def page(settings: ApplicationSettings, *, typing: bool) -> Message:
    """Builds the page. `typing` says whether the bot can read typed messages."""
    arena, change = settings.arena, ApplicationControls.CHANGE_SETTING.id
    shown = setting_lines(arena)
    lines = [
        _(
            "Members apply with `/sheet apply`. Each application is posted in the review channel, "
            "and waits in `/mod approve`. Allow only typed posts if all prose must pass AutoMod."
        ),
        "",
        shown["review_channel_id"],
        shown["profile_fields"],
    ]
    buttons = [controls.button(_("Profile fields"), ApplicationControls.ASK_FIELDS.id())]
    if not arena.takes_applications:
        closed = _(
            "Nobody can apply until you choose a review channel, or let only approved characters "
            "post."
        )
        lines += ["", closed]
    if arena.approved_only and settings.unreviewed:
        warning = ngettext(
            "{n} character was never reviewed, and can't post unless you keep them.",
            "{n} characters were never reviewed, and can't post unless you keep them.",
            settings.unreviewed,
        )
        lines += ["", f"⚠️ {warning}"]
        keep = ApplicationControls.KEEP_EXISTING.id(settings.newest)
        buttons.append(controls.button(_("Keep those already here"), keep, ButtonStyle.success))
    if arena.typed_only and not typing:
        lines += ["", "⚠️ " + _("I can't read typed messages, so commands and forms post for now.")]
    view = controls.rows(
        [menus.review_channel(arena, change("review_channel_id"))],
        [menus.approved_only(arena, change("approved_only"))],
        [menus.typed_only(arena, change("typed_only"))],
        [*buttons, controls.button(_("Go back"), Controls.SETUP.id())],
    )
    embed = discord.Embed(title=_("Applications"), description="\n".join(lines), colour=BLUE)
    return Message(embed=embed, view=view)


def fields_form(arena: Arena) -> discord.ui.Modal:
    written = "\n".join(each.written for each in arena.profile_fields)
    box = controls.text_box("fields", limits.DESCRIPTION, written, long=True, required=False)
    hint = _(
        "One on each line, {limit} at most. A star makes one required: Age*", limit=MOST_FIELDS
    )
    field = controls.field(_("Profile fields"), box, hint)
    return controls.form(_("Profile fields"), ApplicationControls.SAVE_FIELDS.id(), [field])
