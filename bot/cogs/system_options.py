"""Gives the shared commands the options and descriptions that the rule systems declare."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from functools import wraps
from inspect import Parameter, signature
from types import MethodType
from typing import Any, TypeVar, cast

import discord
from discord import app_commands

from bot.cogs import autocomplete, options
from bot.text.systems import WORDINGS
from bot.text.systems.command_option import CommandOption, Descriptions, Offered
from rules.registry import SYSTEMS
from rules.system import System
from rules.system_parts import AbilityRules

C = TypeVar("C", bound=Callable[..., Any])
AnyCommand = app_commands.Command[Any, ..., Any]
# A command's handler gets the systems' options that were filled in, each with its value.
Given = Mapping[CommandOption, Any]

# A system may describe these commands. Each function tells whether a system has a use for one.
# Their usual descriptions are marked with `N_`, since the tree may hold a system's instead.
_USED_BY: Mapping[str, Callable[[System], object]] = {
    "check": lambda system: system.checks,
    "scene check": lambda system: system.checks,
    "scene set": lambda system: WORDINGS[system.key].pools,
    "mod pm": lambda system: WORDINGS[system.key].pools,
    "mod effect": lambda system: system.effect_stats,
    "mod condition": lambda system: system.conditions,
    "mod gear": lambda system: system.equipment.items,
    "duel gear": lambda system: system.equipment.items,
    "mod act": lambda system: system.defending.answers,
    "duel stance": lambda system: system.defending.answers,
    "defend": lambda system: system.defending.answers,
    "use": lambda system: type(system.abilities) is not AbilityRules,
}


def accepted(handler: C) -> C:
    """Marks a handler whose parameter `given` takes the systems' options.

    discord.py reads a command's options from the signature, so that parameter is hidden from it.
    """
    whole = signature(handler)
    shared = [each for each in whole.parameters.values() if each.name != "given"]
    vars(handler).update(__signature__=whole.replace(parameters=shared), takes_system_options=True)
    return handler


def by_key(given: Given) -> dict[str, Any]:
    """Returns the values under the keys that the rules know them by."""
    return {key: value for option, value in given.items() for key in option.keys}


def declared(command: str) -> list[CommandOption]:
    """Lists the options that systems add to a command. Two may share one that works alike."""
    found: dict[str, CommandOption] = {}
    for system in SYSTEMS:
        for option in WORDINGS[system].command_options.get(command, ()):
            first = found.setdefault(option.name, option)
            if replace(option, description=first.description, position=first.position) != first:
                raise ValueError(f"/{command} already has a different option named {option.name}")
    return list(found.values())


def _descriptions(command: str) -> Descriptions:
    """Returns the descriptions of the system that uses a command, if only one system does."""
    users = [
        key for key, each in SYSTEMS.items() if command in _USED_BY and _USED_BY[command](each)
    ]
    own = WORDINGS[users[0]].command_descriptions if len(users) == 1 else {}
    return own.get(command, Descriptions())


def extend(tree: app_commands.CommandTree[Any]) -> None:
    """Replaces commands with ones that have the registered systems' options and descriptions."""
    commands = {
        each.qualified_name: each
        for each in tree.walk_commands()
        if isinstance(each, app_commands.Command)
    }
    marked = {
        name for name, each in commands.items() if hasattr(each.callback, "takes_system_options")
    }
    for system in SYSTEMS:
        if unknown := WORDINGS[system].command_options.keys() - marked:
            raise LookupError(f"{system} cannot add options to /{min(unknown)}")
        if unknown := WORDINGS[system].command_descriptions.keys() - _USED_BY.keys():
            raise LookupError(f"{system} cannot describe /{min(unknown)}")
    for name, command in commands.items():
        if name in marked or name in _USED_BY:
            extended = _extended(command, declared(name), _descriptions(name))
            (command.parent or tree).add_command(extended, override=True)


def _extended(
    command: AnyCommand, added: list[CommandOption], described: Descriptions
) -> AnyCommand:
    handler: Any = command.callback

    @wraps(handler, updated=())
    async def callback(cog: object, interaction: discord.Interaction, **typed: Any) -> None:
        values = {option: typed.pop(option.name) for option in added}
        given = {option: value for option, value in values.items() if value is not None}
        if hasattr(handler, "takes_system_options"):
            typed["given"] = given
        await handler(cog, interaction, **typed)

    # Decorators keep their settings on the function, and the next bot must find those unchanged.
    vars(callback).update({name: copy(value) for name, value in vars(handler).items()})
    shared = signature(handler)
    cog, interaction, *own = shared.parameters.values()
    vars(callback)["__signature__"] = shared.replace(
        parameters=[cog, interaction, *_merged(own, added)]
    )
    for option in added:
        app_commands.describe(**{option.name: option.description})(callback)
        _offer_values(option)(callback)
    app_commands.describe(**described.options)(callback)
    bound = cast(Any, MethodType(callback, command.binding))
    description = described.command or command.description
    return app_commands.Command(name=command.name, description=description, callback=bound)


def _merged(own: list[Parameter], added: list[CommandOption]) -> list[Parameter]:
    merged = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in own]
    for option in sorted(added, key=lambda each: (each.position is None, each.position)):
        parameter = Parameter(
            option.name, Parameter.KEYWORD_ONLY, default=None, annotation=option.kind | None
        )
        merged.insert(len(merged) if option.position is None else option.position, parameter)
    return merged


def _offer_values(option: CommandOption) -> Callable[[Any], Any]:
    """Returns the decorator that gives an option its choices or its suggestions."""
    key = option.keys[0]
    fixed = {
        Offered.LISTED: options.values_of(key),
        Offered.GEAR_LEVELS: options.levels_of(key),
        Offered.STANCES: options.stances,
    }
    if labels := fixed.get(option.offered):
        return options.from_systems(**{option.name: labels})
    suggesters = {
        Offered.STAT_LISTS: autocomplete.stat_lists,
        Offered.ATTACK_MENU: autocomplete.attack_option(option.menu or key),
        Offered.AIMS: autocomplete.ruled_aim,
        Offered.ATTACK_ABILITIES: autocomplete.ability(attacks=True),
        Offered.ABILITY_MENU: autocomplete.ability_choice(option.keys),
    }
    if suggester := suggesters.get(option.offered):
        return app_commands.autocomplete(**{option.name: suggester})
    return lambda callback: callback
