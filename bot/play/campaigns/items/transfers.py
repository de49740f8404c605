"""Moves items and money. Every change to a campaign's holdings goes through `make`."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, CampaignItem, Holding, Movement, Transfer
from bot.play.campaigns.items import carrying, telling
from bot.play.context import Caller, Context
from bot.storage.campaigns import items
from rules.belongings import MOST_ITEMS, MOST_MONEY, MOST_OF_AN_ITEM
from rules.errors import Refusal

# This counts amounts by holder and item id.
Amounts = Counter[tuple[int, int]]


def make(ctx: Context, campaign: Campaign, transfer: Transfer, *, told: bool = True) -> None:
    """Stores and tells a transfer that is known to be possible."""
    items.add_transfer(ctx.conn, transfer)
    for (holder, item_id), by in net(transfer.movements).items():
        if by:
            items.change_amount(ctx.conn, campaign.id, holder, item_id, by)
    if told:
        # The line must follow whatever caused it, such as a fight's last post or an arrival.
        ctx.later.append(lambda: telling.tell(ctx, campaign, transfer))


def make_asked(ctx: Context, campaign: Campaign, transfer: Transfer) -> None:
    """Makes a transfer that a person has asked for, whole, or else says why it cannot be made."""
    if transfer.token and items.has_token(ctx.conn, campaign.id, transfer.token):
        raise Refusal("done-already")
    changes = net(transfer.movements)
    held = items.held_by(ctx.conn, campaign.id, {holder for holder, _item in changes})
    kinds = items.among(ctx.conn, campaign.id, {item_id for _holder, item_id in changes})
    have, carried = amounts(held), carrying.in_fights(ctx, campaign.id)
    for key, by in changes.items():
        holder, item = key[0], kinds[key[1]]
        if have[key] + by < 0:
            raise _too_few(campaign, Holding(holder, item, have[key]))
        if by < 0 and have[key] + by < carried[key]:
            raise Refusal("item-in-fight", name=_name(campaign, holder), item=item.name)
    _require_room(have, changes, kinds | {each.item.id: each.item for each in held})
    make(ctx, campaign, transfer)


def make_from_form(
    ctx: Context, caller: Caller, campaign: Campaign, transfer: Transfer, after: int
) -> None:
    """Makes a form's transfer, unless the same one came from a form that was open alongside it.

    `after` is what `latest` returned when the form was opened.
    """
    request = repr((caller.user_id, after, transfer.movements))
    token = hashlib.sha256(request.encode()).hexdigest()[:32]
    make_asked(ctx, campaign, replace(transfer, token=token))


def latest(ctx: Context, campaign_id: int) -> int:
    return next((each.id for each in items.latest_transfers(ctx.conn, campaign_id, 1)), 0)


def lacking(
    ctx: Context, campaign_id: int, movements: Iterable[Movement], kept: Amounts
) -> Counter[int]:
    """Counts, by item id, what the movements' sources do not have beyond what is `kept`."""
    losses = -net(movements)
    free = amounts(items.held_by(ctx.conn, campaign_id, {holder for holder, _item in losses}))
    missing: Counter[int] = Counter()
    for (_holder, item_id), amount in (losses - (free - kept)).items():
        missing[item_id] += amount
    return missing


def amounts(held: Iterable[Holding]) -> Amounts:
    return Counter({(each.holder, each.item.id): each.amount for each in held})


def net(movements: Iterable[Movement]) -> Amounts:
    """Returns how much each holder gains of each item, which is negative for a loss."""
    changes: Amounts = Counter()
    for each in movements:
        for holder, sign in ((each.source, -1), (each.target, 1)):
            if holder is not None:
                changes[holder, each.item_id] += sign * each.amount
    return changes


def with_the_world(changes: Mapping[tuple[int, int], int]) -> tuple[Movement, ...]:
    """Returns the movements, out of the party or into it, that come to these changes."""
    gains = (Movement(item, by, None, holder) for (holder, item), by in changes.items() if by > 0)
    losses = (Movement(item, -by, holder, None) for (holder, item), by in changes.items() if by < 0)
    return (*losses, *gains)


def difference(wanted: Iterable[Movement], made: Iterable[Movement]) -> tuple[Movement, ...]:
    """Returns what must still move, after those that were `made`, to come to what is `wanted`."""
    return summed([*wanted, *(each.reversed for each in made)])


def summed(movements: Iterable[Movement]) -> tuple[Movement, ...]:
    return with_the_world(net(movements))


def _require_room(have: Amounts, changes: Amounts, kinds: Mapping[int, CampaignItem]) -> None:
    after = have + changes
    for key in +changes:
        holder, item = key[0], kinds[key[1]]
        if after[key] > (most := MOST_MONEY if item.is_money else MOST_OF_AN_ITEM):
            raise Refusal("too-much-held", limit=most)
        listed = sum(own == holder and not kinds[item_id].is_money for own, item_id in after)
        if listed > MOST_ITEMS and not (have[key] or item.is_money):
            raise Refusal("inventory-full", limit=MOST_ITEMS)


def _too_few(campaign: Campaign, held: Holding) -> Refusal:
    name, item, count = _name(campaign, held.holder), held.item.name, held.amount
    if held.holder == PARTY:
        code = "party-lacks-money" if held.item.is_money else "party-lacks-item"
    else:
        code = "member-lacks-money" if held.item.is_money else "member-lacks-item"
    return Refusal(code, name=name, item=item, count=count)


def _name(campaign: Campaign, holder: int) -> str:
    return member.name if (member := campaign.member(holder)) else ""
