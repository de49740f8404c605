"""Autocomplete for `/use`, both in a match and between a scene's fights."""

import discord
from discord.app_commands import Choice, Namespace

from bot.cogs import autocomplete
from bot.play.context import Caller, Context
from bot.play.fights import abilities
from bot.play.fights.abilities import AbilityRequest
from bot.play.scenes.adventures import casting
from bot.play.scenes.adventures.camp import Caster
from bot.text.systems import wording_of
from bot.ui.fights.abilities import hint
from bot.ui.scenes.casting import outside
from rules.wounds import ELSEWHERE


def _either(
    in_a_match: autocomplete.Suggester, source: autocomplete.SuggestionSource
) -> autocomplete.Suggester:
    between_fights = autocomplete.suggester(source)

    async def either(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await in_a_match(interaction, typed) or await between_fights(interaction, typed)

    return either


def _casters(ctx: Context, who: Caller) -> list[Caster]:
    return casting.casters(ctx, who) if casting.is_between_fights(ctx, who) else []


def _spells(ctx: Context, who: Caller, options: Namespace) -> list[tuple[str, str]]:
    return [
        (f"{wording_of(caster.camp.mode).label(each)} · {hint(caster.camp.game, each)}", each.key)
        for caster in _casters(ctx, who)
        for each in sorted(caster.abilities, key=lambda each: (not each.free, not each.heals))
        if caster.member.fighter.can_pay(each.cost)
    ]


def _spell_targets(ctx: Context, who: Caller, options: Namespace) -> list[str | tuple[str, str]]:
    found: list[str | tuple[str, str]] = []
    for caster in _casters(ctx, who):
        wanted = AbilityRequest(ability=options.ability)
        named = abilities.named(ctx, caster.camp.system, caster.abilities, wanted)
        found += [
            (outside(), casting.OUTSIDE) if seat == ELSEWHERE else caster.camp.seats[seat].name
            for each in ([named] if named else caster.abilities)
            for seat in each.targets
        ]
    return found


ability = _either(autocomplete.ability(attacks=False), _spells)
target = _either(autocomplete.target("use"), _spell_targets)
