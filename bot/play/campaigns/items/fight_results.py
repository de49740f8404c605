"""Keeps the holdings in step with each fight: what it has used up, and the loot that it has paid.

Both are worked out from the match's state and compared with what has been moved for it so far. An
undo, a reopening or a new verdict therefore needs no handling of its own. It is refused if it would
take back something that is no longer there, since that would otherwise have come from nowhere.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, SHARED_OUT, FightItems, Movement, Reason, Transfer
from bot.model.matches import StoredMatch
from bot.model.scenes import Scene
from bot.play.campaigns.items import carrying, kinds, transfers
from bot.play.context import Context
from bot.play.scenes.adventures import party_seats
from bot.play.signals import MatchEnded, ResultChanged, StepsTaken
from bot.storage.campaigns import campaigns, items
from rules import items as item_rules
from rules.actions import Use
from rules.errors import Refusal
from rules.records.log import Step


def follow_steps(ctx: Context, signal: StepsTaken) -> None:
    stored_match, taken = signal.stored_match, signal.taken
    carries = any(each.carried for each in stored_match.seats)
    if carries and _may_matter(stored_match, taken) and (held_in := _held_in(ctx, stored_match)):
        campaign, scene = held_in
        fight = carrying.of_fight(ctx, campaign.id, stored_match.id)
        fight.live = stored_match.under_way
        _settle_uses(ctx, campaign, stored_match, scene, fight, taken)
        items.save_fight(ctx.conn, fight)


def follow_result(ctx: Context, signal: MatchEnded | ResultChanged) -> None:
    stored_match = signal.stored_match
    fight = stored_match.terms.scene_id and items.of_fight(ctx.conn, stored_match.id)
    if fight and fight.loot and (held_in := _held_in(ctx, stored_match)):
        fight.granted = False
        settle_loot(ctx, held_in[0], stored_match, held_in[1], fight)


def settle_loot(
    ctx: Context, campaign: Campaign, stored_match: StoredMatch, scene: Scene, fight: FightItems
) -> None:
    """Pays the loot or takes it back, as the fight now stands, and saves what has been paid."""
    due = transfers.difference(_loot_due(ctx, stored_match, scene, fight), fight.paid)
    if back := tuple(each for each in due if each.target is None):
        kept = carrying.in_fights(ctx, campaign.id)
        if missing := transfers.lacking(ctx, campaign.id, back, kept):
            raise Refusal("loot-gone-since", things=kinds.by_id(ctx, campaign.id, missing))
        _make(ctx, campaign, fight, Reason.LOOT_RETURNED, back)
    if paying := tuple(each for each in due if each.source is None):
        _make(ctx, campaign, fight, Reason.LOOTED, paying)
    fight.paid = transfers.summed([*fight.paid, *due])
    items.save_fight(ctx.conn, fight)


def _held_in(ctx: Context, stored_match: StoredMatch) -> tuple[Campaign, Scene] | None:
    scene = party_seats.scene_of(ctx, stored_match.terms)
    campaign = scene and campaigns.get(ctx.conn, scene.campaign_id or 0)
    return (campaign, scene) if campaign and scene else None


def _may_matter(stored_match: StoredMatch, taken: Sequence[Step]) -> bool:
    """Spares an ordinary move its queries, since it neither uses an item nor settles the fight."""
    actions = [each.action for each in taken]
    return bool(stored_match.game.outcome) or any(
        each.kind in ("begin", "undo") or (isinstance(each, Use) and item_rules.is_used_by(each))
        for each in actions
    )


def _settle_uses(
    ctx: Context,
    campaign: Campaign,
    stored_match: StoredMatch,
    scene: Scene,
    fight: FightItems,
    taken: Sequence[Step],
) -> None:
    used: Counter[tuple[int, int]] = Counter()
    for key, fighter, trait in carrying.brought(stored_match, scene):
        used[key] -= 0 if _is_void(stored_match) else item_rules.used(fighter, trait)
    due = transfers.difference(transfers.with_the_world(used), fight.used)
    is_using = any(isinstance(each.action, Use) for each in taken)
    # A reopened fight has what its fighters carried then, which they may have parted with since.
    if missing := transfers.lacking(ctx, campaign.id, due, Counter()):
        code = "item-gone-since" if is_using else "used-item-gone-since"
        raise Refusal(code, things=kinds.by_id(ctx, campaign.id, missing))
    fight.used = transfers.summed([*fight.used, *due])
    if back := tuple(each for each in due if each.source is None):
        _make(ctx, campaign, fight, Reason.RESTORED, back)
    if gone := tuple(each for each in due if each.target is None):
        # The move's own post tells of a use, unless an old one has only now come to count again.
        _make(ctx, campaign, fight, Reason.USED_IN_FIGHT, gone, told=not is_using)


def _loot_due(
    ctx: Context, stored_match: StoredMatch, scene: Scene, fight: FightItems
) -> Iterator[Movement]:
    outcome = stored_match.game.outcome
    if not (fight.loot and outcome) or _is_void(stored_match):
        return
    sides = {own: s.side for s in stored_match.cast if (own := carrying.member_in(scene, s))}
    winners = [member_id for member_id, side in sides.items() if side == outcome.winner]
    if not (winners or fight.granted):
        return
    holder, sharing = fight.loot.holder, winners or list(sides)
    for item in items.among(ctx.conn, fight.campaign_id, fight.loot.amounts).values():
        amount = fight.loot.amounts[item.id]
        shares = holder == SHARED_OUT and item.is_money and sharing
        share = amount // len(sharing) if shares else 0
        yield from (Movement(item.id, share, None, each) for each in sharing)
        rest = amount - share * len(sharing)
        yield Movement(item.id, rest, None, PARTY if holder == SHARED_OUT else holder)


def _is_void(stored_match: StoredMatch) -> bool:
    outcome = stored_match.game.outcome
    return bool(outcome and outcome.reason == "void")


def _make(
    ctx: Context,
    campaign: Campaign,
    fight: FightItems,
    reason: Reason,
    movements: tuple[Movement, ...],
    *,
    told: bool = True,
) -> None:
    transfer = Transfer(
        campaign_id=campaign.id, reason=reason, movements=movements, match_id=fight.match_id
    )
    transfers.make(ctx, campaign, transfer, told=told)
