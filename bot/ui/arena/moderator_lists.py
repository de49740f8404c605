"""What `/mod` shows: live matches, the audit log, sheets to approve, and questions on rulings."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot.model.matches import StoredMatch
from bot.play import limits
from bot.play.arena.moderation.moderator_lists import PAGE, AuditEntry
from bot.play.arena.moderation.rulings import Verdict
from bot.play.arena.moderation.sheet_approval import fingerprint
from bot.play.characters.profiles import Profile
from bot.text import refusals
from bot.text.arena import rulings, setting_changes
from bot.text.fights.narration import Narrator
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.characters import sheets
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.deadlines import my_turns
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, CONTENT, GREY, Message, Upload
from rules.errors import Refusal

# An audit entry is cut to this length, because a page of entries has to fit in one embed.
_ENTRY = 680


def live(stored_matches: Sequence[StoredMatch], page: int) -> Message:
    lines = [
        f"`{stored_match.id}` {post_parts.link(stored_match)}\n{my_turns.state(stored_match, 0)}"
        for stored_match in stored_matches[page * PAGE : (page + 1) * PAGE]
    ]
    overdue = sum(stored_match.clock.overdue for stored_match in stored_matches)
    embed = discord.Embed(
        title=_(
            "Live matches: {count}. Overdue: {overdue}.", count=len(stored_matches), overdue=overdue
        ),
        description="\n".join(lines) or None,
        colour=BLUE,
    )
    return Message(
        embed=embed,
        view=controls.pager(Controls.MATCHES.id, page, len(stored_matches) > (page + 1) * PAGE),
    )


def audit(entries: Sequence[AuditEntry], match_id: int | None, page: int) -> Message:
    embed = discord.Embed(title=_("Rulings"), colour=BLUE)
    embed.description = None if entries else _("There have been none.")
    uploads = []
    for entry in entries[:PAGE]:
        ruling = entry.ruling
        where = _("Match {id}", id=ruling.match_id) if ruling.match_id else _("Server")
        deed = rulings.describe(ruling, entry.subject, entry.system)
        text = "\n".join(
            [escape(deed), *(setting_changes.line(each, escape) for each in ruling.changes)]
        )
        if ruling.changes and len(text) > _ENTRY:
            whole = "\n".join([deed, *map(setting_changes.line, ruling.changes)])
            uploads.append(Upload(f"changes-{ruling.id}.txt", whole.encode()))
        value = f"{moment(ruling.created_at, 'f')}\n{clip(text, _ENTRY)}"
        embed.add_field(name=where, value=value, inline=False)
    pages = controls.pager(partial(Controls.AUDIT.id, match_id or 0), page, len(entries) > PAGE)
    return Message(embed=embed, view=pages, uploads=uploads)


def ask_overrule(stored_match: StoredMatch, verdict: Verdict, reason: str) -> Message:
    assert stored_match.game.outcome
    question = _(
        "{match} ended {when}: {result}\nOverrule that result with: {outcome}?",
        match=post_parts.link(stored_match),
        when=moment(stored_match.ended_at or stored_match.created_at),
        result=escape(
            Narrator(stored_match.game, stored_match.names).verdict(stored_match.game.outcome)
        ),
        outcome=escape(rulings.verdict(verdict, stored_match.names)),
    )
    custom_id = Controls.OVERRULE.id(
        stored_match.id, stored_match.log.step, verdict.what, verdict.winner
    )
    return _with_reason(controls.confirmation(question, _("Overrule"), custom_id), reason)


def ask_which(candidates: Sequence[Refusal], custom_id: str, reason: str) -> Message:
    """Asks which match a ruling is for.

    Each candidate is a line of the question that `match_lookup.only_one` raises.
    """
    lines = [_("Which match is this ruling for? Choosing one makes the ruling.")]
    lines += [refusals.message(each, escape) for each in candidates]
    options = (
        controls.option("{number}: {typed}".format_map(each.facts), str(each.facts["number"]))
        for each in candidates
    )
    view = controls.rows([controls.menu(_("Choose the match"), custom_id, options)])
    return _with_reason(Message(clip("\n".join(lines), CONTENT), view=view), reason)


def _with_reason(message: Message, reason: str) -> Message:
    if reason:
        # A reason is too long for a control's id, so the question carries it in a footer. A footer
        # takes no markup, so `reason_on` reads it back as it was typed.
        message.embed = discord.Embed(title=_("Reason"), colour=GREY).set_footer(text=reason)
    return message


def reason_on(question: discord.Message | None) -> str | None:
    return question.embeds[0].footer.text if question and question.embeds else None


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
    return to_judge(profile, note)


def to_judge(profile: Profile, note: str = "") -> Message:
    sheet, message = profile.careers[0].sheet, sheets.card(profile, note)
    ref = (sheet.id, fingerprint(profile.character, sheet))
    message.view = controls.rows(
        [
            controls.button(_("Approve"), Controls.APPROVE.id(*ref), ButtonStyle.success),
            controls.button(_("Reject"), Controls.ASK_REJECT.id(*ref), ButtonStyle.danger),
            controls.button(_("Skip"), Controls.QUEUE.id(sheet.id)),
            controls.button(
                _("Whole character"), ApplicationControls.REVIEW.id(sheet.character_id)
            ),
        ]
    )
    return message


def rejection_form(sheet_id: int, seen: int) -> discord.ui.Modal:
    box = controls.text_box("reason", limits.REASON, long=True, required=False)
    field = controls.field(
        _("Reason"), box, _("It is sent to the player, and shown on the character's card.")
    )
    return controls.form(_("Reject this sheet"), Controls.REJECT.id(sheet_id, seen), [field])
