"""Uses up an item between fights, in the way that a spell is cast there."""

from dataclasses import replace

from bot.model.campaigns import Campaign, CampaignMember
from bot.model.items import Holding, Movement, Reason, Transfer
from bot.model.scenes import Scene
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.items import carrying, inventories, transfers
from bot.play.context import Caller, Context
from bot.play.fights import abilities
from bot.play.fights.abilities import AbilityRequest
from bot.play.scenes.adventures import camp, casting, conditions
from bot.play.scenes.adventures.camp import Caster
from rules.errors import Refusal
from rules.system import Usable


def to_use(
    ctx: Context, caller: Caller, campaign_id: int, member_id: int, item_id: int
) -> tuple[Caster, Usable, int]:
    """Returns what the form needs: the item's user, its ability, and `after`."""
    _campaign, caster, ability = _ready(ctx, caller, campaign_id, member_id, item_id)
    return caster, ability, transfers.latest(ctx, campaign_id)


def use(
    ctx: Context,
    caller: Caller,
    campaign_id: int,
    member_id: int,
    item_id: int,
    wanted: AbilityRequest,
    post: str | None,
    after: int,
) -> None:
    campaign, caster, ability = _ready(ctx, caller, campaign_id, member_id, item_id)
    used = (Movement(item_id, 1, member_id, None),)
    # The transfer names no member, so its player cannot undo it and keep the healing.
    transfer = Transfer(campaign_id=campaign_id, reason=Reason.USED, movements=used)
    transfers.make_from_form(ctx, caller, campaign, transfer, after)
    action = abilities.use_of(ctx, caster.camp, ability, wanted)
    casting.carry_out(ctx, caller, caster, action, post)


def _ready(
    ctx: Context, caller: Caller, campaign_id: int, member_id: int, item_id: int
) -> tuple[Campaign, Caster, Usable]:
    campaign = inventories.to_see(ctx, caller, campaign_id)
    if not (own := [each for each in campaign.played_by(caller.user_id) if each.id == member_id]):
        raise Refusal("not-your-inventory")
    if not (held := inventories.holding(ctx, campaign_id, member_id, item_id)):
        raise Refusal("item-unknown")
    chapter = campaign_lookup.chapter_of(ctx, campaign, own[0])
    if not (chapter and chapter.role_of(member_id)):
        raise Refusal("use-in-a-chapter", name=own[0].name)
    return campaign, *_user_of(ctx, caller, chapter, own[0], held)


def _user_of(
    ctx: Context, caller: Caller, chapter: Scene, member: CampaignMember, held: Holding
) -> tuple[Caster, Usable]:
    party = conditions.bearers(ctx, chapter)
    bearer = next(each for each in party if each.role.member_id == member.id)
    if not (user := bearer.member):
        raise Refusal("member-has-no-sheet", name=member.name)
    if user.fighting:
        raise Refusal("use-in-the-fight", name=user.name)
    if not user.fighter.hp:
        raise Refusal("too-hurt-to-heal", name=user.name)
    if trait := carrying.trait_of(user.system, held):
        fighter = replace(user.fighter, traits=(trait, *user.fighter.traits))
        party[party.index(bearer)] = replace(bearer, member=replace(user, fighter=fighter))
    for caster in camp.casters(ctx, chapter, party, caller.user_id):
        if ability := next((each for each in caster.abilities if each.left), None):
            return caster, ability
    raise Refusal("item-of-no-use", item=held.item.name)
