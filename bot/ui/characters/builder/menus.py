"""The builder's menus. Each function returns a row, which is empty if it offers nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import discord

from bot.play.characters.builder.build import Build
from bot.play.characters.builder.steps import Change, stat_value
from bot.text.language import _
from bot.text.systems import WORDINGS
from bot.text.systems.building import points_text
from bot.ui import controls
from bot.ui.characters.builder.builder_ids import BuilderControls
from bot.ui.controls import Item, option
from rules.building import TraitQuestion, section_of
from rules.sheet import Sheet, Trait

# These pages show the whole sheet, the traits that it holds, and one of those traits.
MAIN, HELD, TRAIT = "main", "held", "trait"
# The menu of a section's groups carries this in place of a page, which is the one that is chosen.
GROUP = "group"


def tiers(build: Build) -> list[Item]:
    text, base = WORDINGS[build.draft.system].building, build.budget.base
    options = (option(text.tier(each), str(each), chosen=each == base) for each in build.tiers)
    return _row(_("Choose a tier"), _step(build, Change.TIER), options)


def archetypes(build: Build) -> list[Item]:
    wording = WORDINGS[build.draft.system]

    def described(stock: Sheet) -> discord.SelectOption:
        numbers = ", ".join(
            f"{wording.stat(key)} {wording.level(stock.stats, key)}"
            for key, level in stock.stats.items()
            if level
        )
        hint = _(wording.building.archetypes.get(stock.name, "")) or numbers
        price = points_text(build.rules.spent(stock, build.house))
        return option(f"{stock.name} · {price}", stock.name, hint)

    options = map(described, build.archetypes)
    return _row(_("Start from an archetype"), _step(build, Change.ARCHETYPE), options)


def stats(build: Build) -> list[Item]:
    options = (_stat_option(build, stat, level) for stat, level in build.stat_steps)
    return _row(_("Raise or lower a number"), _step(build, Change.RAISE_OR_LOWER), options)


def _stat_option(build: Build, stat: str, level: int) -> discord.SelectOption:
    wording, sheet = WORDINGS[build.draft.system], build.sheet
    after = {**sheet.stats, stat: level}
    price = build.budget_of(replace(build.draft.chosen, stats=after)).spent - build.budget.spent
    arrow = "⬆️" if level > sheet.stats[stat] else "⬇️"
    label = f"{arrow} {wording.stat(stat)} {wording.level(after, stat)} · {_cost(price)}"
    use = wording.building.stat_uses.get(stat)
    hint = " · ".join(filter(None, (use and _(use), wording.meaning(after, stat))))
    return option(label, stat_value(stat, level), hint)


def sections(build: Build) -> list[Item]:
    text, draft = WORDINGS[build.draft.system].building, build.draft
    options = [
        option(_(text.sections[key][0]), key, _(text.sections[key][1]))
        for key in build.rules.sections
    ]
    if build.shown:
        options.append(option(_("On the sheet"), HELD, _("Change or remove what you have chosen")))
    custom_id = BuilderControls.PAGE.id(draft.id, draft.revision)
    return _row(_("Add or change traits"), custom_id, options)


def groups(build: Build, shown: str) -> list[Item]:
    """Returns the menu that narrows a long section, such as spells, to one of its groups."""
    text, draft = WORDINGS[build.draft.system].building, build.draft
    if not (keys := build.rules.groups(section_of(shown), build.sheet, build.house)):
        return []
    options = (option(_(text.groups[key]), key, chosen=key == shown) for key in keys)
    custom_id = BuilderControls.PAGE.id(draft.id, draft.revision, GROUP)
    return _row(_(text.choose_group), custom_id, options)


def offers(build: Build, section: str, offered: Sequence[Trait], page: int) -> list[Item]:
    text, house = WORDINGS[build.draft.system].building, build.house

    def offer(trait: Trait) -> discord.SelectOption:
        price = build.rules.price(trait, house)
        cost = _cost(price) if price else text.cost(trait, house) or _cost(0)
        label = f"{text.name(trait, house)} · {cost}"
        return option(label, trait.key or "", text.summary(trait, house))

    custom_id = _step(build, Change.ADD, section, page)
    return _row(_("Choose one to add"), custom_id, map(offer, offered))


def held(build: Build, places: Sequence[int]) -> list[Item]:
    text, house, draft = WORDINGS[build.draft.system].building, build.house, build.draft
    options = (
        option(text.label(each, house), str(place), points_text(build.rules.price(each, house)))
        for place, each in build.shown.items()
        if place in places
    )
    custom_id = BuilderControls.PAGE.id(draft.id, draft.revision, TRAIT)
    return _row(_("Choose one to change or remove"), custom_id, options)


def question(build: Build, place: int, asked: TraitQuestion) -> list[Item]:
    text = WORDINGS[build.draft.system].building
    worded = {value: text.answer(asked.key, value, build.house) for value in asked.values}
    menu = controls.menu(
        _(text.questions[asked.key]),
        _step(build, Change.ANSWER, asked.key, place),
        (
            option(label, value, hint, chosen=value in asked.chosen)
            for value, (label, hint) in worded.items()
        ),
        required=asked.least > 0,
        most=asked.most,
    )
    return [menu]


def _cost(points: int) -> str:
    if points < 0:
        return _("gives {points}", points=points_text(-points))
    return points_text(points) if points else _("free")


def _step(build: Build, change: Change, key: str = "", place: int = 0) -> str:
    return BuilderControls.STEP.id(build.draft.id, build.draft.revision, change, key, place)


def _row(placeholder: str, custom_id: str, options: Iterable[discord.SelectOption]) -> list[Item]:
    listed = list(options)
    return [controls.menu(placeholder, custom_id, listed)] if listed else []
