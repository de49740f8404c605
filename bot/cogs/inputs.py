"""Reads what a person chose in a menu, typed into a form or uploaded."""

import re
from collections.abc import Iterator
from typing import Any, cast

import discord

from rules.errors import Refusal

# This many bytes is more text than can be typed into a command or a form.
_SHORT_TEXT = 8_192


def chosen(interaction: discord.Interaction) -> str:
    """Returns the value chosen in a menu, or "" for a button."""
    return str(next(iter(_data(interaction).get("values", ())), ""))


def chosen_member(interaction: discord.Interaction) -> discord.User | discord.Member:
    """Returns the person who was chosen in a menu of members."""
    resolved, user_id = _data(interaction)["resolved"], chosen(interaction)
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id)
    # discord.py resolves a choice only for the menus that it holds in memory.
    if member is None or interaction.guild is None:
        return discord.User(state=interaction._state, data=user)
    return discord.Member(
        data=member | {"user": user}, guild=interaction.guild, state=interaction._state
    )


def every_chosen(interaction: discord.Interaction) -> list[str]:
    """Returns every value chosen in a message's menu that allows several."""
    return list(map(str, _data(interaction).get("values", ())))


def filled(interaction: discord.Interaction) -> dict[str, str]:
    """Returns a form's fields by key, without those that were left empty."""
    values = {
        leaf["custom_id"]: leaf.get("value") or next(iter(leaf.get("values") or ()), None)
        for leaf in _leaves(_data(interaction).get("components", []))
    }
    return {key: str(value) for key, value in values.items() if value}


def all_chosen(interaction: discord.Interaction, key: str) -> list[str]:
    """Returns every value chosen in a form's menu that allows several."""
    leaves = _leaves(_data(interaction).get("components", []))
    return next((leaf.get("values") or [] for leaf in leaves if leaf["custom_id"] == key), [])


def whole_number(typed: str | None) -> int | None:
    try:
        return None if typed is None else int(typed)
    except ValueError:
        raise Refusal("not-a-number", typed=typed) from None


def match_number(typed: str | None) -> int | None:
    """Reads a match's id from `12`, `#12`, or a whole suggestion such as `12: Ana vs Rex`."""
    if typed is None:
        return None
    if number := re.match(r"\s*#?([0-9]{1,15})\b", typed):
        return int(number[1])
    raise Refusal("match-unknown")


def uploaded(interaction: discord.Interaction, key: str) -> discord.Attachment | None:
    attachment_id = filled(interaction).get(key)
    if attachment_id is None:
        return None
    data = _data(interaction)["resolved"]["attachments"][attachment_id]
    # discord.py builds attachments only for the forms that it holds in memory.
    return discord.Attachment(data=data, state=interaction._state)


def is_long(size: int) -> bool:
    """Tells whether a file of this size may be so slow to read that it must wait its turn."""
    return size > _SHORT_TEXT


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data or {})


def _leaves(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        yield from _leaves(component.get("components", []))
        if "component" in component:
            yield component["component"]
