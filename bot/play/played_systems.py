"""Narrows suggestions and defaults to the systems that a server plays. It refuses nothing."""

from bot.model.arena import WRITING, Arena
from rules.registry import SHEETLESS_MODE, SYSTEMS, system_of, usual_mode
from rules.sheet import Sheet


def activities() -> tuple[str, ...]:
    """Returns everything that a server could play."""
    return (WRITING, *SYSTEMS)


def stock(arena: Arena) -> list[Sheet]:
    return [sheet for key in arena.systems for sheet in SYSTEMS[key].stock]


def default_system(arena: Arena) -> str:
    """Returns the first system that the server plays, or the first of all if it only writes."""
    return next(iter(arena.systems or SYSTEMS))


def default_mode(arena: Arena, mode: str) -> str:
    """Replaces the mode for those with no sheet, if the server plays only other systems."""
    system = default_system(arena)
    is_foreign = mode == SHEETLESS_MODE and not arena.offers(system_of(mode).key)
    return usual_mode(system) if is_foreign and arena.offers(system) else mode
