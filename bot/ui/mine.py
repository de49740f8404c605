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
        f"{'🔔' if waits_on(bout, user_id) else '⏳'} {link(bout)}\n{_state(bout, user_id)}"
        for bout in bouts
    ]
    return Message(
        embed=discord.Embed(title=_("Your matches"), description=fit(lines), colour=BLUE)
    )


def link(bout: Bout) -> str:
    return f"[{escape(clip(board.matchup(bout), 80)) or _('Lobby')}]({board.address(bout)})"


def fit(lines: Sequence[str]) -> str:
    """As many of the first lines as an embed holds."""
    room = _ROOM
    for count, line in enumerate(lines):
        if (room := room - len(line) - 1) < 0:
            rest = ngettext("…and {n} more.", "…and {n} more.", len(lines) - count)
            return "\n".join([*lines[:count], rest])
    return "\n".join(lines)


def _state(bout: Bout, user_id: int) -> str:
    if bout.status == Status.OFFERED:
        return _("Waiting for your answer") if waits_on(bout, user_id) else _("Not begun yet")
    if bout.awaited is None:
        return _("On hold")
    if waits_on(bout, user_id):
        state = _("Your turn")
    else:
        state = _("Waiting for {name}", name=escape(bout.awaited.name))
    running = bout.due_at and not bout.clock.stopped_at
    return (
        f"{state} · {_('due {when}', when=moment(bout.due_at))}"
        if bout.due_at and running
        else state
    )
