"""The labels of the sides that a non-player fighter can join."""

from collections.abc import Sequence

from bot.model.matches import TEAMS, Seat
from bot.play.arena.moderation.npc_sides import members
from bot.text.fights.narration import side_name


def label(cast: Sequence[Seat], side: int) -> str:
    """Names a team and its members. A fighter who began alone lends their name to their side."""
    names = members(cast, side)
    if side >= TEAMS:
        return names[0]
    return f"{side_name(side)}: {', '.join(names)}" if names else side_name(side)
