"""The forms in which items are given, handed over, described, tied to abilities and set as loot."""

import discord

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, SHARED_OUT, CampaignItem, Holding
from bot.play.campaigns.items.loot import LootDraft
from bot.text.language import _
from bot.text.systems import WORDINGS
from bot.ui import controls
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.campaigns.items.panels import holder_name, label
from bot.ui.fights.loot import LootIds
from bot.ui.message import CHOICES
from rules import belongings
from rules.belongings import Belongings
from rules.items import LONGEST_TIE
from rules.system import System

# A menu of holders has this value for something that leaves the party.
NOBODY = "nobody"

_LONGEST_LIST = 4_000
_LONGEST_SUM = 30


def gift(campaign: Campaign, holder: int, after: int) -> discord.ui.Modal:
    fields = [_recipient(_holders(campaign, holder)), *_things(Belongings())]
    return controls.form(_("Give items or money"), ItemIds.GIVE.id(campaign.id, after), fields)


def handing(campaign: Campaign, held: Holding, after: int, *, runs: bool) -> discord.ui.Modal:
    others = [each for each in _holders(campaign) if each.value != str(held.holder)]
    gone = _("Nobody: take it away") if runs else _("Nobody: spend it, use it up or drop it")
    amount = controls.text_box("amount", _LONGEST_SUM, "" if held.item.is_money else "1")
    fields = [
        _recipient([controls.option(gone, NOBODY), *others]),
        controls.field(_("Amount"), amount),
    ]
    custom_id = ItemIds.HAND.id(campaign.id, held.item.id, held.holder, after)
    return controls.form(label(held), custom_id, fields)


def details(item: CampaignItem, holder: int | None) -> discord.ui.Modal:
    note = controls.text_box("note", belongings.LONGEST_NOTE, item.note, long=True, required=False)
    fields = [
        controls.field(_("Name"), controls.text_box("name", belongings.LONGEST_NAME, item.name)),
        controls.field(_("Note"), note, _("Players can read it once someone holds the item.")),
    ]
    return controls.form(item.name, ItemIds.SAVE.id(item.campaign_id, item.id, holder), fields)


def tie(item: CampaignItem, system: System, holder: int | None) -> discord.ui.Modal:
    words, present = WORDINGS[system.key].item_examples, item.ability and item.ability.tie
    options = [controls.option(_(words[key]), key) for key in system.items.examples]
    text = controls.text_box(
        "ability", LONGEST_TIE, present.text if present else "", long=True, required=False
    )
    examples = controls.menu(_("Optional"), "example", options, required=False)
    hint = _("Name an ability, or write one as in /arena abilities. Leave it empty to untie.")
    fields = [
        *([controls.field(_("A ready example"), examples)] if options else []),
        controls.field(_("Or any ability"), text, hint),
        controls.checkbox(_("Each use takes one"), "used_up", bool(present and present.used_up)),
    ]
    return controls.form(item.name, ItemIds.TIE.id(item.campaign_id, item.id, holder), fields)


def loot(draft: LootDraft) -> discord.ui.Modal:
    shared = controls.option(
        _("Share out the money"),
        str(SHARED_OUT),
        _("Those who fought get equal shares, and the party gets the rest."),
        chosen=draft.holder == SHARED_OUT,
    )
    party, *members = _holders(draft.campaign, draft.holder)
    fields = [_recipient([party, shared, *members]), *_things(draft.things)]
    title = _("Hand out the loot") if draft.is_over else _("Loot if the party wins")
    return controls.form(title, LootIds.SAVE.id(draft.match_id), fields)


def _holders(campaign: Campaign, chosen: int | None = None) -> list[controls.Option]:
    return [
        controls.option(holder_name(campaign, each), str(each), chosen=each == chosen)
        for each in (PARTY, *(member.id for member in campaign.party))
    ]


def _recipient(options: list[controls.Option]) -> controls.Item:
    """With a full party the menu is one too long, so choosing nobody then stands for the party."""
    if len(options) <= CHOICES:
        return controls.field(_("To whom"), controls.menu(_("Choose one"), "holder", options))
    others = [each for each in options if each.value != str(PARTY)]
    menu = controls.menu(_("The party"), "holder", others, required=False)
    return controls.field(_("To whom"), menu)


def _things(things: Belongings) -> list[controls.Item]:
    written = belongings.written(things.items)[:_LONGEST_LIST]
    listed = controls.text_box("items", _LONGEST_LIST, written, long=True, required=False)
    money = controls.text_box("money", _LONGEST_SUM, str(things.money or ""), required=False)
    return [
        controls.field(
            _("Items"), listed, _("One on each line, such as “2x Potion: smells of mint”.")
        ),
        controls.field(_("Money"), money),
    ]
