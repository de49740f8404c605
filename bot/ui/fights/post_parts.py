"""The parts of a match's posts: its lines, its title and a link to it, in Discord's markup."""

from collections.abc import Sequence

from bot.model.matches import ALONE, Seat, StoredMatch
from bot.text.fights.narration import NarratedLine
from bot.text.language import _
from bot.text.markup import bold, clip, escape, small


def line(line: NarratedLine) -> str:
    if line.kind == "round":
        return f"\n{bold(line.text)}"
    text = bold(line.text) if line.kind == "result" else escape(line.text)
    return f"{line.icon} {text}" if line.icon else text


def told(step_lines: Sequence[NarratedLine]) -> list[str]:
    """Lays out one step's lines so that its result stands out, with the working in small text.

    A roll shares a line with its sum, and with any remark that leads on from them to the next roll
    or to the result, such as that the blow has landed.
    """
    kinds = ["", *(each.kind for each in step_lines), ""]
    shown: list[str] = []
    for before, each, after in zip(kinds, step_lines, kinds[2:], strict=False):
        leads_on = (before, each.kind) == ("sum", "story") and after in ("roll", "result")
        if leads_on or (before, each.kind) == ("roll", "sum"):
            shown[-1] += f" {line(each)}"
        else:
            shown.append(small(line(each)) if each.kind in ("roll", "sum") else line(each))
    return shown


def last_lines(lines: Sequence[str], room: int) -> list[str]:
    """Returns as many of the final lines as fit in `room` characters."""
    kept: list[str] = []
    for each in reversed(lines):
        room -= len(each) + 1
        if room < 0:
            break
        kept.append(each)
    return kept[::-1]


def matchup(seats: Sequence[Seat]) -> str:
    """Returns who fights whom, such as "Ana vs Bo", as plain text that is not escaped."""
    sides: dict[object, list[str]] = {}
    for seat in seats:
        sides.setdefault(seat.side if seat.side != ALONE else seat.name, []).append(seat.name)
    return f" {_('vs')} ".join(", ".join(names) for names in sides.values())


def address(stored_match: StoredMatch) -> str:
    """Returns the URL of the message that has the match's latest controls."""
    place = f"https://discord.com/channels/{stored_match.guild_id}/{stored_match.channel_id}"
    message_id = (
        stored_match.prompt.message_id if stored_match.state else stored_match.card.message_id
    )
    return f"{place}/{message_id}" if message_id else place


def link(stored_match: StoredMatch) -> str:
    return (
        f"[{escape(clip(matchup(stored_match.cast), 80)) or _('Lobby')}]({address(stored_match)})"
    )
