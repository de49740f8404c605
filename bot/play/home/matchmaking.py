"""Chooses the rules and the place for a match that is begun from the home, with no options."""

from bot.play.challenges import seating
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.storage.fights import matches
from rules.registry import MODES, system_of


def offered_modes(ctx: Context, caller: Caller) -> list[str]:
    """Returns the modes that this server plays, with that of the active character first."""
    arena, usual = ctx.arena(caller.guild_id), seating.choose_mode(ctx, caller, None, None)
    offered = [mode for mode in MODES if arena.offers(system_of(mode).key)]
    return sorted(offered, key=lambda mode: mode != usual)


def playable_modes(ctx: Context, caller: Caller) -> list[str]:
    """Returns the offered modes for which the caller has a sheet, or needs none."""
    return [
        mode
        for mode in offered_modes(ctx, caller)
        if not MODES[mode].uses_sheets or roster.listed(ctx, caller, system=system_of(mode).key)
    ]


def needs_thread(ctx: Context, caller: Caller) -> bool:
    """Tells whether a match is running here, so that another can only be fought in a thread."""
    return caller.has_threads and matches.live_in(ctx.conn, caller.channel_id) is not None
