"""Autocomplete for the options of the `/mod` commands that rule on a match."""

from contextlib import suppress

from discord.app_commands import Namespace

from bot.cogs import inputs
from bot.cogs.autocomplete import suggester
from bot.model.match_view import MatchView
from bot.model.matches import ALONE, TEAMS, StoredMatch
from bot.play import bestiary_access, played_systems
from bot.play.arena.moderation import (
    effect_rulings,
    moderator_lists,
    npc_sides,
    reinforcements,
    ruling_target,
    rulings,
)
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.challenges import story_traits
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup
from bot.play.scenes.adventures import party
from bot.text.arena.rulings import side_label
from bot.text.language import _
from bot.text.systems import wording_of
from bot.ui.fights import post_parts
from rules.errors import Refusal
from rules.registry import MODES


@suggester
def live_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return _matches(moderator_lists.running(ctx, who))


@suggester
def fighter(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    return [seat.name for seat in ruling_target.to_rule_on(ctx, who, _match_id(options)).cast]


@suggester
def npc(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    """Suggests those who could join the match that is meant, or anyone until that is known."""
    try:
        stored_match = reinforcements.destination(ctx, who, _match_id(options))
    except Refusal:
        system, monsters = None, []
        stock = played_systems.stock(ctx.arena(who.guild_id))
    else:
        system = stored_match.system.key if MODES[stored_match.mode].uses_sheets else None
        stock = list(stored_match.system.stock)
        monsters = bestiary_access.listed(
            ctx, who, stored_match.terms.campaign_id, stored_match.mode
        )
    names = [each.name for each in monsters]
    names += [each.name for each in roster.listed(ctx, who, system=system)]
    names += [each.name for each in stock]
    with suppress(Refusal):
        names += party.called(scene_lookup.live(ctx, who))
    return names


@suggester
def outcome(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    cast = [
        seat
        for stored_match in ruling_target.candidates(ctx, who, _match_id(options))
        for seat in stored_match.cast
    ]
    winners = [(_("{name} wins", name=seat.name), seat.name) for seat in cast]
    return [*winners, (_("Draw"), "draw"), (_("Void"), "void")]


@suggester
def effect(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    stored_match, seats = _fighters(ctx, who, options)
    known = (name for seat in seats for name in effect_rulings.on(stored_match.game, seat))
    return [(wording_of(stored_match.mode).choice(name), name) for name in known]


@suggester
def switch(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    stored_match, seats = _fighters(ctx, who, options)
    view = MatchView.of(stored_match, who.user_id)
    return [each.name for seat in seats for each in story_traits.of(view, view.seats[seat])]


@suggester
def lobby_or_match(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    live = (each for each in moderator_lists.running(ctx, who) if not each.regulated)
    return _matches([*moderator_lists.open_lobbies(ctx, who), *live])


@suggester
def side(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    stored_match = reinforcements.destination(ctx, who, _match_id(options))
    return [
        (side_label(stored_match.cast, each), _side_value(stored_match, each))
        for each in npc_sides.open_to(stored_match.cast)
    ]


def _matches(stored_matches: list[StoredMatch]) -> list[tuple[str, str]]:
    return [
        (f"{each.id}: {post_parts.matchup(each.cast)}", str(each.id)) for each in stored_matches
    ]


def _side_value(stored_match: StoredMatch, side: int) -> str:
    """Returns what a moderator would type to name this side."""
    if side == ALONE:
        return npc_sides.ALONE_WORD
    return str(side + 1) if side < TEAMS else side_label(stored_match.cast, side)


def _fighters(ctx: Context, who: Caller, options: Namespace) -> tuple[StoredMatch, list[int]]:
    """Returns the match with the seat that the command names so far, or else all standing seats."""
    if not options.fighter:
        stored_match = ruling_target.to_rule_on(ctx, who, _match_id(options))
        return stored_match, stored_match.game.standing
    stored_match, seat = rulings.ruled_fighter(
        ctx, who, RulingTarget(_match_id(options)), options.fighter
    )
    return stored_match, [seat]


def _match_id(options: Namespace) -> int | None:
    return inputs.match_number(options.match)
