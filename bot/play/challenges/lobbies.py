"""Opens, joins, arranges and starts a lobby, where fighters gather in teams or each alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.matches import ALONE, TEAMS, MatchKind, Seat, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play import match_lookup, played_systems
from bot.play.challenges import challenge_flow, consent, party_seating, seating, terms
from bot.play.challenges.seating import Seating
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.fights.referee import full_hp
from bot.play.signals import FighterChosen, LineupChanged
from bot.storage.fights import matches
from rules.errors import Refusal, about_system
from rules.state import MOST_FIGHTERS


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    """What the host sets for one fighter. A field that is None leaves its value as it is."""

    side: int | None = None
    hp: int | None = None
    ambushed: bool | None = None
    autopilot: bool | None = None
    remove: bool = False


def open_lobby(
    ctx: Context, caller: Caller, mode: str | None, requested: terms.RequestedTerms
) -> None:
    if not (mode := mode or requested.implied_mode):
        own = seating.choose_mode(ctx, caller, None, None)
        mode = played_systems.default_mode(ctx.arena(caller.guild_id), own)
    stored_match = challenge_flow.draw_up(
        ctx,
        caller,
        MatchKind.LOBBY,
        mode,
        terms.settle(ctx, caller, mode, requested, in_lobby=True),
    )
    challenge_flow.offer(ctx, stored_match)
    ctx.owe(stored_match, CardPost())


def join(ctx: Context, caller: Caller, match_id: int) -> Seat:
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if stored_match.player(caller.user_id):
        raise Refusal("already-joined")
    seat = new_seat(stored_match, caller, npc=False)
    Seating.of(ctx, caller, stored_match).default(seat)
    if caller.user_id == stored_match.host_id:
        _stop_game_mastering(stored_match)
    elif len(stored_match.seats_of(caller.user_id)) > 1:
        raise Refusal("own-match")
    changed(ctx, stored_match, caller.user_id)
    return seat


def leave(ctx: Context, caller: Caller, match_id: int) -> None:
    stored_match, _seat = challenge_flow.invited(ctx, caller, match_id)
    remove(
        ctx, stored_match, [each for each in stored_match.seats_of(caller.user_id) if not each.npc]
    )


def remove(ctx: Context, stored_match: StoredMatch, seats: list[Seat]) -> None:
    for seat in seats:
        unseat(stored_match, seat)
    changed(ctx, stored_match)


def pick_side(ctx: Context, caller: Caller, match_id: int, side: int) -> None:
    stored_match, seat = challenge_flow.invited(ctx, caller, match_id)
    seat.side, seat.chose_side = side, True
    changed(ctx, stored_match, caller.user_id)


def hosted(ctx: Context, caller: Caller, match_id: int) -> StoredMatch:
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if not stored_match.is_hosted_by(caller.user_id):
        raise Refusal("not-the-host", user=stored_match.host_id)
    return stored_match


def add(ctx: Context, stored_match: StoredMatch, seat: Seat) -> None:
    """Adds a seat that is already filled. The caller must then call `changed` to save the lobby."""
    _require_room(stored_match.seats)
    stored_match.seats.append(seat)
    ctx.signal(FighterChosen(stored_match, seat))


def set_switch(ctx: Context, caller: Caller, match_id: int, on: bool) -> None:
    """Turns the system's `lobby_switch` on or off."""
    stored_match = hosted(ctx, caller, match_id)
    if not (switch := stored_match.system.lobby_switch):
        raise Refusal("stale-control")
    if not stored_match.game_master:
        with about_system(stored_match.system.key):
            raise Refusal("term-needs-game-master", option=switch)
    if on == (switch in stored_match.terms.agreed):
        raise Refusal("no-change")
    others = {key: value for key, value in stored_match.terms.agreed.items() if key != switch}
    stored_match.terms = replace(stored_match.terms, agreed=others | ({switch: 1} if on else {}))
    stored_match.card.house = terms.amended(stored_match.rules, stored_match.mode, switch, int(on))
    changed(ctx, stored_match, caller.user_id)


def to_arrange(
    ctx: Context, caller: Caller, match_id: int, revision: int, number: int
) -> tuple[StoredMatch, Seat]:
    stored_match = hosted(ctx, caller, match_id)
    if revision != stored_match.card.revision:
        raise Refusal("lobby-changed")
    return stored_match, stored_match.seats[number]


def arrange(
    ctx: Context, caller: Caller, match_id: int, revision: int, number: int, wanted: Arrangement
) -> StoredMatch:
    stored_match, seat = to_arrange(ctx, caller, match_id, revision, number)
    if wanted.side is not None and wanted.side != seat.side:
        seat.side, seat.chose_side = wanted.side, True
    if wanted.remove:
        unseat(stored_match, seat)
    elif caller.user_id in stored_match.game_masters:
        _apply_game_master_choices(stored_match, seat, wanted)
    changed(ctx, stored_match, caller.user_id)
    return stored_match


def start(ctx: Context, caller: Caller, match_id: int) -> None:
    stored_match = hosted(ctx, caller, match_id)
    ctx.signal(LineupChanged(stored_match))
    for seat in stored_match.seats:
        if seat.stats is None:
            raise Refusal("fighter-missing", user=seat.user_id)
        seat.side = consent.final_side(seat)
    if awaited := consent.awaited(stored_match):
        raise Refusal("lobby-unaccepted", names=[seat.name for seat in awaited])
    if stored_match.game_master:
        for key in stored_match.system.game_master_terms:
            stored_match.card.house = terms.amended(stored_match.rules, stored_match.mode, key, 1)
    referee.begin(ctx, stored_match, caller.interaction_id)


def _apply_game_master_choices(stored_match: StoredMatch, seat: Seat, wanted: Arrangement) -> None:
    if wanted.hp is not None:
        most = full_hp(stored_match, seat)
        if not 1 <= wanted.hp <= most:
            raise Refusal("hp-range", low=1, high=most)
        seat.wounds = most - wanted.hp
    if wanted.ambushed is not None:
        seat.ambushed = wanted.ambushed
    if wanted.autopilot is not None and seat.npc and seat.user_id:
        seat.autopilot = wanted.autopilot


def _stop_game_mastering(stored_match: StoredMatch) -> None:
    """Hands the host's monsters to the autopilot, since a host who fights cannot also run them.

    It refuses if the host has set up anything that only a game master may, such as an ambush.
    """
    if any(
        seat.wounds or seat.ambushed or _is_custom_npc(stored_match, seat)
        for seat in stored_match.seats
    ):
        raise Refusal("game-master-joins")
    if (switch := stored_match.system.lobby_switch) in stored_match.terms.agreed:
        with about_system(stored_match.system.key):
            raise Refusal("term-needs-game-master", option=switch)
    for seat in stored_match.seats:
        if seat.npc and seat.user_id == stored_match.host_id:
            seat.user_id, seat.player, seat.autopilot = None, None, True


def _is_custom_npc(stored_match: StoredMatch, seat: Seat) -> bool:
    """Tells whether the seat is a non-player fighter who is somebody's character or was pasted."""
    stock = [(each.name, each.stats) for each in stored_match.system.stock]
    pasted = stored_match.uses_sheet(seat) and (seat.name, seat.stats) not in stock
    return seat.npc and bool(seat.character_id or pasted)


def _require_room(seats: Sequence[Seat]) -> None:
    if len(seats) >= MOST_FIGHTERS:
        raise Refusal("lobby-full", limit=MOST_FIGHTERS)


def new_seat(stored_match: StoredMatch, caller: Caller, *, npc: bool) -> Seat:
    _require_room(stored_match.seats)
    seat = Seat(
        number=len(stored_match.seats),
        side=_usual_side(stored_match, npc),
        name=caller.name,
        user_id=caller.user_id,
        player=caller.name,
        npc=npc,
        ready=True,
    )
    stored_match.seats.append(seat)
    return seat


def _usual_side(stored_match: StoredMatch, npc: bool) -> int:
    """Picks a new seat's side: players face any monsters, and otherwise two teams are kept even."""
    if not stored_match.terms.teams:
        return ALONE
    if npc and stored_match.game_master:
        return _monsters_side(stored_match.seats)
    if stored_match.game_master and any(
        seat.npc and seat.side != ALONE for seat in stored_match.seats
    ):
        return party_seating.SIDE
    return min((0, 1), key=[seat.side for seat in stored_match.seats].count)


def _monsters_side(seats: Sequence[Seat]) -> int:
    """Returns the first team that has monsters and no player, or else an empty one."""
    players = {seat.side for seat in seats if not seat.npc or seat.role is not None}
    monsters = [seat.side for seat in seats if seat.npc and seat.side not in (ALONE, *players)]
    taken = {seat.side for seat in seats}
    return next(iter(monsters + [side for side in range(1, TEAMS) if side not in taken]), 1)


def _group_monsters(stored_match: StoredMatch) -> None:
    """Without teams, a game master's monsters are a side as long as they have players to face."""
    if stored_match.terms.teams:
        return
    united = stored_match.game_master and any(not seat.npc for seat in stored_match.seats)
    for seat in stored_match.seats:
        if seat.npc and not seat.chose_side and not (united and seat.side != ALONE):
            seat.side = _monsters_side(stored_match.seats) if united else ALONE


def unseat(stored_match: StoredMatch, seat: Seat) -> None:
    stored_match.seats.remove(seat)
    for number, each in enumerate(stored_match.seats):
        each.number = number
    # Open forms name seats by number, so they have to be refused from here on.
    stored_match.card.revision += 1


def changed(ctx: Context, stored_match: StoredMatch, by: int | None = None) -> None:
    """Saves the lobby and redraws its card. The user `by`, who changed it, need not accept."""
    ctx.signal(LineupChanged(stored_match))
    _group_monsters(stored_match)
    called = consent.review(
        matches.get(ctx.conn, stored_match.id) or stored_match, stored_match, by
    )
    stored_match.schedule.wake_at = ctx.now + challenge_flow.LAPSES_AFTER
    matches.save(ctx.conn, stored_match)
    matches.save_seats(ctx.conn, stored_match)
    ctx.owe(stored_match, CardPost(called))
