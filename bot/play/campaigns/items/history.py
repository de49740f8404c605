"""Lists a campaign's latest transfers, and undoes one."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.campaigns import Campaign
from bot.model.items import ItemsMoved, Reason, Transfer
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.items import inventories, potions, telling, transfers
from bot.play.context import Caller, Context
from bot.storage.campaigns import items
from rules.errors import Refusal

PAGE = 10

# What a fight did follows from the fight, and so is undone there or through its loot.
_UNDOABLE = (Reason.GIVEN, Reason.TAKEN, Reason.HANDED, Reason.SPENT, Reason.BROUGHT, Reason.USED)


@dataclass(frozen=True)
class PastTransfer:
    transfer: Transfer
    told: ItemsMoved
    may_undo: bool


@dataclass(frozen=True)
class TransferPage:
    campaign: Campaign
    listed: Sequence[PastTransfer]
    has_older: bool


def page(ctx: Context, caller: Caller, campaign_id: int, before: int = 0) -> TransferPage:
    campaign = inventories.to_see(ctx, caller, campaign_id)
    found = items.latest_transfers(ctx.conn, campaign_id, PAGE + 1, before)
    shown, latest = found[:PAGE], found[0].id if found and not before else 0
    listed = [
        PastTransfer(each, told, _may_undo(caller, campaign, each, latest))
        for each, told in zip(shown, telling.by_name(ctx, campaign, shown), strict=True)
    ]
    return TransferPage(campaign, listed, len(found) > PAGE)


def undo(ctx: Context, caller: Caller, campaign_id: int, transfer_id: int) -> None:
    """Moves everything back, which is refused if any of it has been spent or passed on."""
    campaign = inventories.to_see(ctx, caller, campaign_id)
    campaign_lookup.require_open(campaign)
    transfer = items.transfer(ctx.conn, campaign_id, transfer_id)
    if not transfer or transfer.undone:
        raise Refusal("undone-already")
    if not _may_undo(caller, campaign, transfer, transfers.latest(ctx, campaign_id)):
        raise Refusal("not-yours-to-undo")
    back = tuple(each.reversed for each in transfer.movements)
    token = f"undo:{transfer_id}"
    reason = Reason.USE_UNDONE if transfer.reason == Reason.USED else Reason.UNDONE
    undoing = Transfer(campaign_id=campaign_id, reason=reason, movements=back, token=token)
    transfers.make_asked(ctx, campaign, undoing)
    if transfer.reason == Reason.USED:
        potions.take_back(ctx, transfer)
    items.mark_undone(ctx.conn, transfer_id)


def _may_undo(caller: Caller, campaign: Campaign, transfer: Transfer, latest: int) -> bool:
    """A game master undoes any change, and a player their own slip while it is the latest."""
    if transfer.undone or campaign.closed or transfer.reason not in _UNDOABLE:
        return False
    is_own = any(each.id == transfer.member_id for each in campaign.played_by(caller.user_id))
    return caller.user_id in campaign.game_masters or (is_own and transfer.id == latest)
