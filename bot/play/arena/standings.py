"""`/stats` and `/ladder`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play import characters
from bot.play.characters import Profile
from bot.play.context import Caller, Context
from bot.storage import matches
from bot.storage.arena import ledger
from bot.storage.arena.records import Standing
from bot.storage.records import Bout
from rules.errors import Refusal
from rules.registry import SYSTEMS

PAGE = 10
_RECENT = 5


@dataclass(frozen=True)
class Career:
    profile: Profile
    standing: Standing | None
    # Newest first, each with how it went.
    recent: Sequence[tuple[str, Bout]]


@dataclass(frozen=True)
class Ladder:
    system: str
    season: int
    page: int
    rows: Sequence[tuple[str, Standing]]
    more: bool


def career(ctx: Context, caller: Caller, name: str | None, user_id: int | None) -> Career:
    profile = characters.show(ctx, caller, name, user_id)
    season = ctx.arena(caller.guild_id).season
    latest = reversed(profile.results[-_RECENT:])
    recent = [
        (line.outcome, bout) for line in latest if (bout := matches.get(ctx.conn, line.match_id))
    ]
    return Career(profile, ledger.standing(ctx.conn, profile.character.id, season), recent)


def ladder(
    ctx: Context, caller: Caller, system: str | None, season: int | None, page: int
) -> Ladder:
    current = ctx.arena(caller.guild_id).season
    season = current if season is None else season
    if not 1 <= season <= current:
        raise Refusal("season-unknown", limit=current)
    if system is None:
        system = next(iter([*(each.system for each in characters.roster(ctx, caller)), *SYSTEMS]))
    rows = ledger.ladder(ctx.conn, caller.guild_id, system, season, page * PAGE, PAGE + 1)
    return Ladder(system, season, page, rows[:PAGE], len(rows) > PAGE)
