"""Suggests and reads the `who` option, in which a game master lists a scene's characters."""

from collections.abc import Callable, Sequence

import discord
from discord.app_commands import Choice

from bot.cogs import autocomplete, inputs
from bot.model.scenes import Role, Scene
from bot.play.context import Caller, Context
from bot.play.scenes import role_lookup, scene_lookup
from bot.ui.message import LABEL
from rules.names import key

WHO = "Characters, with commas between; by default the party"


def suggest_roles(roles_of: Callable[[Context, Scene], Sequence[Role]]) -> autocomplete.Suggester:
    """Suggests what has been listed so far, with each name that could come next."""

    async def suggester(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        *listed, last = (each.strip() for each in typed.split(","))
        taken = set(map(key, listed))

        def others(ctx: Context, who: Caller, options: object) -> list[str]:
            scene = scene_lookup.to_run(ctx, who)
            labels = role_lookup.labelled(roles_of(ctx, scene))
            return [each for each in labels if key(each) not in taken]

        fitting = await autocomplete.suggester(others)(interaction, last)
        lists = (", ".join([*listed, each.value]) for each in fitting)
        return [Choice(name=each, value=each) for each in lists if len(each) <= LABEL]

    return suggester


def from_form(interaction: discord.Interaction) -> role_lookup.Who:
    chosen = [int(each) for each in inputs.all_chosen(interaction, "roles")]
    return chosen or inputs.filled(interaction).get("who")
