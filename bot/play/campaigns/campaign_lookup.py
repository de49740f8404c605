"""Finds the campaign or the chapter that someone means, and says who may see it or run it."""

from bot.model.campaigns import Campaign, CampaignMember
from bot.model.scenes import Scene
from bot.play.context import Caller, Context
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes
from rules import names
from rules.errors import Refusal

# Names are looked for among this many campaigns, of which the open ones come first.
_MOST_KNOWN = 100


def get(ctx: Context, caller: Caller, campaign_id: int) -> Campaign:
    """Returns a campaign to someone who is in it, or who is in a channel where it is held.

    Nobody else learns of it, since it may be held in a private place.
    """
    campaign = campaigns.get(ctx.conn, campaign_id)
    if not (campaign and campaign.guild_id == caller.guild_id):
        raise Refusal("campaign-unknown")
    if not (
        campaign.includes(caller.user_id)
        or campaigns.is_held_in(ctx.conn, campaign_id, caller.channel_id)
    ):
        raise Refusal("campaign-unknown")
    return campaign


def to_run(ctx: Context, caller: Caller, campaign_id: int) -> Campaign:
    """Returns a campaign to its game masters alone. Its secrets are kept from moderators too."""
    campaign = get(ctx, caller, campaign_id)
    if caller.user_id not in campaign.game_masters:
        raise not_game_master(campaign)
    return campaign


def to_change(ctx: Context, caller: Caller, campaign_id: int) -> Campaign:
    campaign = to_run(ctx, caller, campaign_id)
    require_open(campaign)
    return campaign


def require_open(campaign: Campaign) -> None:
    if campaign.closed:
        raise Refusal("campaign-closed")


def not_game_master(campaign: Campaign) -> Refusal:
    if not campaign.game_masters:
        return Refusal("campaign-has-no-master")
    return Refusal("not-the-campaigns-master", user=campaign.game_masters[0])


def known(ctx: Context, caller: Caller) -> dict[str, Campaign]:
    """Returns the campaigns that the caller can name here, with namesakes numbered.

    They come without their game masters and members.
    """
    found = campaigns.known_to(ctx.conn, *caller.member, caller.channel_id, _MOST_KNOWN)
    return dict(zip(names.numbered([each.name for each in found]), found, strict=True))


def meant(ctx: Context, caller: Caller, typed: str | None = None) -> Campaign:
    """Returns the campaign that is named, or else the only one that the caller could mean here."""
    if typed is not None:
        among = known(ctx, caller)
        if (name := names.find_part(typed, among, str)) is None:
            raise Refusal("campaign-unknown")
        return get(ctx, caller, among[name].id)
    likely = likeliest(ctx, caller)
    if len(likely) != 1:
        raise Refusal("which-campaign" if likely else "no-campaign")
    return get(ctx, caller, likely[0])


def likeliest(ctx: Context, caller: Caller) -> list[int]:
    """Returns the ids of the campaigns that the caller most likely means.

    An open chapter in this channel settles it. Otherwise open campaigns come before closed ones,
    and those that were opened in this channel come before the rest.
    """
    if (scene := scenes.open_in(ctx.conn, caller.channel_id)) and scene.campaign_id:
        return [scene.campaign_id]
    among = list(known(ctx, caller).values())
    among = [each for each in among if not each.closed] or among
    here = [each for each in among if each.channel_id == caller.channel_id]
    return [each.id for each in here or among]


def chapter_of(
    ctx: Context,
    campaign: Campaign,
    member: CampaignMember | None = None,
    channel_id: int | None = None,
) -> Scene | None:
    """Returns the open chapter that has the member, else the channel's, else the newest."""
    chapters = scenes.open_chapters(ctx.conn, campaign.id)
    with_member = [each for each in chapters if member and each.role_of(member.id)]
    here = [each for each in chapters if each.channel_id == channel_id]
    return next(iter(with_member or here or chapters), None)
