"""`/duel mine`."""

from collections.abc import Sequence

import discord

from bot.play.people import waits_on
from bot.storage.records import Bout, Status
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape
from bot.text.terms import moment
from bot.ui import board
from bot.ui.message import BLUE, Message

_ROOM = 3_900


def listing(bouts: Sequence[Bout], user_id: int) -> Message:
    if not bouts:
        return Message(_("You are in no match. Start one with `/duel challenge`."))
    lines = [
        f"{'🔔' if waits_on(bout, user_id) else '⏳'} {link(bout)}\n{state(bout, user_id)}"
        for bout in bouts
    ]
    return Message(
        embed=discord.Embed(title=_("Your matches"), description=fit(lines), colour=BLUE)
    )


def link(bout: Bout) -> str:
    return f"[{escape(clip(board.matchup(bout.seats), 80)) or _('Lobby')}]({board.address(bout)})"


def fit(lines: Sequence[str]) -> str:
    """As many of the first lines as an embed holds."""
    room = _ROOM
    for count, line in enumerate(lines):
        if (room := room - len(line) - 1) < 0:
            rest = ngettext("…and {n} more.", "…and {n} more.", len(lines) - count)
            return "\n".join([*lines[:count], rest])
    return "\n".join(lines)


def state(bout: Bout, user_id: int) -> str:
    if bout.status == Status.OFFERED:
        return _("Waiting for your answer") if waits_on(bout, user_id) else _("Not begun yet")
    if bout.awaited is None or bout.match.paused:
        return _("On hold")
    own = waits_on(bout, user_id)
    turn = _("Your turn") if own else _("Waiting for {name}", name=escape(bout.awaited.name))
    if bout.due_at is None or bout.clock.stopped_at:
        return turn
    if bout.clock.overdue:
        return f"{turn} · ⌛ **{_('overdue')}** {moment(bout.due_at)}"
    return f"{turn} · {_('due {when}', when=moment(bout.due_at))}"
