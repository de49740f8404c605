"""Puts a character's belts, cups and seasons into words."""

from bot.model.belts import Honours, SeasonWin
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape
from bot.text.systems import system_name

# Each kind of honour takes at most this many characters, so that all four fit in one field.
_ROOM = 150


def winner(name: str | None) -> str:
    """Names a winner, who has no name if they are hidden or deleted."""
    return bold(name) if name else _("An unnamed fighter")


def season(win: SeasonWin) -> str:
    return _("Season {season} ({system})", season=win.season, system=system_name(win.system))


def season_line(win: SeasonWin) -> str:
    return f"🥇 {season(win)}: {winner(win.name)}"


def summary(honours: Honours) -> str:
    """Returns a line for each kind of honour that the character has, or else an empty string."""
    held, former = (
        escape(clip(", ".join(each), _ROOM)) for each in (honours.belts, honours.former_belts)
    )
    lines = (
        held and "👑 " + _("Holds {belts}", belts=held),
        former and "🎗️ " + _("Once held {belts}", belts=former),
        honours.cups and "🏆 " + ngettext("{n} cup", "{n} cups", honours.cups),
        honours.seasons and "🥇 " + clip(", ".join(map(season, honours.seasons)), _ROOM),
    )
    return "\n".join(str(each) for each in lines if each)
