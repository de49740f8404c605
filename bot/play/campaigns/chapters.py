"""Opens a campaign's chapters with the party in them, and keeps each member in one at a time."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.model.campaigns import Campaign, CampaignCard, CampaignMember
from bot.model.owed_posts import SceneCard
from bot.model.scenes import Order, Role, Scene, SceneStatus
from bot.play.campaigns import campaign_lookup, chapter_fights, game_masters, membership
from bot.play.context import Caller, Context
from bot.play.scenes import joining, opening, turns
from bot.play.scenes.opening import SceneOptions
from bot.play.signals import ChapterOpened, SceneBecameChapter, SceneReopening
from bot.storage.campaigns import campaigns
from bot.storage.characters import characters
from bot.storage.scenes import happenings, scenes
from rules.errors import Refusal

MOST_CHAPTERS = 500
MOST_AT_ONCE = 5


@dataclass(frozen=True, kw_only=True)
class ChapterRequest:
    campaign_id: int
    options: SceneOptions
    in_thread: bool = False
    # If the party splits, these members go, and the chapter that they leave stays open.
    splitting: Collection[int] = ()
    # A form names the chapter that was the last when it was opened, so that two open forms, or
    # two game masters, cannot open two chapters where one was meant.
    after: int | None = None
    # If the chapter's place is closed to some members, only these players can see it and may come.
    audience: Collection[int] | None = None


@dataclass(frozen=True)
class NewChapter:
    campaign: Campaign
    scene: Scene
    going: list[CampaignMember]
    # The new chapter follows this one, which closes.
    closing: Scene | None
    # These chapters stay open.
    others: list[Scene]


def begin(ctx: Context, caller: Caller, campaign_id: int, splits: bool) -> tuple[Campaign, int]:
    """Returns what a new chapter's form needs: the campaign, and its last chapter's id or 0."""
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    if splits and not campaign.party:
        raise Refusal("no-party")
    here = scenes.open_in(ctx.conn, caller.channel_id)
    if here and here.campaign_id == campaign_id and here.fighting:
        raise Refusal("chapter-fighting", channel=here.channel_id)
    return campaign, max((each.id for each in campaigns.chapters(ctx.conn, campaign_id)), default=0)


def draw_up(ctx: Context, caller: Caller, request: ChapterRequest) -> NewChapter:
    """Plans a chapter without storing it, so that it can be checked before its thread is made."""
    campaign = campaign_lookup.to_change(ctx, caller, request.campaign_id)
    here = scenes.open_in(ctx.conn, caller.channel_id)
    follows = here and here.campaign_id == campaign.id and not request.splitting
    closing = here if follows else None
    if here and not (closing or request.in_thread):
        raise Refusal("scene-here-already")
    if closing and closing.fighting:
        raise Refusal("chapter-fighting", channel=closing.channel_id)
    open_ = scenes.open_chapters(ctx.conn, campaign.id)
    others = [each for each in open_ if not (closing and each.id == closing.id)]
    earlier = campaigns.chapters(ctx.conn, campaign.id)
    if len(others) >= MOST_AT_ONCE or len(earlier) >= MOST_CHAPTERS:
        raise Refusal("too-many-chapters", limit=MOST_AT_ONCE, most=MOST_CHAPTERS)
    if earlier and request.after not in (None, earlier[-1].id):
        raise Refusal("chapter-opened-meanwhile")
    last = closing or (scenes.get(ctx.conn, earlier[-1].id) if earlier else None)
    scene = _new_scene(ctx, caller, campaign, request.options, last)
    going = _who_goes(campaign, request, others, follows=closing is not None)
    scenes.require_writable(ctx.conn)
    return NewChapter(campaign, scene, going, closing, others)


def open_chapter(
    ctx: Context, caller: Caller, request: ChapterRequest, thread_id: int | None = None
) -> Scene:
    plan = draw_up(ctx, caller, request)
    scene = plan.scene
    if plan.closing:
        chapter_fights.close_lobby(ctx, plan.closing)
        opening.end(ctx, plan.closing, SceneStatus.CLOSED)
        ctx.owe(plan.closing, SceneCard(plan.closing.id))
    for other in plan.others:
        membership.take_out_of(ctx, other, plan.going)
    if thread_id:
        scene.parent_id, scene.channel_id = caller.parent_id or caller.channel_id, thread_id
    if plan.campaign.card_id is None:
        move_card(ctx, plan.campaign, scene)
    for member in plan.going:
        scene.seats.append(role_for(scene, member))
    turns.save(ctx, scene)
    scenes.save_roles(ctx.conn, scene)
    ctx.owe(scene, SceneCard(scene.id))
    _activate_characters(ctx, scene)
    # The scene is read again for its players' absences and bars, which decide who is first.
    scene = scenes.get(ctx.conn, scene.id) or scene
    ctx.signal(ChapterOpened(plan.campaign, scene))
    turns.settle(ctx, scene)
    return scene


def make_first(ctx: Context, campaign: Campaign, scene: Scene) -> None:
    """Makes a scene that is under way a campaign's first chapter, with its wounds as they stand."""
    scene.campaign_id, scene.campaign_masters = campaign.id, tuple(campaign.game_masters)
    scenes.save(ctx.conn, scene)
    for role in scene.party:
        membership.enrol_role(ctx, campaign, role)
    for role in scene.seats:
        if role.left and not role.narrates:
            membership.remember_role(ctx, campaign, role)
    scenes.save_roles(ctx.conn, scene)
    # A campaign's checkpoints name members, where a lone scene's name roles.
    happenings.drop_checkpoints_from(ctx.conn, scene, 0)
    ctx.owe(scene, SceneCard(scene.id))
    ctx.signal(SceneBecameChapter(campaign, scene))
    chapter_fights.adopt(ctx, campaign, scene)


def move_card(ctx: Context, campaign: Campaign, chapter: Scene) -> None:
    """Posts a campaign's card in a chapter's channel, where it stays from then on."""
    campaign.channel_id, campaign.parent_id = chapter.channel_id, chapter.parent_id
    campaigns.save(ctx.conn, campaign)
    ctx.owe(campaign, CampaignCard(campaign.id))


def follow_reopening(ctx: Context, signal: SceneReopening) -> None:
    """Leaves out of a reopened chapter whoever has left the party or is in another chapter."""
    scene = signal.scene
    if not scene.campaign_id:
        return
    campaign = campaigns.get(ctx.conn, scene.campaign_id)
    assert campaign
    if signal.on_request:
        campaign_lookup.require_open(campaign)
    others = scenes.open_chapters(ctx.conn, campaign.id)
    if len(others) >= MOST_AT_ONCE and signal.on_request:
        raise Refusal("too-many-chapters", limit=MOST_AT_ONCE, most=MOST_CHAPTERS)
    free = {each.id for each in _in_none_of(campaign, others)}
    for role in scene.party:
        role.left = role.member_id not in free
    game_masters.settle_host(campaign, scene)
    scenes.save_roles(ctx.conn, scene)


def role_for(scene: Scene, member: CampaignMember) -> Role:
    """Returns the role that a member would take as the next to join a chapter."""
    return Role(
        number=len(scene.seats),
        name=member.name,
        user_id=member.user_id,
        player=member.player,
        character_id=member.character_id,
        member_id=member.id,
        place=joining.place_for(scene, member.user_id or 0),
    )


def _new_scene(
    ctx: Context, caller: Caller, campaign: Campaign, options: SceneOptions, last: Scene | None
) -> Scene:
    """Builds a chapter that takes from the last one whatever the game master has not named."""
    if last:
        narrator = options.narrator or last.narrator.name
        options = replace(options, order=options.order or last.order, narrator=narrator)
    scene = opening.draw_up(ctx, caller, options)
    if last and options.deadline is None and Order.FREE not in (scene.order, last.order):
        scene.deadline = last.deadline
    scene.campaign_id, scene.campaign_masters = campaign.id, tuple(campaign.game_masters)
    return scene


def _who_goes(
    campaign: Campaign, request: ChapterRequest, others: list[Scene], *, follows: bool
) -> list[CampaignMember]:
    """Returns those who split off, or else everyone who is in no other open chapter.

    If that is nobody, and the chapter follows none, the whole party is moving to a new channel.
    """
    if splitting := request.splitting:
        going = [each for each in campaign.party if each.id in splitting]
        if len(going) < len(splitting):
            raise Refusal("party-changed")
    else:
        going = _in_none_of(campaign, others)
        going = going if going or follows else campaign.party
    if request.audience is not None:
        going = [each for each in going if each.user_id in request.audience]
    for other in others:
        if other.fighting and any(other.role_of(each.id) for each in going):
            raise Refusal("chapter-fighting", channel=other.channel_id)
    return going


def _in_none_of(campaign: Campaign, chapters: list[Scene]) -> list[CampaignMember]:
    return [each for each in campaign.party if not any(c.role_of(each.id) for c in chapters)]


def _activate_characters(ctx: Context, scene: Scene) -> None:
    """Makes each player's first character their active one here, as joining a scene does."""
    firsts = {each.user_id: each.character_id for each in reversed(scene.party)}
    for character in characters.several(ctx.conn, scene.guild_id, [*filter(None, firsts.values())]):
        characters.pick(ctx.conn, character, scene.channel_id)
