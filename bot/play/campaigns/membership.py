"""Lets characters join and leave a campaign's party."""

from bot.model.campaigns import Campaign, CampaignCard, CampaignMember
from bot.model.scenes import Role, Scene
from bot.play.campaigns import campaign_lookup
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.prose import posting_rules
from bot.play.scenes import joining, scene_lookup
from bot.play.signals import CharacterChanged, MemberJoined, RoleJoining
from bot.storage.campaigns import campaigns
from bot.storage.scenes import scenes
from rules.errors import Refusal

# With a game master, a party of this size fills a scene.
MOST_IN_PARTY = joining.MOST_PEOPLE - 1
# This limit includes the characters who have left.
MOST_MEMBERS = joining.MOST_ROLES


def candidates(ctx: Context, caller: Caller, campaign_id: int) -> list[str]:
    """Returns the names of the caller's characters who are not in yet, the active one first."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    _require_welcome(campaign, caller.user_id)
    playing = {each.character_id for each in campaign.party}
    return [each.name for each in roster.listed(ctx, caller) if each.id not in playing]


def join(ctx: Context, caller: Caller, campaign_id: int, name: str | None) -> CampaignMember:
    """Adds a character to the party, and to the chapter that is open in this channel, if any."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    scene_lookup.require_may_post(ctx, caller)
    character = roster.find(ctx, caller, name)
    posting_rules.require_able_to_post(ctx, character)
    if any(each.character_id == character.id for each in campaign.party):
        raise Refusal("in-campaign-already", name=character.public_name)
    member = enrol(ctx, campaign, caller.user_id, caller.name, character.id, character.public_name)
    chapter = scenes.open_in(ctx.conn, caller.channel_id)
    if chapter and chapter.campaign_id == campaign_id:
        joining.join(ctx, caller, character.name, chapter.id)
    return member


def enrol(
    ctx: Context, campaign: Campaign, user_id: int, player: str, character_id: int | None, name: str
) -> CampaignMember:
    """Returns a character's place in the party, which is made or taken up again if need be.

    A character who is made again under the name of a deleted one takes up that one's place.
    """
    _require_welcome(campaign, user_id)
    own = [each for each in campaign.members if each.user_id == user_id]
    same = [each for each in own if character_id and each.character_id == character_id]
    deleted = [each for each in own if each.character_id is None and each.name == name]
    member = next(iter(same or deleted), None)
    if member and not member.left and member.character_id == character_id:
        return member
    if member is None or member.left:
        _require_room(campaign, user_id, is_new=member is None)
    if member is None:
        member = CampaignMember(
            campaign_id=campaign.id, name=name, user_id=user_id, player=player, character_id=None
        )
        campaign.members.append(member)
    member.left, member.character_id, member.player = False, character_id, player
    campaigns.save_members(ctx.conn, [member])
    ctx.owe(campaign, CampaignCard(campaign.id))
    ctx.signal(MemberJoined(campaign, member))
    return member


def follow_joining(ctx: Context, signal: RoleJoining) -> None:
    """Puts whoever joins a chapter in the party, and takes them out of any other open chapter."""
    scene, role = signal.scene, signal.role
    if not scene.campaign_id:
        return
    campaign = campaigns.get(ctx.conn, scene.campaign_id)
    assert campaign
    member = enrol_role(ctx, campaign, role)
    for other in scenes.open_chapters(ctx.conn, campaign.id):
        if other.id != scene.id:
            take_out_of(ctx, other, [member])


def enrol_role(ctx: Context, campaign: Campaign, role: Role) -> CampaignMember:
    assert role.user_id
    member = enrol(ctx, campaign, role.user_id, role.player or "", role.character_id, role.name)
    role.member_id = member.id
    return member


def remember_role(ctx: Context, campaign: Campaign, role: Role) -> None:
    """Keeps someone who left a scene before it was a chapter, so that they return as they were."""
    member = CampaignMember(
        campaign_id=campaign.id,
        name=role.name,
        user_id=role.user_id,
        player=role.player or "",
        character_id=role.character_id,
        left=True,
        removed=role.removed,
    )
    campaign.members.append(member)
    campaigns.save_members(ctx.conn, [member])
    role.member_id = member.id


def leave(ctx: Context, caller: Caller, campaign_id: int, member_id: int) -> None:
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    going = [each for each in campaign.played_by(caller.user_id) if each.id == member_id]
    if not going:
        raise Refusal("not-in-campaign")
    _take_out(ctx, campaign, going)


def remove(ctx: Context, caller: Caller, campaign_id: int, user_id: int) -> None:
    """Puts a player out with all their characters, until a game master lets them back."""
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    if not (going := campaign.played_by(user_id)):
        raise Refusal("party-changed")
    for member in going:
        member.removed = True
    _take_out(ctx, campaign, going)


def readmit(ctx: Context, caller: Caller, campaign_id: int, user_id: int) -> None:
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    theirs = [each for each in campaign.members if each.user_id == user_id]
    for member in theirs:
        member.removed = False
    campaigns.save_members(ctx.conn, theirs)


def erase(ctx: Context, user_id: int) -> None:
    """Takes someone out of every party, before their data is erased."""
    for campaign_id in campaigns.played_in(ctx.conn, user_id):
        campaign = campaigns.get(ctx.conn, campaign_id)
        assert campaign
        if going := campaign.played_by(user_id):
            _mark_left(ctx, campaign, going)


def take_out_of(ctx: Context, chapter: Scene, going: list[CampaignMember]) -> None:
    if not (roles := [role for each in going if (role := chapter.role_of(each.id))]):
        return
    if chapter.fighting:
        raise Refusal("member-fighting", name=roles[0].name)
    joining.remove_roles(ctx, chapter, roles)


def follow_name(ctx: Context, signal: CharacterChanged) -> None:
    character = signal.character
    for campaign in campaigns.rename_character(ctx.conn, character.id, character.public_name):
        ctx.owe(campaign, CampaignCard(campaign.id))


def _take_out(ctx: Context, campaign: Campaign, going: list[CampaignMember]) -> None:
    for chapter in scenes.open_chapters(ctx.conn, campaign.id):
        take_out_of(ctx, chapter, going)
    _mark_left(ctx, campaign, going)


def _mark_left(ctx: Context, campaign: Campaign, going: list[CampaignMember]) -> None:
    for member in going:
        member.left = True
    campaigns.save_members(ctx.conn, going)
    ctx.owe(campaign, CampaignCard(campaign.id))


def _require_welcome(campaign: Campaign, user_id: int) -> None:
    campaign_lookup.require_open(campaign)
    if any(each.removed for each in campaign.members if each.user_id == user_id):
        raise Refusal("removed-from-campaign")


def _require_room(campaign: Campaign, user_id: int, *, is_new: bool) -> None:
    if len(campaign.played_by(user_id)) >= joining.MOST_EACH:
        raise Refusal("too-many-members", limit=joining.MOST_EACH)
    if len(campaign.party) >= MOST_IN_PARTY:
        raise Refusal("party-full", limit=MOST_IN_PARTY)
    if is_new and len(campaign.members) >= MOST_MEMBERS:
        raise Refusal("campaign-worn-out", limit=MOST_MEMBERS)
