"""Builds a `/sheet create` subcommand for each rule system, from the stats that it declares."""

from collections.abc import Awaitable, Callable, Mapping
from inspect import Parameter, Signature
from typing import Any, cast

import discord
from discord import app_commands

from bot.cogs import autocomplete, options
from bot.play.characters import creation
from bot.text.systems import WORDINGS
from bot.ui.message import LABEL
from rules.house import HouseRules
from rules.sheet import Stats
from rules.system import System

# The arguments are the interaction, system, name, stats, template and trait fields.
CreateSheet = Callable[
    [discord.Interaction, str, str, Stats, str | None, Mapping[str, str]], Awaitable[None]
]


def command_for(system: System, create: CreateSheet) -> app_commands.Command[Any, ..., None]:
    wording = WORDINGS[system.key]

    async def callback(
        interaction: discord.Interaction, name: str, template: str | None = None, **typed: Any
    ) -> None:
        stats = options.given(**{stat.key: typed[stat.key] for stat in system.stats})
        fields = options.given(**{key: typed[key] for key in system.trait_fields})
        await create(interaction, system.key, name, stats, template, fields)

    # The numbers have no range here, so that a refusal can say what is wrong and by how much.
    optional: dict[str, Any] = {stat.key: int for stat in system.stats}
    optional |= dict.fromkeys(("template", *system.trait_fields), str)
    # discord.py takes a command's options from its callback's signature.
    callback.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter("interaction", Parameter.POSITIONAL_ONLY, annotation=discord.Interaction),
            Parameter("name", Parameter.KEYWORD_ONLY, annotation=str),
            *(
                Parameter(key, Parameter.KEYWORD_ONLY, default=None, annotation=kind | None)
                for key, kind in optional.items()
            ),
        ]
    )
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=system.key, description=wording.create, callback=cast(Any, callback)
    )
    app_commands.describe(
        name="A new character's name, or that of one who lacks this sheet",
        template="Start from a stock fighter's numbers",
        **wording.create_options,
    )(command)
    listed = (key for key in system.trait_fields if system.trait_examples(key, HouseRules()))
    fields = {key: _complete_last_item(autocomplete.trait_field(system.key, key)) for key in listed}
    lacking = autocomplete.suggester(lambda ctx, who, given: creation.lacking(ctx, who, system.key))
    return app_commands.autocomplete(
        name=lacking, template=autocomplete.stock(system.key), **fields
    )(command)


def _complete_last_item(suggester: autocomplete.Suggester) -> autocomplete.Suggester:
    """Wraps a suggester so that it completes a list's last item and keeps those before it."""

    async def complete(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        before, comma, last = typed.rpartition(",")
        if (whole := await suggester(interaction, typed)) or not comma:
            return whole
        lists = (f"{before}, {each.value}" for each in await suggester(interaction, last.strip()))
        return [app_commands.Choice(name=each, value=each) for each in lists if len(each) <= LABEL]

    return complete
