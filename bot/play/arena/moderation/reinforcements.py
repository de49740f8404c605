"""Lets a game master or a moderator add fighters to a lobby or to a match under way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

from bot.model.characters import Character
from bot.model.matches import ALONE, TEAMS, MatchKind, Seat, Status, StoredMatch
from bot.model.scenes import Role
from bot.play import match_lookup
from bot.play.arena.moderation import npc_sides, ruling_target, rulings
from bot.play.arena.moderation.audit_log import note
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.challenges import lobbies, monsters, npc_seating, party_seating
from bot.play.challenges.seating import Seating
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.signals import FighterChosen
from bot.storage.fights import matches
from rules import current_house, names
from rules.actions import Join
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading.drafts import Note
from rules.registry import MODES
from rules.sheet import Sheet
from rules.state import MOST_FIGHTERS


@dataclass(frozen=True, kw_only=True)
class ReinforcementRequest:
    """The fighters to add. A field that is None takes its default."""

    # This text names one of a scene's party, a character or a stock fighter, or is a stat line.
    who: str
    # When this is set, `who` is always read as a stat line.
    pasted: bool = False
    copies: int = 1
    # The side is text if it was typed, and a number if it was picked from a menu.
    side: str | int | None = None
    autopilot: bool | None = None


@dataclass(frozen=True)
class AddedFighters:
    stored_match: StoredMatch
    names: Sequence[str]
    # A stat line was read as this sheet, and the notes say what was assumed in reading it.
    pasted: Sheet | None
    notes: Sequence[Note]
    # The stat line was read under these rules, which include the server's own abilities.
    house: HouseRules


def destination(ctx: Context, caller: Caller, match_id: int | None) -> StoredMatch:
    """Returns the lobby or match that is meant, if the caller may bring fighters into it."""
    if not (meant := ruling_target.require_in_charge(ctx, caller, _meant(ctx, caller, match_id))):
        raise Refusal("no-lobby" if match_id is None else "match-unknown")
    stored_match = match_lookup.only_one(meant)
    if stored_match.regulated:
        raise Refusal("no-reinforcements")
    if stored_match.state:
        stored_match = ruling_target.to_rule_on(ctx, caller, stored_match.id)
    elif match_lookup.offered(ctx, caller, stored_match.id).kind != MatchKind.LOBBY:
        raise Refusal("no-lobby")
    if stored_match.player(caller.user_id):
        raise Refusal("own-match")
    if stored_match.status == Status.OVER:
        raise Refusal("undo-first")
    if not room(stored_match.seats):
        raise Refusal(
            "too-many-fighters" if stored_match.state else "lobby-full", limit=MOST_FIGHTERS
        )
    return stored_match


def candidates(ctx: Context, caller: Caller, match_id: int) -> tuple[StoredMatch, list[Character]]:
    stored_match = destination(ctx, caller, match_id)
    return stored_match, Seating.of(ctx, caller, stored_match).suitable()


def room(seats: Sequence[Seat]) -> int:
    return MOST_FIGHTERS - len(seats)


def bring(
    ctx: Context, caller: Caller, case: RulingTarget, wanted: ReinforcementRequest
) -> AddedFighters:
    stored_match = destination(ctx, caller, case.match_id)
    if not 1 <= wanted.copies <= room(stored_match.seats):
        raise Refusal("copies-range", limit=room(stored_match.seats))
    if isinstance(wanted.side, str):
        wanted = replace(wanted, side=npc_sides.read(stored_match.cast, wanted.side))
    notes: list[Note] = []
    pasted = None
    house = (
        ctx.arena(stored_match.guild_id).house if stored_match.state else stored_match.offered_rules
    )
    role = None if wanted.pasted else party_seating.named(ctx, stored_match.terms, wanted.who)
    if role and wanted.copies > 1:
        raise Refusal("party-has-no-copies", name=role.name)
    if not role and (wanted.pasted or _is_stat_line(ctx, caller, stored_match.mode, wanted.who)):
        with current_house.use(house):
            pasted = monsters.read(stored_match.system, wanted.who, notes)
    enter = _into_fight if stored_match.state else _into_lobby
    enter(ctx, caller, case, stored_match, role or pasted or wanted.who, wanted)
    added = names.numbered([seat.name for seat in stored_match.cast])[-wanted.copies :]
    return AddedFighters(stored_match, added, pasted, notes, house)


def _meant(ctx: Context, caller: Caller, match_id: int | None) -> list[StoredMatch]:
    if match_id is not None:
        named = matches.get(ctx.conn, match_id)
        return [named] if named and named.guild_id == caller.guild_id else []
    offered = matches.offered_in(ctx.conn, caller.guild_id, caller.channel_id)
    open_ = [each for each in offered if each.kind == MatchKind.LOBBY]
    live = [each for each in match_lookup.meant_here(ctx, caller) if each.status == Status.LIVE]
    # A lobby in this channel is nearer than a match in one of its threads.
    if ruling_target.in_charge_of(ctx, caller, open_):
        live = [each for each in live if each.channel_id == caller.channel_id]
    return open_ + live


def _is_stat_line(ctx: Context, caller: Caller, mode: str, typed: str) -> bool:
    """Tells whether the text is a stat line, and not a character's name such as R2-D2."""
    if not (MODES[mode].uses_sheets and monsters.is_stat_line(typed)):
        return False
    return not any(names.key(typed) in names.key(each.name) for each in roster.listed(ctx, caller))


def _into_lobby(
    ctx: Context,
    caller: Caller,
    case: RulingTarget,
    stored_match: StoredMatch,
    who: Role | str | Sheet,
    wanted: ReinforcementRequest,
) -> None:
    for _ in range(wanted.copies):
        if isinstance(who, Role):
            lobbies.add(
                ctx,
                stored_match,
                seat := party_seating.seat_of(ctx, stored_match, who, stored_match.rules),
            )
        else:
            seat = npc_seating.seat_npc(ctx, caller, stored_match, who)
        if isinstance(wanted.side, int):
            seat.side, seat.chose_side = wanted.side, True
        if wanted.autopilot is not None:
            seat.autopilot = wanted.autopilot
    lobbies.changed(ctx, stored_match, caller.user_id)
    note(
        ctx,
        caller,
        "npc" if wanted.copies == 1 else "npcs",
        case.reason,
        match_id=stored_match.id,
        subject=stored_match.seats[-1].name,
        user_id=caller.user_id,
        amount=wanted.copies,
    )


def _into_fight(
    ctx: Context,
    caller: Caller,
    case: RulingTarget,
    stored_match: StoredMatch,
    who: Role | str | Sheet,
    wanted: ReinforcementRequest,
) -> None:
    # A match's own rules hold no abilities: each fighter brings copies of those that they use.
    house = replace(stored_match.rules, abilities=ctx.arena(stored_match.guild_id).house.abilities)
    model = _new_seat(ctx, caller, stored_match, who, house)
    if isinstance(wanted.side, int):
        model.side, model.chose_side = wanted.side, True
    model.autopilot = model.character_id is None if wanted.autopilot is None else wanted.autopilot
    referee.note_absence(ctx, stored_match, model)
    seats = _copies(stored_match, model, wanted.copies)
    stored_match.seats += seats
    for seat in seats:
        ctx.signal(FighterChosen(stored_match, seat))
    matches.save_seats(ctx.conn, stored_match)
    first, *rest = (Join(referee.entrant(stored_match, seat, house)) for seat in seats)
    what = "reinforcements" if rest else "reinforcement"
    rulings.rule(
        ctx, caller, case, stored_match, what, first, seats[0].number, len(rest), along=rest
    )


def _new_seat(
    ctx: Context,
    caller: Caller,
    stored_match: StoredMatch,
    who: Role | str | Sheet,
    house: HouseRules,
) -> Seat:
    if isinstance(who, Role):
        return party_seating.seat_of(ctx, stored_match, who, house)
    side = npc_sides.of_monsters(stored_match.cast)
    seat = Seat(number=0, side=side, name="", user_id=caller.user_id, player=caller.name, npc=True)
    Seating(ctx, caller, stored_match.mode, house).take(seat, who)
    return seat


def _copies(stored_match: StoredMatch, model: Seat, copies: int) -> list[Seat]:
    numbered = enumerate(
        _distinct_names(model.name, copies, stored_match.names), len(stored_match.seats)
    )
    return [
        replace(
            model,
            number=number,
            name=name,
            side=TEAMS + number if model.side == ALONE else model.side,
            ready=True,
        )
        for number, name in numbered
    ]


def _distinct_names(name: str, copies: int, in_play: Sequence[str]) -> list[str]:
    """Numbers the new fighters. Those in play keep their names, so Goblin 2 follows Goblin."""
    taken = set(map(names.fold, in_play))
    plain = names.fold(name) in taken
    if copies == 1 and not plain and names.fold(f"{name} 1") not in taken:
        return [name]
    numbered = (f"{name} {number}" for number in count(2 if plain else 1))
    return list(islice((each for each in numbered if names.fold(each) not in taken), copies))
