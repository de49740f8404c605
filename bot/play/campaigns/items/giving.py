"""Lets a game master give and take, and players hand things over or spend them."""

from dataclasses import dataclass, replace

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, Holding, Movement, Reason, Transfer
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.items import inventories, kinds, transfers
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.storage.campaigns import items
from rules import belongings, names
from rules.belongings import Belongings, item_key
from rules.errors import Refusal

_THE_PARTY = ("party", "the party", "grupo", "o grupo")
_SUGGESTED = 25


@dataclass(frozen=True, kw_only=True)
class HandingRequest:
    holder: int
    item_id: int
    amount: int
    # None means that it leaves the party, as when it is spent, dropped or taken away.
    target: int | None


def to_give(ctx: Context, caller: Caller, campaign_id: int) -> tuple[Campaign, int]:
    """Returns what a form needs: the campaign, and the `after` that it is to be sent back with."""
    return campaign_lookup.to_change(ctx, caller, campaign_id), transfers.latest(ctx, campaign_id)


def give(
    ctx: Context, caller: Caller, campaign_id: int, holder: int, things: Belongings, after: int
) -> None:
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    inventories.require_present(campaign, holder)
    transfers.make_from_form(ctx, caller, campaign, _gift(ctx, campaign, holder, things), after)


def to_hand(
    ctx: Context, caller: Caller, campaign_id: int, holder: int, item_id: int
) -> tuple[Campaign, Holding, int]:
    campaign = _to_move_from(ctx, caller, campaign_id, holder)
    if held := inventories.holding(ctx, campaign_id, holder, item_id):
        return campaign, held, transfers.latest(ctx, campaign_id)
    raise Refusal("item-unknown")


def hand(
    ctx: Context, caller: Caller, campaign_id: int, request: HandingRequest, after: int
) -> None:
    campaign = _to_move_from(ctx, caller, campaign_id, request.holder)
    kinds.get(ctx, campaign_id, request.item_id)
    transfers.make_from_form(ctx, caller, campaign, _handing(caller, campaign, request), after)


def give_typed(
    ctx: Context, caller: Caller, who: str, item: str, amount: int | None
) -> tuple[int, int]:
    """Handles `/campaign give`, where a game master's negative amount takes away.

    It returns the campaign's id and the holder who was named.
    """
    campaign = inventories.to_see(ctx, caller, campaign_lookup.meant(ctx, caller).id)
    campaign_lookup.require_open(campaign)
    holder, runs = _holder_named(campaign, who), caller.user_id in campaign.game_masters
    things = _things(item, None if amount is None else abs(amount))
    takes = amount is not None and amount < 0
    if takes and not runs:
        raise Refusal("amount-too-small")
    if runs and not takes:
        transfer = _gift(ctx, campaign, holder, things)
    else:
        sources = [holder] if takes else _sources(ctx, caller, campaign, holder)
        held, count = _held(ctx, campaign, sources, things)
        request = HandingRequest(
            holder=held.holder, item_id=held.item.id, amount=count, target=None if takes else holder
        )
        transfer = _handing(caller, campaign, request)
    transfers.make_asked(ctx, campaign, replace(transfer, token=f"typed:{caller.interaction_id}"))
    return campaign.id, holder


def recipients(ctx: Context, caller: Caller) -> list[str]:
    return list(_called(inventories.to_see(ctx, caller, campaign_lookup.meant(ctx, caller).id)))


def suggestions(ctx: Context, caller: Caller, who: str, part: str) -> list[str]:
    """Returns the names of what the caller could give. A player sees only what is held."""
    campaign = inventories.to_see(ctx, caller, campaign_lookup.meant(ctx, caller).id)
    if caller.user_id in campaign.game_masters:
        return [each.name for each in items.newest(ctx.conn, campaign.id, _SUGGESTED, part=part)]
    target = _called(campaign).get(who, PARTY)
    held = items.held_by(ctx.conn, campaign.id, _sources(ctx, caller, campaign, target))
    return [each.item.name for each in held if not each.item.is_money]


def _to_move_from(ctx: Context, caller: Caller, campaign_id: int, holder: int) -> Campaign:
    campaign = inventories.to_see(ctx, caller, campaign_id)
    campaign_lookup.require_open(campaign)
    if not inventories.may_move(campaign, caller.user_id, holder):
        raise Refusal("not-your-inventory")
    return campaign


def _gift(ctx: Context, campaign: Campaign, holder: int, things: Belongings) -> Transfer:
    if not (counted := kinds.counted(ctx, campaign.id, things)):
        raise Refusal("give-what")
    kinds.keep_notes(ctx, campaign.id, things)
    movements = tuple(Movement(item.id, amount, None, holder) for item, amount in counted)
    return Transfer(campaign_id=campaign.id, reason=Reason.GIVEN, movements=movements)


def _handing(caller: Caller, campaign: Campaign, request: HandingRequest) -> Transfer:
    if request.amount < 1:
        raise Refusal("amount-too-small")
    if request.target == request.holder:
        raise Refusal("held-already")
    if request.target is not None:
        inventories.require_present(campaign, request.target)
    own = [each.id for each in campaign.played_by(caller.user_id)]
    is_ruling = caller.user_id in campaign.game_masters and request.holder not in own
    leaving = Reason.TAKEN if is_ruling else Reason.SPENT
    return Transfer(
        campaign_id=campaign.id,
        reason=leaving if request.target is None else Reason.HANDED,
        movements=(Movement(request.item_id, request.amount, request.holder, request.target),),
        member_id=None if is_ruling else own[0],
    )


def _called(campaign: Campaign) -> dict[str, int]:
    called = names.numbered([each.name for each in campaign.party])
    return {name: each.id for name, each in zip(called, campaign.party, strict=True)}


def _holder_named(campaign: Campaign, typed: str) -> int:
    called = _called(campaign)
    if names.fold(typed) in _THE_PARTY and not names.find(typed, called, str):
        return PARTY
    if name := names.find_part(typed, called, str):
        return called[name]
    raise Refusal("not-in-party", typed=typed)


def _things(typed: str, amount: int | None) -> Belongings:
    """Reads one item or one sum. With no `amount`, the text may give one, as in `2x Potion`."""
    if amount == 0:
        raise Refusal("amount-too-small")
    if belongings.is_money(typed):
        if amount is None:
            raise Refusal("how-much-money")
        return Belongings(money=amount)
    if amount is None and (money := belongings.sum_in(typed, any_coin=typed.strip().isdigit())):
        return Belongings(money=money)
    item = belongings.counted(typed) if amount is None else belongings.possession(typed, amount)
    if not item:
        raise Refusal("item-name", typed=typed)
    return Belongings((item,))


def _sources(ctx: Context, caller: Caller, campaign: Campaign, target: int) -> list[int]:
    """Returns whom a player may be giving from, with their active character first."""
    active = roster.active(ctx, caller)
    own = sorted(
        campaign.played_by(caller.user_id),
        key=lambda each: not (active and each.character_id == active.id),
    )
    others = [each.id for each in own if each.id != target]
    # To give to one's own character is to take from another of them, or from the party.
    return others if len(others) == len(own) else [*others, PARTY]


def _held(
    ctx: Context, campaign: Campaign, sources: list[int], things: Belongings
) -> tuple[Holding, int]:
    """Finds the first of the sources that has enough of the thing, or else any of it."""
    typed, amount = (things.items[0].name, things.items[0].amount) if things.items else ("", 0)
    amount, held = amount or things.money or 0, items.held_by(ctx.conn, campaign.id, sources)
    same = [each for each in held if item_key(each.item.name) == item_key(typed)]
    if not same and typed and (name := names.find_part(typed, [e.item.name for e in held], str)):
        same = [each for each in held if each.item.name == name]
    if not same:
        raise Refusal("item-not-held" if typed else "no-money-held", typed=typed)
    return min(same, key=lambda e: (e.amount < amount, sources.index(e.holder))), amount
