"""A moderator's lists and queues."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.play import limits
from bot.play.arena.oversight import PAGE, Entry, fingerprint
from bot.play.characters import Profile
from bot.storage.records import Bout
from bot.text import rulings
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape, mention
from bot.text.terms import moment
from bot.ui import controls, mine, sheets
from bot.ui.ids import Act
from bot.ui.message import BLUE, Message


def live(bouts: Sequence[Bout], page: int) -> Message:
    lines = [
        f"`{bout.id}` {mine.link(bout)}\n{mine.state(bout, 0)}"
        for bout in bouts[page * PAGE : (page + 1) * PAGE]
    ]
    overdue = sum(bout.clock.overdue for bout in bouts)
    embed = discord.Embed(
        title=_("Live matches: {count}. Overdue: {overdue}.", count=len(bouts), overdue=overdue),
        description="\n".join(lines) or None,
        colour=BLUE,
    )
    return Message(
        embed=embed, view=controls.pager(Act.MATCHES, (), page, len(bouts) > (page + 1) * PAGE)
    )


def audit(entries: Sequence[Entry], match_id: int | None, page: int) -> Message:
    embed = discord.Embed(title=_("Rulings"), colour=BLUE)
    embed.description = None if entries else _("There have been none.")
    for entry in entries[:PAGE]:
        ruling = entry.ruling
        where = _("Match {id}", id=ruling.match_id) if ruling.match_id else _("Server")
        text = clip(escape(rulings.describe(ruling, entry.subject)), 680)
        embed.add_field(name=where, value=f"{moment(ruling.created_at, 'f')}\n{text}", inline=False)
    return Message(
        embed=embed, view=controls.pager(Act.AUDIT, (match_id or 0,), page, len(entries) > PAGE)
    )


def approval(profile: Profile | None, waiting: int) -> Message:
    if profile is None:
        return Message(_("Nobody else's sheet is waiting for approval."))
    character = profile.character
    note = ngettext(
        "{n} sheet is waiting. This one is played by {player}.",
        "{n} sheets are waiting. This one is played by {player}.",
        waiting,
        player=mention(character.user_id),
    )
    message = sheets.card(profile, note)
    ref = (character.id, fingerprint(character))
    message.view = controls.rows(
        [
            controls.button(_("Approve"), Act.APPROVE.id(*ref), ButtonStyle.success),
            controls.button(_("Reject"), Act.ASK_REJECT.id(*ref), ButtonStyle.danger),
            controls.button(_("Skip"), Act.QUEUE.id(character.id)),
        ]
    )
    return message


def rejection_form(character_id: int, seen: int) -> discord.ui.Modal:
    box = controls.text_box("reason", limits.REASON, long=True, required=False)
    field = controls.field(_("Reason"), box, _("It is shown on the character's card."))
    return controls.form(_("Reject this sheet"), Act.REJECT.id(character_id, seen), [field])
