"""Gathers what waits on a person, and what they can do where they are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.model.arena import WRITING, Arena, Tournament
from bot.model.characters import Character
from bot.model.matches import StoredMatch
from bot.model.scenes import Scene
from bot.play import authority
from bot.play.characters import budgets, roster
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.context import Caller, Context
from bot.play.deadlines import my_turns
from bot.play.home import campaign_business, duties, places
from bot.play.home.campaign_business import WaitingApprovals
from bot.play.home.duties import Duties
from bot.play.home.places import MemberView
from bot.play.scenes.adventures import checks
from bot.storage.account import people
from bot.storage.arena import tournaments
from bot.storage.characters import characters, rosters, sheet_drafts
from bot.storage.characters.characters import Listed
from bot.storage.fights import matches
from bot.storage.prose import speakers
from bot.storage.scenes import scenes
from rules.errors import Refusal

# Points to spend are looked for on this many sheets, which are those with the most XP.
_MOST_SHEETS = 10


@dataclass(frozen=True)
class UnspentPoints:
    character: Character
    system: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Home:
    """What one person's home shows. It holds nothing from a place that they cannot see."""

    caller: Caller
    arena: Arena
    # The active character comes first.
    characters: Sequence[Listed]
    active: Character | None
    # These are the person's matches and scenes in this server, with those that wait on them first.
    activities: Sequence[StoredMatch | Scene]
    checks: Sequence[checks.Call]
    unspent: Sequence[UnspentPoints]
    # These are the person's sheets in campaigns that have points to spend.
    to_advance: Sequence[MemberSheet]
    to_approve: Sequence[WaitingApprovals]
    # This is true if the builder holds changes that the person has not saved.
    is_building: bool
    # This many turns and challenges wait on them in other servers.
    waiting_elsewhere: int
    tournaments: Sequence[Tournament]
    away_until: datetime | None
    # The server plays these systems and the person has sheets in them, the active one's first.
    own_systems: Sequence[str]
    # The person has no fighter here, and has never played a practice fight.
    is_new_to_fighting: bool
    # This scene and this match are under way in the caller's channel.
    scene: Scene | None
    match: StoredMatch | None
    obstacle_to_writing: Refusal | None
    obstacle_to_fighting: Refusal | None
    # Only a moderator has duties.
    duties: Duties | None
    # The person has a post in this channel, which they can edit.
    has_posted: bool
    # The person is the game master of these matches.
    mastered: Sequence[StoredMatch]

    @property
    def writes(self) -> bool:
        return self.arena.offers(WRITING)

    @property
    def systems(self) -> list[str]:
        return self.arena.systems

    @property
    def waiting(self) -> list[StoredMatch | Scene]:
        return [each for each in self.activities if my_turns.waits_on(each, self.caller.user_id)]

    @property
    def obstacle_to_cards(self) -> Refusal | None:
        """Returns what stops a challenge or a lobby, which can go in a thread if need be."""
        obstacle = self.obstacle_to_fighting
        only_busy = obstacle and obstacle.code == "channel-busy"
        return None if only_busy and self.caller.has_threads else obstacle

    @property
    def is_game_master_here(self) -> bool:
        here = (each for each in (self.scene, self.match) if each)
        return any(self.caller.user_id in each.game_masters for each in here)

    @property
    def is_newcomer(self) -> bool:
        in_scene = any(isinstance(each, Scene) for each in self.activities)
        return not (self.characters or in_scene or self.mastered)


def gather(ctx: Context, caller: Caller, view: MemberView) -> Home:
    user_id, guild_id, arena = caller.user_id, caller.guild_id, ctx.arena(caller.guild_id)
    everywhere = my_turns.mine(ctx, user_id, hosted_too=True)
    own = [e for e in everywhere if e.guild_id == guild_id and view.sees(e, takes_part=True)]
    match = matches.live_in(ctx.conn, caller.channel_id)
    away_until = people.get(ctx.conn, user_id).away_until
    listed = roster.listed(ctx, caller)
    active = roster.own(ctx, caller, listed[0].id) if listed else None
    own_systems = _own_systems(ctx, caller, active)
    return Home(
        caller=caller,
        arena=arena,
        characters=listed,
        active=active,
        activities=own,
        checks=[
            call
            for each in own
            if isinstance(each, Scene)
            for call in checks.waiting_on(ctx, each, user_id)
        ],
        unspent=list(_unspent(ctx, caller)),
        to_advance=list(campaign_business.to_advance(ctx, caller, view)),
        to_approve=list(campaign_business.to_approve(ctx, caller, view)),
        is_building=sheet_drafts.latest(ctx.conn, *caller.member) is not None,
        waiting_elsewhere=sum(
            each.guild_id != guild_id and my_turns.waits_on(each, user_id) for each in everywhere
        ),
        tournaments=[e for e in tournaments.unfinished(ctx.conn, guild_id) if view.sees(e)],
        away_until=away_until if away_until and away_until > ctx.now else None,
        own_systems=own_systems,
        is_new_to_fighting=not (own_systems or matches.has_practised(ctx.conn, user_id)),
        scene=scenes.open_in(ctx.conn, caller.channel_id),
        match=match,
        obstacle_to_writing=places.obstacle_to_writing(
            ctx, caller, view, in_match=bool(match and match.seats_of(user_id))
        ),
        obstacle_to_fighting=places.obstacle_to_fighting(ctx, caller, view, busy=bool(match)),
        duties=duties.of(ctx, caller, view) if authority.is_moderator(ctx, caller) else None,
        has_posted=caller.channel_id in ctx.tag_cache.channels
        and speakers.last_post_id(ctx.conn, user_id, caller.channel_id) is not None,
        mastered=[
            each
            for each in own
            if isinstance(each, StoredMatch) and each.under_way and user_id in each.game_masters
        ],
    )


def open_scenes(ctx: Context, caller: Caller, view: MemberView) -> list[Scene]:
    """Returns the server's open scenes that the caller can see, with their own first."""
    found = [
        each
        for each in scenes.open_under(ctx.conn, caller.guild_id)
        if view.sees(each, takes_part=each.includes(caller.user_id))
    ]
    return sorted(found, key=lambda each: not each.includes(caller.user_id))


def scene_is_open_here(ctx: Context, caller: Caller) -> bool:
    return scenes.open_in(ctx.conn, caller.channel_id) is not None


def _own_systems(ctx: Context, caller: Caller, active: Character | None) -> list[str]:
    offered = ctx.arena(caller.guild_id).systems
    played = [each.system for each in active.sheets] if active else []
    with_sheets = characters.systems_of(ctx.conn, *caller.member)
    own = [key for key in offered if key in with_sheets]
    return [*(key for key in played if key in own), *(key for key in own if key not in played)]


def _unspent(ctx: Context, caller: Caller) -> Iterator[UnspentPoints]:
    """Yields the points that XP has bought. Any that a sheet was built without are left alone."""
    arena = ctx.arena(caller.guild_id)
    for sheet_id, xp in Counter(rosters.xp(ctx.conn, caller.member)).most_common(_MOST_SHEETS):
        if found := characters.with_sheet(ctx.conn, caller.guild_id, sheet_id):
            character, sheet = found
            budget = budgets.under(arena.house, xp, sheet)
            if budget.earned and budget.left > 0 and arena.offers(sheet.system):
                yield UnspentPoints(character, sheet.system, budget.left)
