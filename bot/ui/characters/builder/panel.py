"""The builder's panel: the sheet as it stands, and the menus of whichever page is open."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import discord
from discord import ButtonStyle

from bot.play.characters.builder.build import Build, DraftNotice
from bot.play.characters.builder.steps import Change
from bot.text import refusals
from bot.text.language import N_, _, ngettext
from bot.text.markup import bold, clip, escape
from bot.text.systems import WORDINGS
from bot.text.systems.building import BuildingText, points_text
from bot.ui import controls
from bot.ui.characters.builder import menus
from bot.ui.characters.builder.builder_ids import BuilderControls
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from bot.ui.characters.builder.menus import HELD, MAIN, TRAIT
from bot.ui.controls import Item
from bot.ui.message import BLUE, CHOICES, RED, Message, fit
from rules.building import section_of
from rules.sheet import HP, Trait

_NOTICES = {
    DraftNotice.RESUMED: N_("This is where you left off."),
    DraftNotice.EDITED: N_(
        "The sheet was edited meanwhile. That edit is kept, along with your other choices."
    ),
    DraftNotice.STALE: N_("That menu was out of date, so nothing changed. This is the sheet now."),
}
_TRAITS_SHOWN = 600
# Discord allows five rows, and the last is for the buttons.
_MOST_MENUS = 4

_Rows = list[list[Item]]


@dataclass(frozen=True)
class BuilderPage:
    # The key is that of a section or of a group in one, or else `MAIN`, `HELD` or `TRAIT`.
    key: str = MAIN
    # This is the page of a long list, or the trait's place on the sheet.
    number: int = 0


def panel(build: Build, page: BuilderPage, added: Trait | None = None) -> Message:
    """Draws a page. One that is no longer there gives way to the main page."""
    if page.key == TRAIT and page.number in build.shown:
        lines, rows = _trait_page(build, page.number)
    elif page.key == HELD and build.shown:
        lines, rows = _held_page(build, page)
    elif section_of(page.key) in build.rules.sections:
        lines, rows = _section_page(build, page, added)
    else:
        lines, rows = _main_page(build)
    faults = build.faults
    for fault in faults:
        fault.system = build.draft.system
    warnings = [f"⚠️ {refusals.message(each, escape)}" for each in faults]
    embed = discord.Embed(
        title=_title(build),
        description=fit([_points(build), *_campaign_note(build), *warnings, "", *lines]),
        colour=RED if faults else BLUE,
    )
    return Message(_(_NOTICES[build.notice]) if build.notice else "", embed, controls.rows(*rows))


def _text(build: Build) -> BuildingText:
    return WORDINGS[build.draft.system].building


def _title(build: Build) -> str:
    system = WORDINGS[build.draft.system].title
    if who := (build.in_campaign.member if build.in_campaign else build.character):
        return f"{escape(who.name)} · {system}"
    return _("A new {system} character", system=system)


def _campaign_note(build: Build) -> Iterator[str]:
    if not build.in_campaign:
        return
    yield "-# " + _(
        "This is the sheet in {campaign}. The server's sheet stays as it is.",
        campaign=bold(build.in_campaign.campaign.name),
    )
    if build.is_correction:
        yield "-# " + _("As game master, you may take it over its points.")


def _points(build: Build) -> str:
    budget = build.budget
    if not (budget.limited or build.system.experience.tiers):
        return f"**{points_text(budget.spent)}**"
    left = ngettext("{left} point left", "{left} points left", budget.left, left=budget.left)
    if budget.left < 0:
        left = ngettext("{n} point too many", "{n} points too many", -budget.left)
    spent = _("{spent} of {total} spent", spent=budget.spent, total=budget.total)
    earned = _("{n} from XP", n=budget.earned) if budget.earned else ""
    return " · ".join(filter(None, (f"**{left}**", spent, earned)))


def _main_page(build: Build) -> tuple[list[str], _Rows]:
    wording, sheet = WORDINGS[build.draft.system], build.sheet
    lines = [
        f"**{wording.stat(key)} {wording.level(sheet.stats, key)}** · "
        f"{wording.meaning(sheet.stats, key)}".removesuffix(" · ")
        for key in sheet.stats
    ]
    maxima = {**build.system.following(sheet.stats, sheet.traits, build.house), **sheet.pools}
    pools = [f"❤️ {_('HP {hp}', hp=maxima.pop(HP))}"]
    pools += [f"{wording.pool(key)} {most}" for key, most in maxima.items()]
    lines += [" · ".join(pools), *_traits(build), *_next_step(build)]
    if build.is_tier_fixed and not build.budget.limited:
        lines.append("-# " + _("The tier is fixed once a sheet has XP, a rated match or approval."))
    choices = (menus.tiers, menus.archetypes, menus.stats, menus.sections)
    discard = BuilderControls.DISCARD.id(build.draft.id, build.draft.revision)
    buttons = [_save(build), controls.button(_("Other sheets"), BuilderControls.CHOOSE.id())]
    buttons += [controls.button(_("Discard"), discard)] if build.draft.is_changed else []
    if build.in_campaign:
        back = CampaignSheetIds.SHOW.id(build.in_campaign.sheet.id)
        buttons.append(controls.button(_("Go back"), back))
    return lines, [*(menu(build) for menu in choices), buttons]


def _next_step(build: Build) -> Iterator[str]:
    if build.saves_when_spent and build.needs_approval:
        yield "-# " + _("Spending the last point sends the change to the game master.")
    elif build.needs_approval:
        yield "-# " + _("**Save** sends the change to the game master.")
    elif build.saves_when_spent:
        yield "-# " + _("Spending the last point saves the sheet.")
    elif not build.saved and build.budget.spent == 0 and build.archetypes:
        yield "-# " + _("Start from an archetype, or spend the points one by one.")
    elif not build.saved and build.budget.left == 0:
        wording, sheet = WORDINGS[build.draft.system], build.sheet
        advice = wording.advice(sheet.stats, build.house, sheet.traits)
        yield from (f"-# 💡 {escape(each)}" for each in advice)


def _traits(build: Build) -> Iterator[str]:
    if labels := [_text(build).label(each, build.house) for each in build.shown.values()]:
        yield "✨ " + escape(clip(" · ".join(labels), _TRAITS_SHOWN))


def _section_page(build: Build, page: BuilderPage, added: Trait | None) -> tuple[list[str], _Rows]:
    text, held = _text(build), build.draft.chosen.traits
    section, offers = section_of(page.key), build.offers(page.key)
    title = _(text.groups.get(page.key) or text.sections[section][0])
    number, heading, turning = _paged(build, page, title, len(offers))
    introduction = text.introduction(section, held, build.house, build.budget.base)
    lines = [heading, introduction if offers else f"{introduction} {_('No more can be added.')}"]
    if added:
        lines[1] = f"✅ {bold(text.label(added, build.house))} · "
        lines[1] += escape(text.about(added, build.house))
    shown = offers[number * CHOICES : (number + 1) * CHOICES]
    rows = [menus.groups(build, page.key), menus.offers(build, page.key, shown, number), turning]
    return [*lines, *_traits(build)], [*rows, menus.sections(build), [_back(build), _save(build)]]


def _held_page(build: Build, page: BuilderPage) -> tuple[list[str], _Rows]:
    places = list(build.shown)
    number, heading, turning = _paged(build, page, _("On the sheet"), len(places))
    menu = menus.held(build, places[number * CHOICES : (number + 1) * CHOICES])
    return [heading, *_traits(build)], [menu, turning, [_back(build), _save(build)]]


def _trait_page(build: Build, place: int) -> tuple[list[str], _Rows]:
    text, trait, draft = _text(build), build.shown[place], build.draft
    price = points_text(build.rules.price(trait, build.house))
    lines = [
        f"{bold(text.label(trait, build.house))} · {price}",
        escape(text.about(trait, build.house)),
    ]
    asked = build.rules.questions(trait, build.house)[:_MOST_MENUS]
    remove = BuilderControls.STEP.id(draft.id, draft.revision, Change.REMOVE, "", place)
    buttons = [_back(build, _("Done")), _save(build), controls.button(_("Remove"), remove)]
    return lines, [*(menus.question(build, place, each) for each in asked), buttons]


def _paged(build: Build, page: BuilderPage, title: str, count: int) -> tuple[int, str, list[Item]]:
    """Returns the page of a list to show, its heading, and the buttons that turn it."""
    last = max(0, ceil(count / CHOICES) - 1)
    number, draft = min(page.number, last), build.draft
    turning = [
        controls.button(label, BuilderControls.PAGE.id(draft.id, draft.revision, page.key, to))
        for label, to in ((_("Previous"), number - 1), (_("Next"), number + 1))
        if 0 <= to <= last
    ]
    return number, f"**{title}**" + f" · {number + 1}/{last + 1}" * bool(last), turning


def _back(build: Build, label: str | None = None) -> Item:
    draft = build.draft
    return controls.button(
        label or _("Go back"), BuilderControls.PAGE.id(draft.id, draft.revision, MAIN)
    )


def _save(build: Build) -> Item:
    is_ready = build.draft.is_changed and not build.faults
    style = ButtonStyle.success if is_ready else ButtonStyle.secondary
    custom_id = BuilderControls.SAVE.id(build.draft.id, build.draft.revision)
    return controls.button(_("Save"), custom_id, style)
