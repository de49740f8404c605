"""Lets a game master or a moderator add fighters to a lobby or to a match under way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

from bot.model.bestiaries import Monster
from bot.model.characters import Character
from bot.model.matches import ALONE, TEAMS, MatchKind, Seat, Status, StoredMatch
from bot.model.scenes import Role
from bot.play import bestiary_access, match_lookup
from bot.play.arena.moderation import npc_sides, ruling_target, rulings
from bot.play.arena.moderation.audit_log import note
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.challenges import lobbies, monsters, npc_seating, party_seating
from bot.play.challenges.npc_seating import NonPlayer
from bot.play.challenges.seating import Seating
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.signals import FighterChosen
from bot.storage.fights import matches
from bot.storage.scenes import scenes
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

    # This text is a stat line, or it names one of a scene's party, a monster in the campaign's
    # bestiary, a character or a stock fighter.
    who: str
    # When this is set, `who` is always read as a stat line.
    pasted: bool = False
    # A name from a menu of characters and stock fighters must not be taken for a monster's.
    searches_bestiary: bool = True
    copies: int = 1
    # The side is text if it was typed, and a number if it was picked from a menu.
    side: str | int | None = None
    autopilot: bool | None = None


@dataclass(frozen=True)
class ArrivingFighters:
    """Copies of one fighter. A field that is None takes its default."""

    who: Role | NonPlayer
    copies: int
    side: int | None
    autopilot: bool | None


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
    if stored_match.is_barred_from_ruling(caller.user_id):
        raise Refusal("own-match")
    if stored_match.status == Status.OVER:
        raise Refusal("undo-first")
    if not room(stored_match.seats):
        raise Refusal(
            "too-many-fighters" if stored_match.state else "lobby-full", limit=MOST_FIGHTERS
        )
    return stored_match


def candidates(
    ctx: Context, caller: Caller, match_id: int
) -> tuple[StoredMatch, list[str], list[Character]]:
    """Returns the match, the names of its party's absent members, and the caller's characters."""
    stored_match = destination(ctx, caller, match_id)
    scene = scenes.get(ctx.conn, stored_match.terms.scene_id or 0)
    party, seated = scene.party if scene else [], {seat.role for seat in stored_match.cast}
    called = zip(party, names.numbered([each.name for each in party]), strict=True)
    absent = [name for role, name in called if role.number not in seated]
    return stored_match, absent, Seating.of(ctx, caller, stored_match).suitable()


def room(seats: Sequence[Seat]) -> int:
    return MOST_FIGHTERS - len(seats)


def bring(
    ctx: Context, caller: Caller, case: RulingTarget, wanted: ReinforcementRequest
) -> AddedFighters:
    stored_match = destination(ctx, caller, case.match_id)
    side = wanted.side
    if isinstance(side, str):
        side = npc_sides.read(stored_match.cast, side)
    notes: list[Note] = []
    pasted = None
    house = (
        ctx.arena(stored_match.guild_id).house if stored_match.state else stored_match.offered_rules
    )
    who: Role | NonPlayer | None
    who = None if wanted.pasted else _named(ctx, caller, stored_match, wanted)
    if who is None:
        with current_house.use(house):
            who = pasted = monsters.read(stored_match.system, wanted.who, notes)
        if stored_match.terms.campaign_id:
            who = replace(who, traits=monsters.with_loot(who.traits, monsters.loot_in(wanted.who)))
    if isinstance(who, Role) and wanted.copies > 1:
        raise Refusal("party-has-no-copies", name=who.name)
    arriving = [ArrivingFighters(who, wanted.copies, side, wanted.autopilot)]
    added = admit(ctx, caller, case, stored_match, arriving)
    return AddedFighters(stored_match, added, pasted, notes, house)


def admit(
    ctx: Context,
    caller: Caller,
    case: RulingTarget,
    stored_match: StoredMatch,
    arriving: Sequence[ArrivingFighters],
) -> list[str]:
    """Seats fighters in a match that `destination` gave, and returns their names there.

    In a match under way they are one ruling, so one undo takes them all back.
    """
    total, most = sum(each.copies for each in arriving), room(stored_match.seats)
    if arriving[1:] and total > most:
        raise Refusal("no-room-for-foes", count=total, limit=most)
    if not 1 <= total <= most:
        raise Refusal("copies-range", limit=most)
    enter = _into_fight if stored_match.state else _into_lobby
    enter(ctx, caller, case, stored_match, arriving)
    return names.numbered([seat.name for seat in stored_match.cast])[-total:]


def _named(
    ctx: Context, caller: Caller, stored_match: StoredMatch, wanted: ReinforcementRequest
) -> Role | Monster | str | None:
    """Returns whom the text names, or None if it is a stat line."""
    typed, mode = wanted.who, stored_match.mode
    campaign_id = stored_match.terms.campaign_id if wanted.searches_bestiary else None
    if role := party_seating.named(ctx, stored_match.terms, typed):
        return role
    if monster := bestiary_access.named(ctx, caller, campaign_id, typed):
        return monster
    if _is_stat_line(ctx, caller, mode, typed):
        return None
    # Without sheets any name will do, so a part of one is not taken for a monster's.
    listed = bestiary_access.listed(ctx, caller, campaign_id, mode)
    if not (listed and MODES[mode].uses_sheets):
        return typed
    others = [each.name for each in roster.listed(ctx, caller)]
    others += [each.name for each in stored_match.system.stock]
    name = names.find(typed, others, str) or names.find_part(
        typed, [each.name for each in listed], str
    )
    return bestiary_access.named(ctx, caller, campaign_id, name or typed) or typed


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
    arriving: Sequence[ArrivingFighters],
) -> None:
    for each in arriving:
        for _ in range(each.copies):
            _seat_in_lobby(ctx, caller, stored_match, each)
        note(
            ctx,
            caller,
            "npc" if each.copies == 1 else "npcs",
            case.reason,
            match_id=stored_match.id,
            subject=stored_match.seats[-1].name,
            user_id=caller.user_id,
            amount=each.copies,
        )
    lobbies.changed(ctx, stored_match, caller.user_id)


def _seat_in_lobby(
    ctx: Context, caller: Caller, stored_match: StoredMatch, arriving: ArrivingFighters
) -> None:
    if isinstance(arriving.who, Role):
        seat = party_seating.seat_of(ctx, stored_match, arriving.who, stored_match.rules)
        lobbies.add(ctx, stored_match, seat)
    else:
        seat = npc_seating.seat_npc(ctx, caller, stored_match, arriving.who)
    if arriving.side is not None:
        seat.side, seat.chose_side = arriving.side, True
    if arriving.autopilot is not None:
        seat.autopilot = arriving.autopilot


def _into_fight(
    ctx: Context,
    caller: Caller,
    case: RulingTarget,
    stored_match: StoredMatch,
    arriving: Sequence[ArrivingFighters],
) -> None:
    # A match's own rules hold no abilities: each fighter brings copies of those that they use.
    house = replace(stored_match.rules, abilities=ctx.arena(stored_match.guild_id).house.abilities)
    before = len(stored_match.seats)
    for each in arriving:
        model = _new_seat(ctx, caller, stored_match, each.who, house)
        if each.side is not None:
            model.side, model.chose_side = each.side, True
        model.autopilot = model.character_id is None if each.autopilot is None else each.autopilot
        referee.note_absence(ctx, stored_match, model)
        stored_match.seats += _copies(stored_match, model, each.copies)
    seats = stored_match.seats[before:]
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
    who: Role | NonPlayer,
    house: HouseRules,
) -> Seat:
    if isinstance(who, Role):
        return party_seating.seat_of(ctx, stored_match, who, house)
    side = npc_sides.of_monsters(stored_match.cast)
    seat = Seat(number=0, side=side, name="", user_id=caller.user_id, player=caller.name, npc=True)
    npc_seating.fill(replace(Seating.of(ctx, caller, stored_match), house=house), seat, who)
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
