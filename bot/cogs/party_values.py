"""Reads the values and conditions that a game master sets, from a command or from the form."""

from dataclasses import replace

import discord

from bot.cogs import inputs, options
from bot.play.scenes.adventures.conditions import Bearer
from bot.play.scenes.adventures.rests import Values
from bot.text.language import in_every_language
from bot.text.systems import WORDINGS
from bot.ui.scenes.party import LIFT
from rules import names
from rules.registry import SYSTEMS
from rules.wounds import maxima


def from_form(interaction: discord.Interaction, bearer: Bearer) -> Values:
    form, ticked = inputs.filled(interaction), inputs.all_chosen(interaction, "conditions")
    values = Values(lift=tuple(e.removeprefix(LIFT) for e in ticked if e.startswith(LIFT)))
    if member := bearer.member:
        typed = {pool: inputs.whole_number(form.get(pool)) for pool in maxima(member.fighter)}
        conditions = {each: each in ticked for each in member.system.between_fights.lasting}
        values = replace(values, pools=options.given(**typed), conditions=conditions)
    return with_condition(values, bearer, form.get("give"))


def with_condition(values: Values, bearer: Bearer, typed: str | None, lift: bool = False) -> Values:
    """Adds a typed condition, which is one of the game's own if it has such a one by that name."""
    if not typed:
        return values
    if not (lift and bearer.bears(typed)) and (key := _key_of(typed, bearer)):
        return replace(values, conditions={**values.conditions, key: not lift})
    return replace(values, lift=(typed,)) if lift else replace(values, give=typed)


def _key_of(typed: str, bearer: Bearer) -> str | None:
    for system in SYSTEMS.values() if bearer.member else ():
        for key in system.between_fights.lasting:
            if bearer.member and system is bearer.member.system:
                spellings = [key, *in_every_language(WORDINGS[system.key].marks[key])]
            else:
                # Another game's word can be a name, but a key such as weapon-lost cannot.
                spellings = [key] if "-" in key else []
            if names.find(typed, spellings, str):
                return key
    return None
