"""Reads a character's career for `/stats`, and a season's rankings for `/ladder`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.arena import Standing
from bot.model.belts import Honours
from bot.model.matches import StoredMatch
from bot.play import played_systems
from bot.play.characters import careers, roster
from bot.play.characters.public_view import is_hidden, seats_anyone_hidden
from bot.play.context import Caller, Context
from bot.storage.arena import honours, ledger, rated_lines
from bot.storage.characters import characters
from bot.storage.fights import matches
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS

PAGE = 10
_RECENT = 5


@dataclass(frozen=True)
class Summary:
    name: str
    house: HouseRules
    career: careers.Career
    standing: Standing | None
    # The latest matches are listed newest first, each with its outcome for this character.
    recent: Sequence[tuple[str, StoredMatch]]
    # A hidden character's summary is shown only to their owner.
    hidden: bool
    # A summary is provisional while the ratings have yet to catch up with a changed result.
    provisional: bool
    honours: Honours


@dataclass(frozen=True)
class Ladder:
    system: str
    season: int
    page: int
    rows: Sequence[Standing]
    more: bool
    provisional: bool


def summary(
    ctx: Context, caller: Caller, name: str | None, user_id: int | None, system: str | None
) -> Summary:
    character, arena = roster.find(ctx, caller, name, user_id), ctx.arena(caller.guild_id)
    career = careers.of(ctx, caller.guild_id, roster.sheet_of(character, system))
    latest = ledger.latest(ctx.conn, career.sheet.id, _RECENT)
    recent = [
        (line.outcome, stored_match)
        for line in latest
        if (stored_match := matches.get(ctx.conn, line.match_id))
        and not seats_anyone_hidden(ctx, stored_match.seats, but_for=character.id)
    ]
    standing = ledger.standing(ctx.conn, career.sheet.id, arena.season)
    return Summary(
        character.public_name,
        arena.house,
        career,
        standing,
        recent,
        is_hidden(character),
        rated_lines.any_stale(ctx.conn, caller.guild_id),
        honours.of_character(ctx.conn, character.id),
    )


def ladder(
    ctx: Context, caller: Caller, system: str | None, season: int | None, page: int
) -> Ladder:
    current = ctx.arena(caller.guild_id).season
    season = current if season is None else season
    if not 1 <= season <= current:
        raise Refusal("season-unknown", limit=current)
    system = system or _usual_system(ctx, caller)
    rows = ledger.ladder(ctx.conn, caller.guild_id, system, season, page * PAGE, PAGE + 1)
    aliases = characters.aliases(ctx.conn, [each.sheet_id for each in rows if each.sheet_id])
    shown = [replace(each, name=aliases.get(each.sheet_id or 0, each.name)) for each in rows[:PAGE]]
    provisional = season == current and rated_lines.any_stale(ctx.conn, caller.guild_id)
    return Ladder(system, season, page, shown, len(rows) > PAGE, provisional)


def _usual_system(ctx: Context, caller: Caller) -> str:
    """Returns the active character's system, or else one in which the caller has a sheet."""
    active = roster.active(ctx, caller)
    if active and active.main_sheet:
        return active.main_sheet.system
    played = (key for key in SYSTEMS if roster.listed(ctx, caller, system=key))
    return next(played, played_systems.default_system(ctx.arena(caller.guild_id)))
