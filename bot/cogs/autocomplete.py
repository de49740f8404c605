"""The autocomplete suggestions that several cogs share.

People can still submit any text, so nothing here validates an option.
"""

import re
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any, Protocol, cast

import discord
from discord.app_commands import Choice, Namespace

from bot.cogs import inputs
from bot.cogs.base import caller
from bot.model.match_view import MatchView
from bot.model.matches import Seat, StoredMatch
from bot.play import authority, match_lookup, played_systems
from bot.play.arena.moderation import moderator_lists, ruling_target
from bot.play.campaigns import campaign_lookup
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.engine import Engine
from bot.play.match_lookup import HERE
from bot.play.prose import narrator_voice
from bot.play.prose.stories import transcripts
from bot.text.language import N_, _
from bot.text.markup import clip
from bot.text.systems import WORDINGS, stat_name, system_name, wording_of
from bot.ui.fights import abilities, post_parts
from bot.ui.message import CHOICES, LABEL
from rules import legal_moves
from rules.autopilot import weakest_foe
from rules.errors import Refusal
from rules.names import key
from rules.registry import SYSTEMS
from rules.state import Match
from rules.system import Usable

Suggester = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]
# A source lists what could be suggested, as values or as (label, value) pairs.
SuggestionSource = Callable[[Context, Caller, Namespace], Iterable[str | tuple[str, str]]]


class HasEngine(Protocol):
    engine: Engine


def suggester(source: SuggestionSource) -> Suggester:
    """Makes an autocomplete callback of a source. A refusal results in no suggestions."""

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        engine = cast(HasEngine, interaction.client).engine
        try:
            found = await engine.ask(source, caller(interaction), interaction.namespace)
        except Refusal:
            return []
        return best_matches(found, typed)

    return suggest


def best_matches(found: Iterable[str | tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Returns the choices that contain the typed text, with exact matches and prefixes first."""
    pairs = [*dict.fromkeys((each, each) if isinstance(each, str) else each for each in found)]
    if part := key(typed):
        keyed = ((key(pair[0]), pair) for pair in pairs)
        ranks = {
            pair: (typed not in pair, part not in (name, key(pair[1])), not name.startswith(part))
            for name, pair in keyed
            if part in name
        }
        pairs = sorted(ranks, key=ranks.__getitem__)
    return [
        Choice(name=clip(label, LABEL), value=value[:LABEL]) for label, value in pairs[:CHOICES]
    ]


@suggester
def campaign(ctx: Context, who: Caller, options: object) -> list[str]:
    return list(campaign_lookup.known(ctx, who))


def stock(system: str | None = None) -> Suggester:
    def source(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
        played = played_systems.stock(ctx.arena(who.guild_id))
        sheets = (each for each in played if system in (None, each.system))
        return [(f"{each.name} ({system_name(each.system)})", each.name) for each in sheets]

    return suggester(source)


def examples(*values: str) -> Suggester:
    return suggester(lambda ctx, who, options: [_(value) for value in values])


def trait_field(system: str, field: str) -> Suggester:
    return suggester(
        lambda ctx, who, options: [
            WORDINGS[system].trait_text(field, each)
            for each in SYSTEMS[system].trait_examples(field, ctx.arena(who.guild_id).house)
        ]
    )


deadline = examples("10m", "1h", "12h", "24h", "48h", N_("3 days"), N_("1 week"), N_("none"))


async def stat_lists(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """Suggests the list typed so far, extended by each stat that could come next."""
    system = next(each for each in SYSTEMS.values() if each.stats_optional)
    names = [stat_name(stat.key, system.key) for stat in system.stats]
    *listed, last = re.split(r"[\s,]+", typed)
    if key(last) in map(key, names):
        listed, last = [*listed, last], ""
    chosen = [name for name in names if key(name) in map(key, listed)]
    fitting = [name for name in names if name not in chosen and key(name).startswith(key(last))]
    lists = [*([chosen] if chosen and not last else []), *([*chosen, name] for name in fitting)]
    return [Choice(name=", ".join(each), value=", ".join(each)) for each in lists]


def attack_option(option: str) -> Suggester:
    def source(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
        stored_match, seat = _as_seen(who, *match_lookup.fighter(ctx, who, HERE))
        named = match_lookup.foe_named(stored_match, seat.number, options.target)
        foe = weakest_foe(stored_match.game, seat.number) if named is None else named
        values = stored_match.system.attack_menu(stored_match.game, seat.number, foe).get(
            option, ()
        )
        return [(wording_of(stored_match.mode).choice(value), value) for value in values]

    return suggester(source)


@suggester
def character(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    """Suggests the caller's characters, or those of the `member` that the command names."""
    member = options.member
    return _characters(ctx, who, member.id if member else None)


def _characters(ctx: Context, who: Caller, user_id: int | None = None) -> list[tuple[str, str]]:
    return [(each.label, each.name) for each in roster.listed(ctx, who, user_id)]


@suggester
def character_to_review(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    authority.require_moderator(ctx, who)
    if options.member:
        return [each.name for each in roster.listed(ctx, who, options.member.id)]
    return roster.all_names(ctx, who, options.character or "", with_sheet=False)


@suggester
def character_or_stock(ctx: Context, who: Caller, options: object) -> list[str | tuple[str, str]]:
    played = played_systems.stock(ctx.arena(who.guild_id))
    return [*_characters(ctx, who), *(each.name for each in played)]


def ability(*, attacks: bool) -> Suggester:
    def source(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
        stored_match, _seat = _as_seen(who, *match_lookup.mover(ctx, who, HERE))
        label = wording_of(stored_match.mode).label
        known = (
            each for each in legal_moves.abilities(stored_match.game) if each.attacks or not attacks
        )
        return [
            (f"{label(each)} · {abilities.hint(stored_match.game, each)}", each.key)
            for each in known
        ]

    return suggester(source)


def target(command: str) -> Suggester:
    """Suggests the targets of the ability that the command names so far, or else the foes."""

    def source(ctx: Context, who: Caller, options: Namespace) -> list[str | tuple[str, str]]:
        stored_match, seat = _as_seen(who, *match_lookup.fighter(ctx, who, HERE))
        added = wording_of(stored_match.mode).command_options.get(command, ())
        option = next((each.name for each in added if "ability" in each.keys), "ability")
        named = _ability(stored_match.game, getattr(options, option))
        seats = named.targets if named else stored_match.game.foes_of(seat.number)
        several = named is not None and named.most_targets >= len(seats) > 1
        return [
            *(stored_match.names[each] for each in seats),
            *[(_("All of them"), "all")] * several,
        ]

    return suggester(source)


def ability_choice(keys: Sequence[str]) -> Suggester:
    """Suggests the values that the ability named so far offers under those keys."""

    def source(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
        stored_match, _seat = _as_seen(who, *match_lookup.mover(ctx, who, HERE))
        menu = named.options if (named := _ability(stored_match.game, options.ability)) else {}
        values = (value for each in keys for value in menu.get(each, ()))
        return [(wording_of(stored_match.mode).choice(value), value) for value in values]

    return suggester(source)


def _as_seen(who: Caller, stored_match: StoredMatch, seat: Seat) -> tuple[MatchView, Seat]:
    return MatchView.of(stored_match, who.user_id), seat


def _ability(game: Match, typed: str | None) -> Usable | None:
    known = legal_moves.abilities(game) if typed else ()
    return next((each for each in known if key(typed or "") in (each.key, key(each.name))), None)


@suggester
def own_fighter(ctx: Context, who: Caller, options: object) -> list[str]:
    return _own_fighters(ctx, who)


def _own_fighters(ctx: Context, who: Caller) -> list[str]:
    cast = match_lookup.live(ctx, who, HERE).cast
    return [seat.name for seat in cast if seat.user_id == who.user_id]


@suggester
def speaker(ctx: Context, who: Caller, options: object) -> list[str | tuple[str, str]]:
    fighters: list[str] = []
    with suppress(Refusal):
        fighters = _own_fighters(ctx, who)
    narrator = [voice.name] if (voice := narrator_voice.narrator(ctx, who)) else []
    return [*fighters, *narrator, *_characters(ctx, who)]


@suggester
def past_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return [_match(*each) for each in transcripts.recent(ctx, who)]


@suggester
def rulable_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return _matches(moderator_lists.rulable(ctx, who))


@suggester
def ruled_aim(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    stored_match = _ruled_match(ctx, who, options)
    aims = stored_match.system.aiming.values(stored_match.rules)
    return [(wording_of(stored_match.mode).choice(aim), aim) for aim in aims]


def _ruled_match(ctx: Context, who: Caller, options: Namespace) -> StoredMatch:
    return ruling_target.to_rule_on(ctx, who, inputs.match_number(options.match))


def _matches(stored_matches: Iterable[StoredMatch]) -> list[tuple[str, str]]:
    return [_match(stored_match.id, stored_match.seats) for stored_match in stored_matches]


def _match(match_id: int, seats: list[Seat]) -> tuple[str, str]:
    return f"{match_id}: {post_parts.matchup(seats)}", str(match_id)
