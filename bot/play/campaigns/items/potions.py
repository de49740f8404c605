"""Uses up an item between fights, in the way that a spell is cast there, and undoes such a use."""

from dataclasses import replace

from bot.model.adventures import Healed, Reinforced
from bot.model.items import Movement, Reason, Transfer
from bot.model.scenes import Fight
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.items import inventories, transfers
from bot.play.context import Caller, Context
from bot.play.fights import abilities
from bot.play.fights.abilities import AbilityRequest
from bot.play.scenes.adventures import camp, casting, conditions, party_seats
from bot.play.scenes.adventures.camp import Caster
from bot.play.signals import UsedBetweenFights
from bot.storage.campaigns import campaigns, items
from bot.storage.scenes import happenings, scenes
from rules import items as item_rules
from rules.errors import Refusal
from rules.system import Usable

# A use's token is this, and then the id of the story's entry that holds what the item did.
_TOKEN = "used:"
# A form's twin is looked for among this many of the latest transfers.
_RECENT = 25


def to_use(
    ctx: Context, caller: Caller, campaign_id: int, member_id: int, item_id: int
) -> tuple[Caster, Usable, int]:
    """Returns what the form needs: the item's user, its ability, and `after`."""
    caster, ability = _ready(ctx, caller, campaign_id, member_id, item_id)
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
    caster, ability = _ready(ctx, caller, campaign_id, member_id, item_id)
    same = (Reason.USED, _one_of(item_id, member_id))
    recent = items.latest_transfers(ctx.conn, campaign_id, _RECENT)
    if any(each.id > after and (each.reason, each.movements) == same for each in recent):
        raise Refusal("done-already")
    # A post goes to the caller's channel, which may hold another part of the party.
    if post and post.strip() and caller.channel_id != caster.scene.channel_id:
        raise Refusal("use-post-elsewhere", name=caster.member.name)
    action = abilities.use_of(ctx, caster.camp, ability, wanted)
    casting.carry_out(ctx, caller, caster, action, post)


def follow_use(ctx: Context, signal: UsedBetweenFights) -> None:
    """Takes one of the item from its user, if the ability was an item's."""
    item_id, member_id = item_rules.id_in(signal.action.ability), signal.role.member_id
    if not (item_id and member_id):
        return
    campaign = campaigns.get(ctx.conn, signal.scene.campaign_id or 0)
    assert campaign
    # The transfer names no member, so its player cannot undo it to roll the dice again.
    transfer = Transfer(
        campaign_id=campaign.id,
        reason=Reason.USED,
        movements=_one_of(item_id, member_id),
        token=f"{_TOKEN}{signal.entry_id}",
    )
    transfers.make_asked(ctx, campaign, transfer)


def take_back(ctx: Context, transfer: Transfer) -> None:
    """Takes back what an item did between fights, unless a fight has been fought on it since."""
    entry = happenings.get(ctx.conn, int((transfer.token or "").removeprefix(_TOKEN)))
    scene = scenes.get(ctx.conn, entry.scene_id) if entry else None
    if not (entry and scene and isinstance(entry.happening, Healed)):
        return
    if happenings.last_of_kinds(ctx.conn, scene, Fight, Reinforced) > entry.id:
        raise Refusal("fought-since-use")
    happenings.save(ctx.conn, replace(entry, happening=replace(entry.happening, undone=True)))
    happenings.drop_checkpoints_from(ctx.conn, scene, entry.id)
    for chapter in scenes.open_chapters(ctx.conn, transfer.campaign_id):
        party_seats.redraw(ctx, chapter)


def _one_of(item_id: int, member_id: int) -> tuple[Movement, ...]:
    return (Movement(item_id, 1, member_id, None),)


def _ready(
    ctx: Context, caller: Caller, campaign_id: int, member_id: int, item_id: int
) -> tuple[Caster, Usable]:
    campaign = inventories.to_see(ctx, caller, campaign_id)
    if not (own := [each for each in campaign.played_by(caller.user_id) if each.id == member_id]):
        raise Refusal("not-your-inventory")
    if not (held := inventories.holding(ctx, campaign_id, member_id, item_id)):
        raise Refusal("item-unknown")
    chapter = campaign_lookup.chapter_of(ctx, campaign, own[0])
    if not (chapter and chapter.role_of(member_id)):
        raise Refusal("use-in-a-chapter", name=own[0].name)
    party = conditions.bearers(ctx, chapter)
    if not (user := next(each.member for each in party if each.role.member_id == member_id)):
        raise Refusal("member-has-no-sheet", name=own[0].name)
    if user.fighting:
        raise Refusal("use-in-the-fight", name=user.name)
    if not user.fighter.hp:
        raise Refusal("too-hurt-to-heal", name=user.name)
    for caster in camp.casters(ctx, chapter, party, caller.user_id):
        for ability in caster.abilities if caster.member.role.member_id == member_id else ():
            if item_rules.id_in(ability.key) == item_id:
                return caster, ability
    raise Refusal("item-of-no-use", item=held.item.name)
