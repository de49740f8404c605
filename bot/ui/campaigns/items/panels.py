"""The panels that show who holds what, one inventory, one item, and the latest changes."""

from collections.abc import Callable, Sequence

import discord
from discord import ButtonStyle

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, CampaignItem, Holding, ItemsMoved
from bot.play.campaigns.items import carrying, inventories, kinds
from bot.play.campaigns.items.history import TransferPage
from bot.play.campaigns.items.inventories import Inventories, ItemInHand
from bot.play.campaigns.items.loot import LootDraft
from bot.text.characters.belongings import coins
from bot.text.language import _, number
from bot.text.markup import bold, clip, escape, small
from bot.text.scenes import item_changes
from bot.text.systems import WORDINGS
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.fights import post_parts
from bot.ui.message import CHOICES, GOLD, Message, fit

_PAGE = 20
# These many characters are given to one holder's summary, to a note in a list, to a past change,
# and to the line in the channel.
_SUMMARY, _NOTE, _CHANGE, _LINE = 90, 70, 300, 1_900


def overview(seen: Inventories, note: str = "") -> Message:
    campaign = seen.campaign
    lines = [
        f"{bold(clip(holder_name(campaign, each), 32))} · "
        + escape(clip(", ".join(map(label, seen.of(each))), _SUMMARY) or _("nothing"))
        for each in seen.holders
    ]
    buttons = []
    if seen.runs and not campaign.closed:
        buttons += [
            _give_button(campaign, PARTY),
            controls.button(_("Loot"), ItemIds.LOOT.id(campaign.id), emoji="💰"),
        ]
    if seen.runs:
        buttons.append(controls.button(_("Every item"), ItemIds.KINDS.id(campaign.id, 0)))
    buttons += [_history_button(campaign), card.back_button(campaign.id)]
    embed = _embed(campaign, _("Items and money"), lines)
    return Message(note, embed, controls.rows(*_holder_menus(seen), buttons))


def inventory(seen: Inventories, holder: int, page: int) -> Message:
    campaign, held = seen.campaign, seen.of(holder)
    page = min(page, max(0, len(held) - 1) // _PAGE)
    shown = held[page * _PAGE : (page + 1) * _PAGE]
    lines = [_line(each.item, label(each)) for each in shown] or [_("There is nothing here yet.")]
    if holder != PARTY and sum(bool(each.item.ability) for each in held) > carrying.MOST_CARRIED:
        most = _("Only the first {n} items with ✨ count in a fight.", n=carrying.MOST_CARRIED)
        lines.append(small(most))
    options = [controls.option(label(each), str(each.item.id), each.item.note) for each in shown]
    chooser = controls.menu(
        _("Choose an item"), ItemIds.CHOOSE_ITEM.id(campaign.id, holder), options
    )
    buttons = [_give_button(campaign, holder)] if seen.runs and not campaign.closed else []
    has_more = len(held) > (page + 1) * _PAGE
    buttons += _paging(lambda n: ItemIds.INVENTORY.id(campaign.id, holder, n), page, has_more)
    back = _to_overview(campaign) if seen.runs else card.back_button(campaign.id)
    view = controls.rows(
        [chooser] if options else [],
        *_holder_menus(seen),
        [*buttons, _history_button(campaign), back],
    )
    return Message(embed=_embed(campaign, holder_name(campaign, holder), lines), view=view)


def item(seen: ItemInHand) -> Message:
    campaign, thing, held = seen.campaign, seen.item, seen.held
    lines = [bold(holder_name(campaign, held.holder))] if held else []
    lines += [escape(thing.note)] if thing.note else []
    own, holder = [], held.holder if held else None
    if held and inventories.may_move(campaign, seen.user_id, held.holder):
        own = _holders_buttons(seen, held)
    if seen.runs and not (campaign.closed or thing.is_money):
        own.append(controls.button(_("Edit"), ItemIds.EDIT.id(campaign.id, thing.id, holder)))
        if seen.can_be_tied:
            tie = ItemIds.ASK_TIE.id(campaign.id, thing.id, holder)
            own.append(controls.button(_("Tie to an ability"), tie, emoji="✨"))
    back = ItemIds.KINDS.id(campaign.id, 0)
    if held:
        back = ItemIds.INVENTORY.id(campaign.id, held.holder, 0)
    embed = _embed(campaign, label(held) if held else thing.name, [*lines, *_effects(thing)])
    return Message(embed=embed, view=controls.rows([*own, controls.button(_("Go back"), back)]))


def every_kind(campaign: Campaign, found: Sequence[CampaignItem], page: int) -> Message:
    shown = found[: kinds.PAGE]
    lines = [_line(each, each.name) for each in shown] or [_("There is nothing here yet.")]
    options = [controls.option(each.name, str(each.id), each.note) for each in shown]
    chooser = controls.menu(_("Choose an item"), ItemIds.CHOOSE_KIND.id(campaign.id), options)
    paging = _paging(lambda n: ItemIds.KINDS.id(campaign.id, n), page, len(found) > kinds.PAGE)
    view = controls.rows([chooser] if options else [], [*paging, _to_overview(campaign)])
    return Message(embed=_embed(campaign, _("Every item"), lines), view=view)


def history(seen: TransferPage) -> Message:
    campaign, lines, options = seen.campaign, [], []
    for place, each in enumerate(seen.listed, 1):
        text = " ".join(line.text for line in item_changes.lines(each.told))
        shown = escape(clip(text, _CHANGE))
        lines.append(f"{place}. ~~{shown}~~" if each.transfer.undone else f"{place}. {shown}")
        if each.may_undo:
            options.append(controls.option(f"{place}. {text}", str(each.transfer.id)))
    undo = controls.menu(_("Undo a change"), ItemIds.UNDO.id(campaign.id), options)
    buttons = [_to_overview(campaign)]
    if seen.has_older:
        older = ItemIds.HISTORY.id(campaign.id, seen.listed[-1].transfer.id)
        buttons.insert(0, controls.button(_("Earlier changes"), older))
    embed = _embed(campaign, _("Latest changes"), lines or [_("There is nothing here yet.")])
    return Message(embed=embed, view=controls.rows([undo] if options else [], buttons))


def loot_note(draft: LootDraft) -> str:
    if not draft.things:
        return _("This fight has no loot now.")
    if draft.is_over:
        return _("The loot has been handed out.")
    return _("The loot is set. Players will not see it until they win it.")


def transfer_line(told: ItemsMoved) -> Message:
    return Message(clip("\n".join(map(post_parts.line, item_changes.lines(told))), _LINE))


def holder_name(campaign: Campaign, holder: int) -> str:
    return member.name if (member := campaign.member(holder)) else _("The party")


def label(held: Holding) -> str:
    if held.item.is_money:
        return coins(held.amount)
    return f"{number(held.amount)}× {held.item.name}" if held.amount > 1 else held.item.name


def _embed(campaign: Campaign, title: str, lines: Sequence[str]) -> discord.Embed:
    embed = discord.Embed(
        title=clip(f"🎒 {escape(title)}", 256), description=fit(lines), colour=GOLD
    )
    return embed.set_author(name=campaign.name)


def _line(thing: CampaignItem, text: str) -> str:
    mark = "🪙" if thing.is_money else "✨" if thing.ability else "▫️"
    return " · ".join(filter(None, (f"{mark} {bold(text)}", escape(clip(thing.note, _NOTE)))))


def _effects(thing: CampaignItem) -> list[str]:
    if not (ability := thing.ability):
        return []
    if ability.tie.used_up:
        how = _("Each use takes one. In a fight, it is in the menu of abilities.")
    else:
        how = _("It counts in every fight that a character carries it into.")
    effects = WORDINGS[ability.system].item_effects(ability.trait)
    return ["", f"✨ {how}", *(f"- {escape(each)}" for each in effects)]


def _holders_buttons(seen: ItemInHand, held: Holding) -> list[controls.Item]:
    which = (seen.campaign.id, held.item.id, held.holder)
    words = _("Move or take away") if seen.runs else _("Hand over or spend")
    buttons = [controls.button(words, ItemIds.ASK_HAND.id(*which), ButtonStyle.primary)]
    is_own = any(each.id == held.holder for each in seen.campaign.played_by(seen.user_id))
    if is_own and held.item.ability and held.item.ability.tie.used_up:
        buttons.insert(
            0, controls.button(_("Use"), ItemIds.ASK_USE.id(*which), ButtonStyle.success)
        )
    return buttons


def _holder_menus(seen: Inventories) -> list[list[controls.Item]]:
    campaign, choose = seen.campaign, ItemIds.CHOOSE_HOLDER
    options = [controls.option(holder_name(campaign, each), str(each)) for each in seen.holders]
    rows = [[controls.menu(_("Open an inventory"), choose.id(campaign.id), options[:CHOICES])]]
    if more := options[CHOICES:]:
        rows.append([controls.menu(_("More inventories"), choose.id(campaign.id, 1), more)])
    return rows


def _paging(id_of: Callable[[int], str], page: int, has_more: bool) -> list[controls.Item]:
    turns = [(_("Previous"), page - 1)] * bool(page) + [(_("Next"), page + 1)] * has_more
    return [controls.button(words, id_of(to)) for words, to in turns]


def _give_button(campaign: Campaign, holder: int) -> controls.Item:
    return controls.button(_("Give"), ItemIds.ASK_GIFT.id(campaign.id, holder), ButtonStyle.primary)


def _history_button(campaign: Campaign) -> controls.Item:
    return controls.button(_("Changes"), ItemIds.HISTORY.id(campaign.id, 0), emoji="↩️")


def _to_overview(campaign: Campaign) -> controls.Item:
    return controls.button(_("Go back"), ItemIds.OVERVIEW.id(campaign.id))
