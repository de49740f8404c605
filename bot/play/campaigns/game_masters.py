"""Adds and removes a campaign's game masters, and hands over what they were running."""

from bot.model.campaigns import Campaign, CampaignCard
from bot.model.owed_posts import SceneCard
from bot.model.scenes import Scene
from bot.play import authority
from bot.play.campaigns import campaign_lookup, chapter_fights
from bot.play.challenges.challenge_flow import Player
from bot.play.context import Caller, Context
from bot.play.scenes import joining, turns
from bot.play.signals import GameMasterLeft
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes
from rules.errors import Refusal

MOST_GAME_MASTERS = 5
# One person may run this many open campaigns in a server, and this many counting closed ones.
MOST_OPEN, MOST_RUN = 10, 100


def require_room(ctx: Context, guild_id: int, user_id: int) -> None:
    own = campaigns.run_by(ctx.conn, user_id, guild_id)
    if sum(not each.closed for each in own) >= MOST_OPEN or len(own) >= MOST_RUN:
        raise Refusal("too-many-campaigns", user=user_id, limit=MOST_OPEN, most=MOST_RUN)


def to_appoint_in(ctx: Context, caller: Caller, campaign_id: int) -> Campaign:
    """Returns a campaign to its game masters, or to a moderator, who can replace absent ones."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    if not (caller.user_id in campaign.game_masters or authority.is_moderator(ctx, caller)):
        raise campaign_lookup.not_game_master(campaign)
    return campaign


def add(ctx: Context, caller: Caller, campaign_id: int, person: Player) -> None:
    campaign = to_appoint_in(ctx, caller, campaign_id)
    _appoint(ctx, campaign, person, in_place_of=None)


def hand_over(ctx: Context, caller: Caller, campaign_id: int, person: Player) -> None:
    campaign = campaign_lookup.to_run(ctx, caller, campaign_id)
    if person.user_id == caller.user_id:
        raise Refusal("game-master-already", user=person.user_id)
    _appoint(ctx, campaign, person, in_place_of=caller.user_id)


def take_over(ctx: Context, caller: Caller, campaign_id: int) -> None:
    """Lets one of the party run a campaign that has no game master left."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    if campaign.game_masters:
        raise campaign_lookup.not_game_master(campaign)
    if not campaign.includes(caller.user_id):
        raise Refusal("not-in-campaign")
    _appoint(ctx, campaign, Player(caller.user_id, caller.name), in_place_of=None)


def remove(ctx: Context, caller: Caller, campaign_id: int, user_id: int) -> None:
    campaign = to_appoint_in(ctx, caller, campaign_id)
    if user_id not in campaign.game_masters:
        raise Refusal("not-a-game-master", user=user_id)
    if not campaign.game_masters[1:]:
        raise Refusal("last-game-master")
    step_down(ctx, campaign, user_id)


def step_down(ctx: Context, campaign: Campaign, user_id: int) -> None:
    campaign.game_masters.remove(user_id)
    _changed(ctx, campaign)


def erase(ctx: Context, user_id: int) -> None:
    """Takes someone off every campaign that they run, before their data is erased."""
    for each in campaigns.run_by(ctx.conn, user_id):
        follow_departure(ctx, GameMasterLeft(each.id, user_id))


def follow_departure(ctx: Context, signal: GameMasterLeft) -> None:
    campaign = campaigns.get(ctx.conn, signal.campaign_id)
    if campaign and signal.user_id in campaign.game_masters:
        step_down(ctx, campaign, signal.user_id)


def settle_host(campaign: Campaign, scene: Scene) -> None:
    """Gives a chapter and its narrator to a game master, if its host is no longer one."""
    scene.campaign_masters = tuple(campaign.game_masters)
    if scene.host_id in campaign.game_masters:
        return
    scene.host_id, narrator = next(iter(campaign.game_masters), None), scene.narrator
    if scene.host_id is None:
        narrator.left = True
        return
    # The narrator keeps their place in the order, unless it is shared with a character.
    shared = any(each.place == narrator.place for each in scene.party)
    if shared or scene.person(scene.host_id):
        narrator.place = joining.place_for(scene, scene.host_id)
    narrator.user_id, narrator.left = scene.host_id, False
    narrator.player = campaign.names_of_game_masters[scene.host_id]
    narrator.away_until, narrator.barred = None, False


def _appoint(ctx: Context, campaign: Campaign, person: Player, in_place_of: int | None) -> None:
    if person.user_id in campaign.game_masters and in_place_of is None:
        raise Refusal("game-master-already", user=person.user_id)
    if person.user_id not in campaign.game_masters:
        require_room(ctx, campaign.guild_id, person.user_id)
    staying = [each for each in campaign.game_masters if each not in (in_place_of, person.user_id)]
    if len(staying) >= MOST_GAME_MASTERS:
        raise Refusal("too-many-game-masters", limit=MOST_GAME_MASTERS)
    # Whoever is handed a campaign comes first, and so takes over its chapters.
    campaign.game_masters = (
        [person.user_id, *staying] if in_place_of else [*staying, person.user_id]
    )
    campaign.names_of_game_masters[person.user_id] = person.name
    _changed(ctx, campaign)


def _changed(ctx: Context, campaign: Campaign) -> None:
    campaigns.save_game_masters(ctx.conn, campaign)
    # The card is posted again, so that the table always sees who can read the secrets.
    ctx.owe(campaign, CampaignCard(campaign.id, anew=True))
    for scene in scenes.unclosed_chapters(ctx.conn, campaign.id):
        settle_host(campaign, scene)
        scenes.save_roles(ctx.conn, scene)
        turns.regroup(ctx, scene)
        ctx.owe(scene, SceneCard(scene.id))
    chapter_fights.hand_over(ctx, campaign)
