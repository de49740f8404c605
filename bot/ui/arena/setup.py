"""What `/arena` shows of a server's settings, permissions, house rules, rewards and seasons.

The post that greets a new server is here too.
"""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.model.arena import Arena, Reward
from bot.play.arena.settings import house_rules_text
from bot.text.arena.settings import lines as setting_lines
from bot.text.help import UNMODERATED
from bot.text.language import _, ngettext
from bot.text.markup import escape
from bot.text.permissions import consequence_of_lacking, permission_name
from bot.ui import controls, message
from bot.ui.arena import house_rules as drawn
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, Message, Upload
from rules.house import HouseRules


def settings(arena: Arena) -> Message:
    lines = setting_lines(arena)
    # `/arena posting` shows this list, and a message has no room for two long ones.
    del lines["posting_channels"]
    return Message("\n".join(lines.values()))


def check(channel_id: int, granted: Mapping[str, bool]) -> Message:
    lacking = [
        f"❌ **{permission_name(key)}**: {consequence_of_lacking(key)}"
        for key, has in granted.items()
        if not has
    ]
    channel = f"<#{channel_id}>"
    if lacking:
        heading = _("In {channel} I lack:", channel=channel)
    else:
        heading = "✅ " + _("I have every permission that I use in {channel}.", channel=channel)
    embed = discord.Embed(description=_(UNMODERATED), colour=BLUE)
    return Message("\n".join([heading, *lacking]), embed)


def rules(house: HouseRules, *, changed: bool = False) -> Message:
    buttons = [
        controls.button(_("Edit body parts"), Controls.EDIT_BODY.id(), ButtonStyle.primary),
        controls.button(_("Export"), Controls.EXPORT_RULES.id()),
        controls.button(_("Reset"), Controls.ASK_RESET.id(), ButtonStyle.danger),
    ]
    back = [controls.button(_("Set up the server"), Controls.SETUP.id())]
    note = _("Saved. Matches under way keep the rules that they began with.") if changed else ""
    return Message(note, drawn.embed(house), controls.rows(buttons, back))


def export(house: HouseRules) -> Message:
    note = _("Edit this file and bring it back, in any server, with `/arena rules file`.")
    return Message(
        note, uploads=[Upload("house-rules.txt", house_rules_text.write(house).encode())]
    )


def body_form(house: HouseRules) -> discord.ui.Modal:
    box = controls.text_box("table", 4_000, house_rules_text.write_body(house), long=True)
    hint = _("A row has the parts, then their attack, defence and severity dice.")
    return controls.form(
        _("Body parts"), Controls.SAVE_BODY.id(), [controls.field(_("Table"), box, hint)]
    )


def ask_reset() -> Message:
    question = _("Put every house rule, and the time for a turn, back to Riposte's default?")
    return controls.confirmation(question, _("Reset"), Controls.RESET_RULES.id())


def rewards(listed: Sequence[Reward], hidden_channels: int) -> Message:
    lines = [
        " · ".join(
            filter(
                None,
                (
                    f"**{_('Level {level}', level=each.level)}**",
                    each.title and escape(each.title),
                    f"<@&{each.role_id}>" if each.role_id else None,
                ),
            )
        )
        for each in listed
    ]
    text = message.fit(lines) or _("None yet. Give a `level` with a `title`, a `role` or both.")
    embed = discord.Embed(title=_("Rewards for TGT levels"), description=text, colour=BLUE)
    return Message(unchecked_channels(hidden_channels), embed)


def unchecked_channels(hidden_channels: int) -> str:
    warning = "⚠️ " + ngettext(
        "{n} channel is hidden from me, so I could not check what that role may do there. "
        "Make sure that it gives no moderation powers.",
        "{n} channels are hidden from me, so I could not check what that role may do there. "
        "Make sure that it gives no moderation powers.",
        hidden_channels,
    )
    return warning if hidden_channels else ""


def ask_season(season: int) -> Message:
    question = _(
        "End season {season}? Its ladders are archived and every rating starts anew. XP is kept.",
        season=season,
    )
    return controls.confirmation(question, _("Start a new season"), Controls.NEW_SEASON.id(season))


def welcome() -> Message:
    text = _(
        "Hello, I'm Riposte. I help you write in character, duel and run games.\n"
        "To begin, press **Start here** or use `/start`. If you manage this server, "
        "**Set up the server** lets you choose its games, channels and staff."
    )
    buttons = [
        controls.button(_("Start here"), Controls.HOME.id(), ButtonStyle.primary),
        controls.button(_("Set up the server"), Controls.SETUP.id()),
    ]
    return Message(text, view=controls.rows(buttons))
