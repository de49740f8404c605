"""Adds or removes one trait of a character's sheet."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.model.characters import Character, SavedSheet
from bot.play.characters import profiles, roster, sheet_writing
from bot.play.characters.profiles import Profile
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from rules import current_house, names
from rules.errors import Refusal
from rules.layout import Layout
from rules.registry import SYSTEMS
from rules.sheet import Trait, Traits

# An autocomplete choice can carry this many characters of a trait.
_LONGEST_CHOICE = 100


def add(ctx: Context, caller: Caller, whose: str | None, name: str, details: str) -> Profile:
    character, sheet, layout = _found(ctx, caller, whose)
    with _reading(ctx, caller, sheet) as traits:
        added = layout.added(traits, name, details)
    return _saved(ctx, character, sheet, added)


def remove(ctx: Context, caller: Caller, whose: str | None, name: str) -> Profile:
    character, sheet, layout = _found(ctx, caller, whose)
    with _reading(ctx, caller, sheet) as traits:
        gone = _meant(character, traits, layout, name)
    return _saved(ctx, character, sheet, tuple(each for each in traits if each != gone))


def known(ctx: Context, caller: Caller) -> list[str]:
    house = ctx.arena(caller.guild_id).house
    return [name for each in SYSTEMS.values() if each.layout for name in each.layout.names(house)]


def held(ctx: Context, caller: Caller, whose: str | None) -> list[str]:
    _character, sheet, layout = _found(ctx, caller, whose)
    with _reading(ctx, caller, sheet) as traits:
        return [_choice(layout, each) for each in layout.listed(traits)]


@contextmanager
def _reading(ctx: Context, caller: Caller, sheet: SavedSheet) -> Iterator[Traits]:
    """Gives the traits as the card shows them, with the server's own abilities in force."""
    with current_house.use(house := ctx.arena(caller.guild_id).house):
        yield SYSTEMS[sheet.system].reread(sheet.traits, house)


def _choice(layout: Layout, trait: Trait) -> str:
    return layout.label(trait)[:_LONGEST_CHOICE].strip()


def _meant(character: Character, traits: Traits, layout: Layout, typed: str) -> Trait:
    if not (listed := layout.listed(traits)):
        raise Refusal("no-traits", name=character.name)
    if exact := names.find(typed[:_LONGEST_CHOICE], listed, lambda each: _choice(layout, each)):
        return exact
    fitting = layout.named(traits, typed[:_LONGEST_CHOICE])
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Refusal("trait-ambiguous", typed=typed, names=list(map(layout.label, fitting)))
    labels = list(map(layout.label, listed))
    raise Refusal("trait-not-held", name=character.name, typed=typed, names=labels)


def _found(ctx: Context, caller: Caller, whose: str | None) -> tuple[Character, SavedSheet, Layout]:
    character = roster.find(ctx, caller, whose)
    for sheet in character.sheets:
        if layout := SYSTEMS[sheet.system].layout:
            return character, sheet, layout
    raise Refusal("takes-no-traits", name=character.name)


def _saved(ctx: Context, character: Character, sheet: SavedSheet, traits: Traits) -> Profile:
    changed = sheet_writing.rewrite(ctx, character, sheet, sheet.stats, traits, sheet.pools)
    roster.save(ctx, character)
    ctx.signal(CharacterChanged(character, changed, sheet.system))
    return profiles.profile(ctx, character)
