"""A lobby: fighters gather, in teams or each for themself."""

from dataclasses import dataclass, replace

from bot.model.characters import Character
from bot.model.matches import ALONE, DEATH_TEST, IMPROVISE, TEAMS, Bout, MatchKind, Seat
from bot.model.posts import Card
from bot.play import access
from bot.play.challenges import consent, offers, party, seating, terms
from bot.play.challenges.seating import Seating
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.fights.referee import full_hp
from bot.play.signals import FighterChosen, LineupChanged
from bot.storage import matches
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.state import MOST_FIGHTERS


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    """What the host sets for one fighter. None leaves a thing as it is."""

    side: int | None = None
    hp: int | None = None
    ambushed: bool | None = None
    autopilot: bool | None = None
    remove: bool = False


def open_lobby(ctx: Context, caller: Caller, mode: str | None, wishes: terms.Wishes) -> None:
    mode = seating.choose_mode(ctx, caller, mode or wishes.implied_mode, None)
    bout = offers.draw_up(
        ctx, caller, MatchKind.LOBBY, mode, terms.settle(ctx, caller, mode, wishes)
    )
    offers.offer(ctx, bout)
    ctx.owe(bout, Card())


def join(ctx: Context, caller: Caller, match_id: int) -> Seat:
    bout = access.offered(ctx, caller, match_id)
    if bout.player(caller.user_id):
        raise Refusal("already-joined")
    seat = _new_seat(bout, caller, npc=False)
    Seating.of(ctx, caller, bout).default(seat)
    if caller.user_id == bout.host_id:
        _stop_game_mastering(bout)
    elif len(bout.seats_of(caller.user_id)) > 1:
        raise Refusal("own-match")
    changed(ctx, bout, caller.user_id)
    return seat


def leave(ctx: Context, caller: Caller, match_id: int) -> None:
    bout, _seat = offers.invited(ctx, caller, match_id)
    remove(ctx, bout, [each for each in bout.seats_of(caller.user_id) if not each.npc])


def remove(ctx: Context, bout: Bout, seats: list[Seat]) -> None:
    for seat in seats:
        unseat(bout, seat)
    changed(ctx, bout)


def pick_side(ctx: Context, caller: Caller, match_id: int, side: int) -> None:
    bout, seat = offers.invited(ctx, caller, match_id)
    seat.side, seat.chose_side = side, True
    changed(ctx, bout, caller.user_id)


def hosted(ctx: Context, caller: Caller, match_id: int) -> Bout:
    bout = access.offered(ctx, caller, match_id)
    if caller.user_id != bout.host_id:
        raise Refusal("not-the-host", user=bout.host_id)
    return bout


def candidates(ctx: Context, caller: Caller, match_id: int) -> tuple[Bout, list[Character]]:
    """Only a game master brings characters of their own, since they would fight for nobody."""
    bout = hosted(ctx, caller, match_id)
    own = Seating.of(ctx, caller, bout).suitable()
    return bout, own if bout.game_master == caller.user_id else []


def add_npc(ctx: Context, caller: Caller, match_id: int, name: str) -> Bout:
    bout = hosted(ctx, caller, match_id)
    seat_npc(ctx, caller, bout, name)
    changed(ctx, bout, caller.user_id)
    return bout


def seat_npc(ctx: Context, caller: Caller, bout: Bout, who: str | Sheet) -> Seat:
    """Whoever calls it says when the lobby has `changed`."""
    fights = bout.player(caller.user_id) is not None
    if bout.terms.teams and bout.game_master and not any(each.npc for each in bout.seats):
        _form_party(bout)
    seat = _new_seat(bout, caller, npc=True)
    if fights:
        who = roster.stock_named(bout.system.stock, who if isinstance(who, str) else who.name)
        seat.user_id = seat.player = None
    Seating.of(ctx, caller, bout).take(seat, who)
    seat.autopilot = seat.character_id is None
    ctx.signal(FighterChosen(bout, seat))
    return seat


def add(ctx: Context, bout: Bout, seat: Seat) -> None:
    """Whoever calls it says when the lobby has `changed`."""
    _require_room(bout)
    bout.seats.append(seat)
    ctx.signal(FighterChosen(bout, seat))


def set_death_test(ctx: Context, caller: Caller, match_id: int, on: bool) -> None:
    bout = hosted(ctx, caller, match_id)
    if not bout.game_master:
        raise Refusal("death-test-alone")
    if on == (DEATH_TEST in bout.terms.agreed):
        raise Refusal("no-change")
    others = {key: value for key, value in bout.terms.agreed.items() if key != DEATH_TEST}
    bout.terms = replace(bout.terms, agreed=others | ({DEATH_TEST: 1} if on else {}))
    bout.house = terms.amended(bout.rules, bout.mode, DEATH_TEST, int(on))
    changed(ctx, bout, caller.user_id)


def to_arrange(
    ctx: Context, caller: Caller, match_id: int, revision: int, number: int
) -> tuple[Bout, Seat]:
    bout = hosted(ctx, caller, match_id)
    if revision != bout.revision:
        raise Refusal("lobby-changed")
    return bout, bout.seats[number]


def arrange(
    ctx: Context, caller: Caller, match_id: int, revision: int, number: int, wanted: Arrangement
) -> Bout:
    bout, seat = to_arrange(ctx, caller, match_id, revision, number)
    if wanted.side is not None and wanted.side != seat.side:
        seat.side, seat.chose_side = wanted.side, True
    if wanted.remove:
        unseat(bout, seat)
    elif bout.game_master == caller.user_id:
        _set_the_scene(bout, seat, wanted)
    changed(ctx, bout, caller.user_id)
    return bout


def start(ctx: Context, caller: Caller, match_id: int) -> None:
    bout = hosted(ctx, caller, match_id)
    ctx.signal(LineupChanged(bout))
    for seat in bout.seats:
        if seat.stats is None:
            raise Refusal("fighter-missing", user=seat.user_id)
        seat.side = consent.final_side(seat)
    if awaited := consent.awaited(bout):
        raise Refusal("lobby-unaccepted", names=[seat.name for seat in awaited])
    if bout.game_master and bout.offers(IMPROVISE):
        bout.house = terms.amended(bout.rules, bout.mode, IMPROVISE, 1)
    referee.begin(ctx, bout, caller.interaction_id)


def _set_the_scene(bout: Bout, seat: Seat, wanted: Arrangement) -> None:
    if wanted.hp is not None:
        most = full_hp(bout, seat)
        if not 1 <= wanted.hp <= most:
            raise Refusal("hp-range", low=1, high=most)
        seat.wounds = most - wanted.hp
    if wanted.ambushed is not None:
        seat.ambushed = wanted.ambushed
    if wanted.autopilot is not None and seat.npc and seat.user_id:
        seat.autopilot = wanted.autopilot


def _stop_game_mastering(bout: Bout) -> None:
    """A host who fights cannot also run the other side, or keep a scene that they set."""
    if any(seat.wounds or seat.ambushed or _is_made_up(bout, seat) for seat in bout.seats):
        raise Refusal("game-master-joins")
    if DEATH_TEST in bout.terms.agreed:
        raise Refusal("death-test-alone")
    for seat in bout.seats:
        if seat.npc and seat.user_id == bout.host_id:
            seat.user_id, seat.player, seat.autopilot = None, None, True


def _is_made_up(bout: Bout, seat: Seat) -> bool:
    """Whether it is a non-player fighter who is somebody's character, or was pasted."""
    stock = [(each.name, each.stats) for each in bout.system.stock]
    pasted = bout.uses_sheet(seat) and (seat.name, seat.stats) not in stock
    return seat.npc and bool(seat.character_id or pasted)


def _require_room(bout: Bout) -> None:
    if len(bout.seats) >= MOST_FIGHTERS:
        raise Refusal("lobby-full", limit=MOST_FIGHTERS)


def _new_seat(bout: Bout, caller: Caller, *, npc: bool) -> Seat:
    _require_room(bout)
    seat = Seat(
        number=len(bout.seats),
        side=_usual_side(bout, npc),
        name=caller.name,
        user_id=caller.user_id,
        player=caller.name,
        npc=npc,
        ready=True,
    )
    bout.seats.append(seat)
    return seat


def _form_party(bout: Bout) -> None:
    """Players who were dealt into two teams stand together once there are monsters to face."""
    for seat in bout.seats:
        if not seat.chose_side:
            seat.side = party.SIDE


def _usual_side(bout: Bout, npc: bool) -> int:
    """Players against monsters where there are monsters, and otherwise two even teams."""
    if not bout.terms.teams:
        return ALONE
    if npc and bout.game_master:
        return _monsters_side(bout)
    if bout.game_master and any(seat.npc and seat.side != ALONE for seat in bout.seats):
        return party.SIDE
    return min((0, 1), key=[seat.side for seat in bout.seats].count)


def _monsters_side(bout: Bout) -> int:
    """The first team that has monsters and no player, or else an empty one."""
    players = {seat.side for seat in bout.seats if not seat.npc or seat.role is not None}
    monsters = [seat.side for seat in bout.seats if seat.npc and seat.side not in (ALONE, *players)]
    taken = {seat.side for seat in bout.seats}
    return next(iter(monsters + [side for side in range(1, TEAMS) if side not in taken]), 1)


def _group_monsters(bout: Bout) -> None:
    """Without teams, a game master's monsters are a side as long as they have players to face."""
    if bout.terms.teams:
        return
    united = bout.game_master and any(not seat.npc for seat in bout.seats)
    for seat in bout.seats:
        if seat.npc and not seat.chose_side and not (united and seat.side != ALONE):
            seat.side = _monsters_side(bout) if united else ALONE


def unseat(bout: Bout, seat: Seat) -> None:
    bout.seats.remove(seat)
    for number, each in enumerate(bout.seats):
        each.number = number
    # Open forms name seats by number, so they have to be refused from here on.
    bout.revision += 1


def changed(ctx: Context, bout: Bout, by: int | None = None) -> None:
    """Saves the lobby and redraws its card. Whoever it was changed `by` need not accept that."""
    ctx.signal(LineupChanged(bout))
    _group_monsters(bout)
    called = consent.review(matches.get(ctx.conn, bout.id) or bout, bout, by)
    bout.wake_at = ctx.now + offers.LAPSES_AFTER
    matches.save(ctx.conn, bout)
    matches.save_seats(ctx.conn, bout)
    ctx.owe(bout, Card(called))
