"""Shows what a campaign's members and its party hold, and says who may move it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, CampaignItem, Holding
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.items import kinds
from bot.play.context import Caller, Context
from bot.storage.campaigns import items
from rules.errors import Refusal

# Two menus list this many holders. Any others who have left appear as these are emptied.
_MOST_LISTED = 50


@dataclass(frozen=True)
class Inventories:
    campaign: Campaign
    user_id: int
    # These are the party and its members, and then any who have left but still hold something.
    holders: Sequence[int]
    held: Sequence[Holding]

    @property
    def runs(self) -> bool:
        return self.user_id in self.campaign.game_masters

    def of(self, holder: int) -> list[Holding]:
        """Returns what one holder has, with their money first."""
        own = (each for each in self.held if each.holder == holder)
        return sorted(own, key=lambda each: not each.item.is_money)


@dataclass(frozen=True)
class ItemInHand:
    campaign: Campaign
    user_id: int
    item: CampaignItem
    # A game master may look at a kind of item that nobody is holding.
    held: Holding | None
    can_be_tied: bool

    @property
    def runs(self) -> bool:
        return self.user_id in self.campaign.game_masters


def to_see(ctx: Context, caller: Caller, campaign_id: int) -> Campaign:
    """Returns a campaign to those who are in it. Each of them may see what all the others hold."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    if not campaign.includes(caller.user_id):
        raise Refusal("not-in-campaign")
    return campaign


def gather(ctx: Context, caller: Caller, campaign_id: int, only: int | None = None) -> Inventories:
    """Returns everyone's holdings, or `only` one holder's."""
    campaign = to_see(ctx, caller, campaign_id)
    holding = items.holders(ctx.conn, campaign_id)
    gone = [each.id for each in reversed(campaign.members) if each.left and each.id in holding]
    holders = [PARTY, *(each.id for each in campaign.party), *gone][:_MOST_LISTED]
    held = items.held_by(ctx.conn, campaign_id, holders if only is None else [only])
    return Inventories(campaign, caller.user_id, holders, held)


def look_at(
    ctx: Context, caller: Caller, campaign_id: int, item_id: int, holder: int | None
) -> ItemInHand:
    campaign = to_see(ctx, caller, campaign_id)
    held = None if holder is None else holding(ctx, campaign_id, holder, item_id)
    runs = caller.user_id in campaign.game_masters
    # An item that nobody holds yet may be a fight's secret loot.
    if not (held or runs):
        raise Refusal("item-unknown")
    item = held.item if held else kinds.get(ctx, campaign_id, item_id)
    can_be_tied = runs and kinds.tying_system(ctx, campaign, item) is not None
    return ItemInHand(campaign, caller.user_id, item, held, can_be_tied)


def holding(ctx: Context, campaign_id: int, holder: int, item_id: int) -> Holding | None:
    held = items.held_by(ctx.conn, campaign_id, [holder])
    return next((each for each in held if each.item.id == item_id), None)


def may_move(campaign: Campaign, user_id: int, holder: int) -> bool:
    """A player moves their own characters' things and the party's, and a game master anyone's."""
    own = [each.id for each in campaign.played_by(user_id)]
    allowed = user_id in campaign.game_masters or holder in own or (holder == PARTY and bool(own))
    return allowed and not campaign.closed


def require_present(campaign: Campaign, holder: int) -> None:
    if holder not in (PARTY, *(each.id for each in campaign.party)):
        raise Refusal("party-changed")
