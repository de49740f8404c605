"""Sends monsters into a chapter's fight, and finds the fight that a game master means."""

from dataclasses import dataclass

from bot.model.bestiaries import Monster
from bot.model.matches import StoredMatch
from bot.model.scenes import Scene
from bot.play import bestiary_access
from bot.play.arena.moderation import reinforcements
from bot.play.arena.moderation.reinforcements import ArrivingFighters
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.bestiary import entries, groups
from bot.play.challenges import party_seating
from bot.play.challenges.terms import RequestedTerms
from bot.play.context import Caller, Context
from bot.play.scenes.adventures import fights, party, party_seats, party_wounds
from bot.storage.campaigns import campaign_fights, monsters
from bot.storage.fights import matches
from bot.storage.scenes import happenings, scenes
from rules.errors import Refusal
from rules.registry import MODES, usual_mode


@dataclass(frozen=True)
class Encounter:
    """A chapter with its lobby or live fight, if it has one, and what could be sent into that."""

    chapter: Scene
    fight: StoredMatch | None
    mode: str
    foes: bestiary_access.Foes
    is_split: bool


@dataclass(frozen=True, kw_only=True)
class Sending:
    """A group, or else some copies of one monster, on the way to a fight."""

    group_id: int = 0
    monster_id: int = 0
    copies: int = 1
    as_allies: bool = False
    autopilot: bool = True
    # A menu gives the number of non-player fighters that it was drawn for, so that a second tap on
    # it brings nobody twice.
    seen: int | None = None


@dataclass(frozen=True)
class SentFoes:
    names: list[str]
    # This is set if the fight was opened for them.
    called: fights.Called | None


def chapters_meant(ctx: Context, caller: Caller, campaign_id: int) -> list[Scene]:
    """Returns the open chapter in the caller's channel, or else all that are open."""
    chapters = open_chapters(ctx, caller, campaign_id)
    return [each for each in chapters if each.channel_id == caller.channel_id] or chapters


def open_chapters(ctx: Context, caller: Caller, campaign_id: int) -> list[Scene]:
    campaign_lookup.to_run(ctx, caller, campaign_id)
    return scenes.open_chapters(ctx.conn, campaign_id)[::-1]


def chapter(ctx: Context, caller: Caller, scene_id: int) -> Scene:
    """Returns an open chapter to its game masters."""
    scene = scenes.get(ctx.conn, scene_id)
    if not (scene and scene.campaign_id):
        raise Refusal("campaign-unknown")
    campaign_lookup.to_change(ctx, caller, scene.campaign_id)
    if not scene.under_way:
        raise Refusal("chapter-not-open")
    return scene


def encounter(ctx: Context, caller: Caller, scene_id: int, page: int = 0) -> Encounter:
    scene = chapter(ctx, caller, scene_id)
    fight = _unfinished_fight(ctx, scene)
    mode = fight.mode if fight else _next_mode(ctx, scene, None)
    foes = bestiary_access.foes(ctx, caller, scene.campaign_id, mode, page)
    is_split = len(scenes.open_chapters(ctx.conn, scene.campaign_id or 0)) > 1
    return Encounter(scene, fight, mode, foes, is_split)


def fight_to_run(ctx: Context, caller: Caller, scene_id: int) -> int | None:
    """Returns the id of the chapter's live fight, or of its last unless a lobby waits to begin."""
    scene = chapter(ctx, caller, scene_id)
    if fight := _unfinished_fight(ctx, scene):
        return fight.id if fight.state else None
    return happenings.last_fight(ctx.conn, scene.id)


def latest_fights(ctx: Context, caller: Caller, campaign_id: int) -> list[tuple[str, StoredMatch]]:
    """Returns as many of the campaign's fights as a menu holds, each with its chapter's title."""
    campaign_lookup.to_run(ctx, caller, campaign_id)
    latest = campaign_fights.latest(ctx.conn, campaign_id, bestiary_access.PAGE)
    return [(title, fight) for title, each in latest if (fight := matches.get(ctx.conn, each))]


def send(ctx: Context, caller: Caller, scene_id: int, sending: Sending) -> SentFoes:
    """Seats monsters in the chapter's lobby or live fight, and first opens one if there is none.

    The caller must be described as in the chapter's channel, since that is where a fight opens.
    """
    scene = chapter(ctx, caller, scene_id)
    counted, autopilot = _counted(ctx, caller, scene, sending)
    fight, called = _unfinished_fight(ctx, scene), None
    if sending.seen not in (None, bestiary_access.count_seated(fight)):
        raise Refusal("foes-changed")
    if not fight:
        system = next((monster.system for monster, _copies in counted if monster.system), None)
        mode = _next_mode(ctx, scene, system)
        called = fights.call(ctx, caller, mode, RequestedTerms(), scene.id)
        fight = party_seats.lobby_of(ctx, scene)
        assert fight
    fight = reinforcements.destination(ctx, caller, fight.id)
    side = party_seating.side(fight.seats) if sending.as_allies else None
    arriving = [ArrivingFighters(each, copies, side, autopilot) for each, copies in counted]
    names = reinforcements.admit(ctx, caller, RulingTarget(fight.id), fight, arriving)
    return SentFoes(names, called)


def _counted(
    ctx: Context, caller: Caller, scene: Scene, sending: Sending
) -> tuple[list[tuple[Monster, int]], bool]:
    """Returns each monster with its copies, and whether the autopilot is to play them."""
    if not sending.group_id:
        monster = entries.to_change(ctx, caller, sending.monster_id)
        if monster.campaign_id != scene.campaign_id:
            raise Refusal("monster-gone")
        return [(monster, sending.copies)], sending.autopilot
    group = groups.to_change(ctx, caller, scene.campaign_id or 0, sending.group_id)
    found = monsters.several(ctx.conn, [each.monster_id for each in group.members])
    by_id = {each.id: each for each in found}
    return [(by_id[each.monster_id], each.copies) for each in group.members], group.autopilot


def _unfinished_fight(ctx: Context, scene: Scene) -> StoredMatch | None:
    live = matches.live_in(ctx.conn, scene.channel_id)
    return live if live and live.terms.scene_id == scene.id else party_seats.lobby_of(ctx, scene)


def _next_mode(ctx: Context, scene: Scene, system: str | None) -> str:
    """Returns the mode of the party's sheets. The foes' `system` settles a tie between games."""
    usual = party.likely_mode(ctx, scene, party_wounds.of_scene(ctx, scene).mode)
    if not (system and MODES[usual].uses_sheets):
        return usual
    return party.likely_mode(ctx, scene, usual_mode(system))
