"""Finds and makes the kinds of item that a campaign has, and lets a game master describe them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.model.campaigns import Campaign
from bot.model.items import CampaignItem, ItemAbility
from bot.play.campaigns import campaign_lookup
from bot.play.context import Caller, Context
from bot.storage.campaigns import items
from bot.storage.characters import characters
from rules import belongings
from rules.belongings import Belongings, Possession, item_key
from rules.errors import Refusal, about_system
from rules.items import Tie
from rules.registry import SYSTEMS
from rules.system import System

# A campaign may know this many kinds, including those that nobody holds any more.
MOST_KINDS = 5_000
PAGE = 25


def counted(ctx: Context, campaign_id: int, things: Belongings) -> list[tuple[CampaignItem, int]]:
    """Returns the item and the amount of each of the things, and makes any kind that is new."""
    wanted = [*([Possession("", things.money)] if things.money else []), *things.items]
    known = items.named(ctx.conn, campaign_id, [each.name for each in wanted])
    new = [each for each in wanted if item_key(each.name) not in known]
    if new and items.count(ctx.conn, campaign_id) + len(new) > MOST_KINDS:
        raise Refusal("too-many-kinds", limit=MOST_KINDS)
    for each in new:
        item = CampaignItem(campaign_id=campaign_id, name=each.name, note=each.note)
        items.save(ctx.conn, item)
        known[item_key(each.name)] = item
    return [(known[item_key(each.name)], each.amount) for each in wanted]


def keep_notes(ctx: Context, campaign_id: int, things: Belongings) -> None:
    """Gives the campaign's items whatever notes a game master has written beside their names."""
    notes = {each.name: each.note for each in things.items if each.note}
    known = items.named(ctx.conn, campaign_id, notes) if notes else {}
    for name, note in notes.items():
        items.save(ctx.conn, replace(known[item_key(name)], note=note))


def as_belongings(amounts: Iterable[tuple[CampaignItem, int]]) -> Belongings:
    every = list(amounts)
    listed = tuple(Possession(item.name, amount) for item, amount in every if not item.is_money)
    return Belongings(listed, sum(amount for item, amount in every if item.is_money) or None)


def by_id(ctx: Context, campaign_id: int, amounts: Mapping[int, int]) -> Belongings:
    """Names the things in `amounts`, which is keyed by item id."""
    known = items.among(ctx.conn, campaign_id, amounts)
    return as_belongings((known[each], amount) for each, amount in amounts.items())


def typed(listed: str, money: str) -> Belongings:
    """Reads a form's boxes. A form has no preview, so whatever would be left out is refused."""
    left_out: list[str] = []
    purse = belongings.read(money, left_out, is_purse=True)
    things = belongings.added(purse, belongings.read(listed, left_out), left_out)
    if left_out:
        raise Refusal("belonging-unreadable", typed=left_out[0])
    return things


def get(ctx: Context, campaign_id: int, item_id: int) -> CampaignItem:
    if item := items.get(ctx.conn, campaign_id, item_id):
        return item
    raise Refusal("item-unknown")


def page(
    ctx: Context, caller: Caller, campaign_id: int, number: int
) -> tuple[Campaign, list[CampaignItem]]:
    """Returns a page of the kinds, newest first, with one more if there is a next page."""
    campaign = campaign_lookup.to_run(ctx, caller, campaign_id)
    return campaign, items.newest(ctx.conn, campaign_id, PAGE + 1, number * PAGE)


def to_edit(ctx: Context, caller: Caller, campaign_id: int, item_id: int) -> CampaignItem:
    campaign_lookup.to_change(ctx, caller, campaign_id)
    if (item := get(ctx, campaign_id, item_id)).is_money:
        raise Refusal("item-unknown")
    return item


def describe(
    ctx: Context, caller: Caller, campaign_id: int, item_id: int, name: str, note: str
) -> None:
    """Renames an item and rewrites its note, for everyone who holds it."""
    item, tidy = to_edit(ctx, caller, campaign_id, item_id), belongings.possession(name, 1, note)
    if not tidy or belongings.is_money(tidy.name):
        raise Refusal("item-name", typed=name)
    item.name, item.note = tidy.name, tidy.note
    items.save(ctx.conn, item)


def to_tie(
    ctx: Context, caller: Caller, campaign_id: int, item_id: int
) -> tuple[CampaignItem, System]:
    item = to_edit(ctx, caller, campaign_id, item_id)
    if system := tying_system(ctx, campaign_lookup.get(ctx, caller, campaign_id), item):
        return item, system
    raise Refusal("items-untied")


def tying_system(ctx: Context, campaign: Campaign, item: CampaignItem) -> System | None:
    """Returns the system in which the item is or could be tied, going by the party's sheets."""
    if item.ability:
        return SYSTEMS[item.ability.system]
    ids = [each.character_id for each in campaign.party if each.character_id]
    party = characters.several(ctx.conn, campaign.guild_id, ids)
    played = [sheet.system for each in party for sheet in each.sheets] or list(SYSTEMS)
    return next((SYSTEMS[key] for key in played if SYSTEMS[key].items.can_tie), None)


def tie(
    ctx: Context, caller: Caller, campaign_id: int, item_id: int, example: str, written: Tie
) -> None:
    """Ties an item to an example, or else to what is written. With neither, it is untied."""
    item, system = to_tie(ctx, caller, campaign_id, item_id)
    chosen, item.ability = system.items.examples.get(example, written), None
    if chosen.text.strip():
        with about_system(system.key):
            trait = system.items.read(chosen, ctx.arena(caller.guild_id).house)
        item.ability = ItemAbility(system.key, chosen, trait)
    items.save(ctx.conn, item)
