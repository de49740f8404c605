"""The parts of a match's posts: roll lines and HP bars, in Discord's markup."""

from collections.abc import Sequence
from math import ceil

from bot.model.matches import ALONE, TEAMS, Seat, StoredMatch
from bot.text.fights.narration import NarratedLine, hp, side_name, tally
from bot.text.language import _
from bot.text.markup import bold, clip, escape
from bot.text.systems import wording_of
from rules import graphemes
from rules.state import Fighter

_BAR = 10
# Of an embed's 6,000 characters, the fighters share this many for their names and for their notes.
_NAMES = 800
_NOTES = 2_000


def line(line: NarratedLine) -> str:
    if line.kind == "round":
        return f"\n{bold(line.text)}"
    text = bold(line.text) if line.kind == "result" else escape(line.text)
    return f"{line.icon} {text}" if line.icon else text


def last_lines(lines: Sequence[NarratedLine], room: int) -> list[str]:
    """Returns as many of the final lines as fit in `room` characters."""
    kept: list[str] = []
    for each in map(line, reversed(lines)):
        room -= len(each) + 1
        if room < 0:
            break
        kept.append(each)
    return kept[::-1]


def bar(fighter: Fighter) -> str:
    share = fighter.hp / fighter.max_hp
    # The bar is never full for a hurt fighter, and never empty while they have HP left.
    filled = _BAR if share == 1 else min(_BAR - 1, ceil(share * _BAR))
    colour = "🟩" if share > 0.5 else "🟨" if share > 0.25 else "🟥"
    return colour * filled + "⬛" * (_BAR - filled)


def fighters(stored_match: StoredMatch) -> list[tuple[str, str]]:
    """Returns a heading and an HP bar for each fighter, with final scores if the match is over."""
    seats = sorted(stored_match.cast, key=lambda each: each.side)
    has_teams, entries = len({each.side for each in seats}) < len(seats), []
    for seat in seats:
        fighter = stored_match.game.fighters[seat.number]
        name = escape(_shortened(seat.name, _NAMES // len(seats)))
        notes = [tally(fighter)] if stored_match.game.outcome else _notes(stored_match, seat)
        notes = [side_name(seat.side)] * (has_teams and seat.side < TEAMS) + notes
        said = clip(escape(" · ".join(notes)), _NOTES // max(2, len(seats)))
        entries.append(
            (f"{name} · {_health(stored_match.mode, fighter)}", f"{bar(fighter)}\n{said}")
        )
    return entries


def _shortened(name: str, room: int) -> str:
    """Shortens a name but keeps its end, which may be all that tells Goblin 1 from Goblin 2."""
    if len(escape(name)) <= room:
        return name
    return f"{graphemes.head(name, room // 2 - 4)}…{graphemes.tail(name, 3)}"


def _health(mode: str, fighter: Fighter) -> str:
    pool, most = wording_of(mode).pool, fighter.max_pools
    pools = (f"{pool(key)} {left}/{most[key]}" for key, left in fighter.pools.items())
    return " · ".join([hp(fighter), *pools])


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


def _notes(stored_match: StoredMatch, seat: Seat) -> list[str]:
    fighter, wording = stored_match.game.fighters[seat.number], wording_of(stored_match.mode)
    marks = [_(wording.marks[mark]) for mark in fighter.marks if mark in wording.marks]
    if not fighter.standing:
        return [_("out of the fight"), *marks]
    switched = [each.name for each in stored_match.system.switches(fighter.traits) if each.on]
    notes = [*[_("Standard Dice")] * seat.natural, *marks, *wording.effects(fighter), *switched]
    return [*notes, _("on autopilot")] if seat.autopilot and seat.user_id else notes


def link(stored_match: StoredMatch) -> str:
    return (
        f"[{escape(clip(matchup(stored_match.cast), 80)) or _('Lobby')}]({address(stored_match)})"
    )
