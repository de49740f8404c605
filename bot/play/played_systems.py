"""Narrows suggestions and defaults to the systems that a server plays. It refuses nothing."""

from bot.model.arena import WRITING, Arena
from rules.registry import SYSTEMS
from rules.sheet import Sheet


def activities() -> tuple[str, ...]:
    """Returns everything that a server could play."""
    return (WRITING, *SYSTEMS)


def stock(arena: Arena) -> list[Sheet]:
    return [sheet for key, system in SYSTEMS.items() if arena.offers(key) for sheet in system.stock]


def default_system(arena: Arena) -> str:
    """Returns the first system that the server plays, or the first of all if it only writes."""
    return next(filter(arena.offers, SYSTEMS), next(iter(SYSTEMS)))
