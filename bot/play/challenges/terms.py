"""Turns what was asked for into a match's terms."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.model.matches import COUNTED, NATURAL, MatchTerms, Timeout
from bot.play.context import Caller, Context
from bot.play.durations import read_deadline
from rules.errors import Refusal, about_system
from rules.house import HouseRules
from rules.names import fold
from rules.registry import MODES, SYSTEMS, system_of, usual_mode
from rules.single_sheet import stat_key

# A minimum of this many ordinary words still fits in one post.
MOST_WORDS = 600

_ALL = {"all", "todos", "todas"}
_SEPARATOR = re.compile(r"[\s,;/&+]+")


@dataclass(frozen=True, kw_only=True)
class RequestedTerms:
    """The terms that a command's options ask for. A field that is None takes its default."""

    deadline: str | None = None
    timeout: str | None = None
    thread: bool = False
    teams: bool = False
    min_words: int | None = None
    max_words: int | None = None
    # These come from the options that the systems add, under the keys that those fill.
    of_systems: Mapping[str, Any] = field(default_factory=dict)

    @property
    def counted(self) -> str | None:
        """Returns the list of the stats that are to count, as it was typed."""
        return self.of_systems.get(COUNTED)

    @property
    def natural(self) -> bool:
        """Tells whether the person who asks will roll natural dice."""
        return bool(self.of_systems.get(NATURAL))

    @property
    def settings(self) -> dict[str, int]:
        """Returns the settings that were asked for. A switch that is False asks for nothing."""
        return {
            key: int(value)
            for key, value in self.of_systems.items()
            if key not in (COUNTED, NATURAL) and value is not False
        }

    @property
    def implied_mode(self) -> str | None:
        """Returns the mode that the options imply, if any.

        Leaving stats out makes sense in one mode only, and so does each match setting.
        """
        for key, system in SYSTEMS.items():
            asked = any(each.key in self.settings for each in system.match_settings)
            if system.stats_optional if self.counted or self.natural else asked:
                return usual_mode(key)
        return None


def settle(
    ctx: Context,
    caller: Caller,
    mode: str,
    requested: RequestedTerms | None,
    *,
    regulated: bool = False,
    in_lobby: bool = False,
) -> MatchTerms:
    requested, arena = requested or RequestedTerms(), ctx.arena(caller.guild_id)
    fewest, most = requested.min_words or 0, requested.max_words
    if not 0 <= fewest <= MOST_WORDS or (most is not None and most < max(1, fewest)):
        raise Refusal("word-limits", limit=MOST_WORDS)
    system = system_of(mode)
    # Only a lobby has a game master.
    if system.lobby_switch in requested.settings and not in_lobby:
        with about_system(system.key):
            raise Refusal("term-needs-game-master", option=system.lobby_switch)
    usual = Timeout.FORFEIT if regulated else Timeout.WAIT
    return MatchTerms(
        deadline=arena.house.deadline
        if requested.deadline is None
        else read_deadline(requested.deadline),
        timeout=Timeout(requested.timeout or arena.timeout or usual),
        thread=requested.thread and caller.has_threads,
        teams=requested.teams,
        min_words=fewest,
        max_words=most,
        counted=_counted(mode, requested.counted),
        agreed=requested.settings,
    )


def house_rules(ctx: Context, caller: Caller, mode: str, terms: MatchTerms) -> HouseRules:
    """Returns the server's house rules, amended by those that were agreed for one match."""
    house = ctx.arena(caller.guild_id).house
    for key, value in terms.agreed.items():
        house = amended(house, mode, key, value)
    return house


def amended(house: HouseRules, mode: str, key: str, value: int) -> HouseRules:
    system = system_of(mode)
    for setting in (*system.settings, *system.match_settings):
        if setting.key == key:
            return setting.apply(house, str(value))
    for other in SYSTEMS.values():
        if any(each.key == key for each in other.match_settings):
            with about_system(other.key):
                raise Refusal("term-not-in-mode", option=key, mode=mode)
    raise Refusal("option-not-in-mode", option=key, mode=mode)


def has_optional_stats(mode: str) -> bool:
    return MODES[mode].uses_sheets and system_of(mode).stats_optional


def _counted(mode: str, typed: str | None) -> tuple[str, ...] | None:
    if typed is None:
        return None
    if not has_optional_stats(mode):
        raise Refusal("option-not-in-mode", option=COUNTED, mode=mode)
    system = system_of(mode)
    words = [word for word in _SEPARATOR.split(fold(typed)) if word not in ("", "and", "e")]
    if words and _ALL.issuperset(words):
        return None
    named = {stat_key(system, word) for word in words or [typed]}
    kept = tuple(stat.key for stat in system.stats if stat.key in named)
    return kept if len(kept) < len(system.stats) else None
