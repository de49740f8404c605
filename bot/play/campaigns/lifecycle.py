"""Opens, changes, closes and reopens campaigns."""

from bot.model.campaigns import Campaign, CampaignCard
from bot.model.owed_posts import SceneCard
from bot.model.scenes import SceneStatus
from bot.play import limits
from bot.play.campaigns import campaign_lookup, chapter_fights, chapters, game_masters, sheet_copies
from bot.play.characters.in_campaigns import changes
from bot.play.context import Caller, Context
from bot.play.scenes import opening, scene_lookup
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes
from rules.errors import Refusal
from rules.names import key

MOST_POINTS = 1_000


def open_campaign(ctx: Context, caller: Caller, name: str, points: int | None) -> Campaign:
    """Opens a campaign. If the caller runs a scene here, that becomes its first chapter."""
    scene_lookup.require_may_post(ctx, caller)
    game_masters.require_room(ctx, caller.guild_id, caller.user_id)
    campaign = Campaign(
        **vars(ctx.destination(caller)),
        name=_clean_name(ctx, caller, name, None),
        created_at=ctx.now,
        points=_checked_points(points),
        game_masters=[caller.user_id],
        names_of_game_masters={caller.user_id: caller.name},
    )
    campaigns.save(ctx.conn, campaign)
    campaigns.save_game_masters(ctx.conn, campaign)
    ctx.owe(campaign, CampaignCard(campaign.id))
    scene = scenes.open_in(ctx.conn, caller.channel_id)
    if scene and scene.host_id == caller.user_id and not scene.campaign_id:
        chapters.make_first(ctx, campaign, scene)
    return campaign


def change(ctx: Context, caller: Caller, campaign_id: int, name: str, points: int | None) -> None:
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    campaign.name = _clean_name(ctx, caller, name, campaign_id)
    before, campaign.points = campaign.points, _checked_points(points)
    campaigns.save(ctx.conn, campaign)
    ctx.owe(campaign, CampaignCard(campaign_id))
    if points != before:
        changes.report_any_over(ctx, campaign, campaign.party)


def close(ctx: Context, caller: Caller, campaign_id: int) -> None:
    """Closes a campaign and its chapters. Resting ones close too, so that no post wakes them."""
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    for scene in scenes.unclosed_chapters(ctx.conn, campaign_id):
        if scene.fighting:
            raise Refusal("chapter-fighting", channel=scene.channel_id)
        chapter_fights.close_lobby(ctx, scene)
        opening.end(ctx, scene, SceneStatus.CLOSED)
        ctx.owe(scene, SceneCard(scene.id, anew=True))
    _set_closed(ctx, campaign, closed=True)


def reopen(ctx: Context, caller: Caller, campaign_id: int) -> None:
    campaign = campaign_lookup.to_run(ctx, caller, campaign_id)
    if not campaign.closed:
        raise Refusal("campaign-is-open")
    game_masters.require_room(ctx, caller.guild_id, caller.user_id)
    _set_closed(ctx, campaign, closed=False)
    sheet_copies.follow_reopening(ctx, campaign)


def follow_deleted_channel(ctx: Context, guild_id: int, channel_id: int) -> None:
    """Moves each card that was there to an open chapter. If none is open, the next one gets it."""
    for campaign in campaigns.with_card_under(ctx.conn, guild_id, channel_id):
        campaign.card_id = None
        if open_ := scenes.open_chapters(ctx.conn, campaign.id):
            chapters.move_card(ctx, campaign, open_[-1])
        else:
            campaigns.save(ctx.conn, campaign)


def _set_closed(ctx: Context, campaign: Campaign, *, closed: bool) -> None:
    campaign.closed = closed
    campaigns.save(ctx.conn, campaign)
    ctx.owe(campaign, CampaignCard(campaign.id, anew=True))


def _clean_name(ctx: Context, caller: Caller, typed: str, campaign_id: int | None) -> str:
    """Returns the name to store. A second of the same name is refused, as from a double tap."""
    name = limits.clean_name(typed)
    own = campaigns.run_by(ctx.conn, caller.user_id, caller.guild_id)
    if any(key(each.name) == key(name) and each.id != campaign_id for each in own):
        raise Refusal("campaign-name-taken", typed=name)
    return name


def _checked_points(points: int | None) -> int | None:
    if points is not None and not 0 <= points <= MOST_POINTS:
        raise Refusal("campaign-points", limit=MOST_POINTS)
    return points
