"""Opens a scene's fight, as a lobby with the party already in it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.model.matches import MatchKind, Seat, Status, StoredMatch
from bot.model.scenes import Role, Scene
from bot.play import match_lookup
from bot.play.challenges import challenge_flow, lobbies, terms
from bot.play.challenges import party_seating as seats
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup, turns
from bot.play.scenes.adventures import party, party_seats, party_wounds
from bot.play.signals import FightCalled
from bot.storage.fights import matches
from rules.errors import Refusal

# The party takes at most this many of a match's 16 seats, so that some are left for foes.
MOST_SEATED = 12


class Excuse(Enum):
    DOWN = auto()
    AWAY = auto()
    NO_SHEET = auto()
    NO_ROOM = auto()


@dataclass(frozen=True)
class Called:
    mode: str
    left_out: dict[Excuse, list[str]]


def call(
    ctx: Context,
    caller: Caller,
    mode: str | None,
    requested: terms.RequestedTerms,
    scene_id: int | None = None,
) -> Called:
    scene = scene_lookup.to_direct(ctx, caller, scene_id)
    if scene.campaign_id and not scene.game_masters:
        # Nobody could start such a fight or see its hidden foes.
        raise scene_lookup.not_master(scene)
    if scene.fighting:
        raise Refusal("scene-fighting")
    if party_seats.lobby_of(ctx, scene):
        raise Refusal("scene-lobby-open")
    all_wounds = party_wounds.of_scene(ctx, scene)
    mode = mode or party.likely_mode(ctx, scene, all_wounds.mode)
    stored_match = _draw_up(ctx, caller, scene, mode, requested)
    left_out: dict[Excuse, list[str]] = {}
    for role in _each_players_first(scene):
        if excuse := _try_to_seat(ctx, stored_match, role, all_wounds):
            left_out.setdefault(excuse, []).append(role.name)
    _close_earlier_lobbies(ctx, scene)
    challenge_flow.offer(ctx, stored_match)
    lobbies.changed(ctx, stored_match)
    ctx.signal(FightCalled(scene, stored_match))
    return Called(mode, left_out)


def reserves(ctx: Context, caller: Caller, match_id: int) -> list[Role]:
    """Returns the caller's characters in the party who are not in the fight's lobby."""
    stored_match = match_lookup.offered(ctx, caller, match_id)
    scene = scene_lookup.live(ctx, caller, stored_match.terms.scene_id)
    if not (own := [each for each in scene.party if each.user_id == caller.user_id]):
        raise Refusal("fight-is-the-scenes")
    seated = {each.role for each in stored_match.seats}
    if out := [each for each in own if each.number not in seated]:
        return out
    raise Refusal("already-joined")


def join(ctx: Context, caller: Caller, match_id: int, number: int) -> Seat:
    """Seats a role. One with no sheet gets an empty seat, for their player to choose a stand-in."""
    stored_match = match_lookup.offered(ctx, caller, match_id)
    role = next((each for each in reserves(ctx, caller, match_id) if each.number == number), None)
    if role is None:
        raise Refusal("already-joined")
    all_wounds = party_wounds.of_scene(
        ctx, scene_lookup.live(ctx, caller, stored_match.terms.scene_id)
    )
    try:
        seat = _seat_with_sheet(ctx, stored_match, role, all_wounds)
    except Refusal:
        # The card's controls reach only a player's first seat.
        if stored_match.is_hosted_by(caller.user_id) or stored_match.player(caller.user_id):
            raise
        seat = seats.empty_seat(stored_match, role)
    lobbies.add(ctx, stored_match, seat)
    lobbies.changed(ctx, stored_match)
    return seat


def _draw_up(
    ctx: Context, caller: Caller, scene: Scene, mode: str, requested: terms.RequestedTerms
) -> StoredMatch:
    agreed = replace(
        terms.settle(ctx, caller, mode, requested, in_lobby=True),
        teams=True,
        scene_id=scene.id,
        campaign_id=scene.campaign_id,
    )
    if requested.deadline is None and scene.deadline:
        agreed = replace(agreed, deadline=scene.deadline)
    stored_match = challenge_flow.draw_up(ctx, caller, MatchKind.LOBBY, mode, agreed)
    runs_it = caller.user_id in scene.game_masters
    stored_match.host_id = caller.user_id if runs_it else scene.host_id or caller.user_id
    stored_match.campaign_masters = scene.campaign_masters
    return stored_match


def _close_earlier_lobbies(ctx: Context, scene: Scene) -> None:
    """Closes earlier scenes' lobbies, which cannot start and would make `/mod npc` ambiguous."""
    for each in matches.offered_in(ctx.conn, scene.guild_id, scene.channel_id):
        if each.terms.scene_id and each.channel_id == scene.channel_id:
            challenge_flow.close(ctx, each, Status.WITHDRAWN)


def _each_players_first(scene: Scene) -> list[Role]:
    """Orders the party so that everybody's first character comes before anybody's second."""
    roles = scene.party
    return sorted(roles, key=lambda role: [e for e in roles if e.place == role.place].index(role))


def _try_to_seat(
    ctx: Context, stored_match: StoredMatch, role: Role, all_wounds: party_wounds.PartyWounds
) -> Excuse | None:
    if all_wounds.of(role.number, stored_match.mode).down:
        return Excuse.DOWN
    if turns.is_away(role, ctx.now):
        return Excuse.AWAY
    if len(stored_match.seats) >= MOST_SEATED:
        return Excuse.NO_ROOM
    try:
        stored_match.seats.append(_seat_with_sheet(ctx, stored_match, role, all_wounds))
    except Refusal:
        return Excuse.NO_SHEET
    return None


def _seat_with_sheet(
    ctx: Context, stored_match: StoredMatch, role: Role, all_wounds: party_wounds.PartyWounds
) -> Seat:
    """Returns a seat with the role's own sheet, or else with the stand-in that they last had."""
    try:
        return seats.seat_of(ctx, stored_match, role, stored_match.rules)
    except Refusal:
        last = all_wounds.last_seat(role.number, stored_match.mode)
        if (
            not last
            or last[0].mode != stored_match.mode
            or last[1].character_id == role.character_id
        ):
            raise
    before = last[1]
    seat = replace(seats.empty_seat(stored_match, role), name=before.name, natural=before.natural)
    seat.bring(before.sheet(stored_match.system.key))
    return seat
