"""Lets a game master set a fight's loot beforehand, or hand it out once the fight is over."""

from dataclasses import dataclass

from bot.model.campaigns import Campaign
from bot.model.items import PARTY, SHARED_OUT, Loot
from bot.model.matches import Status, StoredMatch
from bot.model.scenes import Scene
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.items import carrying, fight_results, inventories, kinds
from bot.play.context import Caller, Context
from bot.play.scenes.adventures import party_seats
from bot.storage.campaigns import items
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.scenes import happenings
from rules import belongings
from rules.belongings import Belongings
from rules.errors import Refusal
from rules.reading import belonging_lines


@dataclass(frozen=True)
class LootDraft:
    campaign: Campaign
    match_id: int
    is_over: bool
    holder: int
    things: Belongings


def fight_meant(ctx: Context, caller: Caller, campaign_id: int) -> int:
    """Returns the id of the lobby of the chapter that the caller means, or else its last fight."""
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    if chapter := campaign_lookup.chapter_of(ctx, campaign, channel_id=caller.channel_id):
        if lobby := party_seats.lobby_of(ctx, chapter):
            return lobby.id
        if last := happenings.last_fight(ctx.conn, chapter.id):
            return last
    raise Refusal("no-fight-for-loot")


def draft(ctx: Context, caller: Caller, match_id: int) -> LootDraft:
    """Returns the loot as it was set, or else what the foes have with them."""
    campaign, stored_match, scene = _fight(ctx, caller, match_id)
    is_over = stored_match.status == Status.OVER
    if not (loot := carrying.of_fight(ctx, campaign.id, match_id).loot):
        return LootDraft(campaign, match_id, is_over, PARTY, _of_foes(ctx, stored_match, scene))
    things = kinds.by_id(ctx, campaign.id, loot.amounts)
    return LootDraft(campaign, match_id, is_over, loot.holder, things)


def set_loot(
    ctx: Context, caller: Caller, match_id: int, holder: int, things: Belongings
) -> LootDraft:
    """Sets the fight's whole loot, which is paid at once if the fight is over.

    Setting it again pays or takes back only the difference.
    """
    campaign, stored_match, scene = _fight(ctx, caller, match_id)
    if holder != SHARED_OUT:
        inventories.require_present(campaign, holder)
    amounts = {item.id: amount for item, amount in kinds.counted(ctx, campaign.id, things)}
    kinds.keep_notes(ctx, campaign.id, things)
    fight = carrying.of_fight(ctx, campaign.id, match_id)
    fight.loot, fight.granted = Loot(amounts, holder), stored_match.status == Status.OVER
    if fight.granted:
        fight_results.settle_loot(ctx, campaign, stored_match, scene, fight)
    else:
        items.save_fight(ctx.conn, fight)
    return LootDraft(campaign, match_id, fight.granted, holder, things)


def _fight(ctx: Context, caller: Caller, match_id: int) -> tuple[Campaign, StoredMatch, Scene]:
    stored_match = matches.get(ctx.conn, match_id)
    scene = stored_match and party_seats.scene_of(ctx, stored_match.terms)
    if not (stored_match and scene and scene.campaign_id):
        raise Refusal("no-fight-for-loot")
    campaign = campaign_lookup.to_change(ctx, caller, scene.campaign_id)
    outcome = stored_match.state and stored_match.state.outcome
    is_called_off = not stored_match.state and stored_match.status != Status.OFFERED
    if is_called_off or (outcome and outcome.reason == "void"):
        raise Refusal("fight-has-no-loot")
    return campaign, stored_match, scene


def _of_foes(ctx: Context, stored_match: StoredMatch, scene: Scene) -> Belongings:
    sides = {each.side for each in stored_match.cast if carrying.member_in(scene, each)}
    foes = [each for each in stored_match.cast if each.side not in sides]
    ids = [each.character_id for each in foes if each.character_id]
    owned = {e.id: e.belongings for e in characters.several(ctx.conn, stored_match.guild_id, ids)}
    return belongings.together(
        owned.get(each.character_id or 0) or belonging_lines.mentioned("", each.traits)
        for each in foes
    )
