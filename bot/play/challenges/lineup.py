"""Changing a fighter, their gear or their story's traits before the match begins."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.model.characters import Character
from bot.model.matches import MatchKind, Seat, Status, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play import match_lookup
from bot.play.challenges import lobbies, open_challenges, story_traits
from bot.play.challenges.challenge_flow import invited
from bot.play.challenges.seating import Seating, may_roll_natural
from bot.play.characters import creation
from bot.play.characters.public_view import is_hidden
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.match_lookup import HERE
from bot.play.signals import CharacterChanged, CharacterLeaving, FighterChosen, LineupChanged
from bot.storage.characters import characters
from bot.storage.fights import matches
from rules.actions import ChangeGear
from rules.errors import Refusal
from rules.registry import MODES, stock_fighter, system_of
from rules.sheet import Stats
from rules.single_sheet import read_typed


@dataclass(frozen=True)
class Options:
    stored_match: StoredMatch
    seat: Seat
    characters: list[Character]
    # Choosing a fighter takes the open challenge, as long as its card is still of this revision.
    taking: int | None


def options(ctx: Context, caller: Caller, match_id: int, taking: int | None = None) -> Options:
    offered = match_lookup.offered(ctx, caller, match_id)
    if taking is None and offered.is_open and not offered.player(caller.user_id):
        taking = offered.card.revision
    stored_match, seat = _own_seat(ctx, caller, match_id, taking)
    suitable = Seating.of(ctx, caller, stored_match).suitable(seat)
    return Options(stored_match, seat, suitable, taking)


def pick(
    ctx: Context,
    caller: Caller,
    match_id: int,
    name: str,
    accepting: bool,
    taking: int | None = None,
) -> Seat:
    with _changing(ctx, caller, match_id, taking) as (stored_match, seat):
        seat.ready |= accepting
        Seating.of(ctx, caller, stored_match).named(seat, name)
    return seat


def create_and_pick(
    ctx: Context,
    caller: Caller,
    match_id: int,
    name: str,
    numbers: str,
    accepting: bool,
    taking: int | None = None,
) -> Seat:
    with _changing(ctx, caller, match_id, taking) as (stored_match, seat):
        seat.ready |= accepting
        system = stored_match.system
        typed = read_typed(system, numbers, house=ctx.arena(caller.guild_id).house)
        made = creation.create(
            ctx, caller, system.key, name, typed.stats, None, typed.fields, typed.pools
        )
        Seating.of(ctx, caller, stored_match).place(seat, made.character)
    return seat


def switch_style(
    ctx: Context, caller: Caller, match_id: int, accepting: bool, taking: int | None = None
) -> Seat:
    """Switches a seat between its sheet and natural dice, keeping the same fighter if allowed."""
    with _changing(ctx, caller, match_id, taking) as (stored_match, seat):
        same = characters.get(ctx.conn, stored_match.guild_id, seat.character_id or 0)
        fighter = same or (stock_fighter(seat.name) if seat.stats is not None else None)
        ready, seat.natural = seat.ready, may_roll_natural(stored_match.mode, not seat.natural)
        seating = Seating.of(ctx, caller, stored_match)
        _vacate(stored_match, seat)
        try:
            if fighter:
                seating.place(seat, fighter)
            else:
                seating.default(seat)
        except Refusal:
            seating.default(seat)
        seat.ready |= (ready or accepting) and seat.stats is not None
    return seat


def equip(ctx: Context, caller: Caller, match_id: int, gear: Stats) -> Seat:
    with _changing(ctx, caller, match_id) as (stored_match, seat):
        check_equippable(stored_match.mode, seat)
        stats = {**(seat.stats or {}), **gear}
        seating = Seating.of(ctx, caller, stored_match)
        seating.check_gear(seat, stats)
        seat.stats = stats
        seating.require_approved(seat)
    return seat


def check_equippable(mode: str, seat: Seat) -> None:
    if not has_gear(mode):
        raise Refusal("no-gear", mode=mode)
    if seat.stats is None:
        raise Refusal("choose-fighter-first")
    if seat.natural:
        raise Refusal("no-gear-natural")


def has_gear(mode: str) -> bool:
    return MODES[mode].uses_sheets and bool(system_of(mode).equipment.items)


def switchable(
    ctx: Context, caller: Caller, match_id: int, revision: int | None = None
) -> tuple[StoredMatch, list[Seat]]:
    """Returns the match and the caller's seats that have traits which depend on the story.

    Whoever runs the match gets every such seat.
    """
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if stored_match.kind == MatchKind.LOBBY and revision not in (None, stored_match.card.revision):
        raise Refusal("seats-changed")
    runs_it = caller.user_id in (
        (stored_match.host_id,) if stored_match.regulated else stored_match.game_masters
    )
    own = stored_match.seats if runs_it else stored_match.seats_of(caller.user_id)
    if seats := [seat for seat in own if story_traits.of(stored_match, seat)]:
        return stored_match, seats
    raise Refusal("nothing-to-switch")


def switch(
    ctx: Context, caller: Caller, match_id: int, revision: int, number: int, key: str, on: bool
) -> tuple[StoredMatch, list[Seat]]:
    stored_match, seats = switchable(ctx, caller, match_id, revision)
    if not (seat := next((each for each in seats if each.number == number), None)):
        raise Refusal("nothing-to-switch")
    before = seat.traits
    story_traits.turn(stored_match, seat, key, on)
    if seat.traits == before:
        raise Refusal("no-change")
    _ask_again(ctx, stored_match, seat, caller.user_id)
    return stored_match, seats


def follow(ctx: Context, changed: CharacterChanged) -> None:
    """Brings every waiting card into line with a character who was edited or judged."""
    character = changed.character
    for stored_match, seat in _waiting_seats(ctx, character):
        if seat.character_id != character.id and (seat.stats is not None or is_hidden(character)):
            continue
        new_sheet = changed.new_sheet and changed.system in (None, stored_match.system.key)
        # A campaign's member fights with its copy, which no edit of the server's sheet reaches.
        is_copy = stored_match.terms.campaign_id is not None and seat.role is not None
        reseat(ctx, stored_match, seat, character, new_sheet=new_sheet and not is_copy)


def reseat(
    ctx: Context, stored_match: StoredMatch, seat: Seat, character: Character, *, new_sheet: bool
) -> None:
    """Seats a character again on a waiting card, or empties the seat if they cannot fight."""
    before = replace(seat)
    try:
        Seating.for_seat(ctx, stored_match, seat).place(seat, character)
    except Refusal:
        if seat.stats is not None and not seat.npc:
            _vacate(stored_match, seat)
    else:
        story_traits.carry_over(stored_match, before, seat)
        if before.stats is not None and not new_sheet:
            # Gear and wounds that were set for this fight stay.
            seat.stats, seat.wounds = before.stats, before.wounds
    if _as_shown(seat) == _as_shown(before):
        matches.save_seats(ctx.conn, stored_match)
    else:
        _ask_again(ctx, stored_match, seat)


def take_out(ctx: Context, leaving: CharacterLeaving) -> None:
    """Takes a character who is being deleted off waiting cards. A monster stays, as a copy."""
    character = leaving.character
    for stored_match, seat in _waiting_seats(ctx, character):
        if seat.character_id == character.id and not seat.npc:
            _vacate(stored_match, seat)
            _ask_again(ctx, stored_match, seat)


def hold_to_approval(ctx: Context, guild_id: int) -> None:
    """Unseats unapproved fighters on waiting cards, once a server has begun to ask for approval."""
    for stored_match in matches.offered_of(ctx.conn, guild_id):
        for seat in stored_match.seats:
            seating = Seating.for_seat(ctx, stored_match, seat)
            if seat.stats is not None and not seating.is_approved(seat):
                _vacate(stored_match, seat)
                seating.default(seat)
                _ask_again(ctx, stored_match, seat)


def objections(ctx: Context, stored_match: StoredMatch) -> dict[int, Refusal]:
    """Returns, by seat, the refusal that keeps a player's characters out of an empty seat."""
    empty = (seat for seat in stored_match.seats if seat.stats is None and seat.user_id)
    found = {
        seat.number: Seating.for_seat(ctx, stored_match, seat).default(replace(seat))
        for seat in empty
    }
    return {number: each for number, each in found.items() if each and each.code != "no-fighter"}


def _waiting_seats(ctx: Context, character: Character) -> Iterator[tuple[StoredMatch, Seat]]:
    for stored_match in matches.unfinished_of(ctx.conn, character.user_id):
        if stored_match.status == Status.OFFERED and stored_match.guild_id == character.guild_id:
            yield from ((stored_match, seat) for seat in stored_match.seats_of(character.user_id))


def _vacate(stored_match: StoredMatch, seat: Seat) -> None:
    seat.name, seat.character_id, seat.portrait_id = seat.player or seat.name, None, None
    seat.stats, seat.traits, seat.pools = None if stored_match.uses_sheet(seat) else {}, (), {}
    seat.ready &= stored_match.kind == MatchKind.LOBBY


def _as_shown(seat: Seat) -> tuple[object, ...]:
    return seat.name, seat.stats, seat.traits, seat.pools, seat.natural, seat.character_id


def _own_seat(
    ctx: Context, caller: Caller, match_id: int, taking: int | None
) -> tuple[StoredMatch, Seat]:
    if taking is None:
        return invited(ctx, caller, match_id)
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if stored_match.player(caller.user_id):
        raise Refusal("stale-control")
    return stored_match, open_challenges.seat_taker(caller, stored_match, taking)


@contextmanager
def _changing(
    ctx: Context, caller: Caller, match_id: int, taking: int | None = None
) -> Iterator[tuple[StoredMatch, Seat]]:
    stored_match, seat = _own_seat(ctx, caller, match_id, taking)
    before = _as_shown(seat)
    yield stored_match, seat
    if _as_shown(seat) == before:
        raise Refusal("no-change")
    ctx.signal(FighterChosen(stored_match, seat))
    if taking is None:
        _ask_again(ctx, stored_match, seat)
    else:
        open_challenges.take(ctx, caller, stored_match)


def _ask_again(ctx: Context, stored_match: StoredMatch, seat: Seat, by: int | None = None) -> None:
    """Saves a change to a seat, takes back the other side's consent, and asks for it again."""
    if stored_match.kind == MatchKind.LOBBY:
        lobbies.changed(ctx, stored_match, by or seat.user_id)
        return
    asked = [other for other in stored_match.seats if other.ready and other is not seat]
    stored_match.card.revision += 1
    for other in asked:
        other.ready = False
    ctx.signal(LineupChanged(stored_match))
    matches.save(ctx.conn, stored_match)
    matches.save_seats(ctx.conn, stored_match)
    ctx.owe(stored_match, CardPost(tuple(other.number for other in asked)))


def set_gear(ctx: Context, caller: Caller, levels: Stats) -> Seat | None:
    """Chooses gear before a match and returns the seat, or puts it away or takes it up in one."""
    if not levels:
        raise Refusal("gear-which")
    if cards := match_lookup.offers_here(ctx, caller):
        own = [each for each in cards if each.player(caller.user_id)]
        if len(own) > 1:
            raise Refusal("several-cards")
        return equip(ctx, caller, (own or cards)[0].id, levels)
    stored_match, seat = match_lookup.mover(ctx, caller, HERE)
    if not has_gear(stored_match.mode):
        raise Refusal("no-gear", mode=stored_match.mode)
    brought = stored_match.game.fighters[seat.number].stats
    for item, level in levels.items():
        if level and not brought[item]:
            raise Refusal("gear-missing", stat=item)
        if level not in (0, brought[item]):
            raise Refusal("gear-fixed", stat=item, value=brought[item])
    asked = [ChangeGear(seat.number, item, bool(level)) for item, level in levels.items()]
    # Naming both is fine as long as only one of them changes.
    changes = [
        each
        for each in asked
        if each in stored_match.system.equipment.menu(stored_match.game, each.seat)
    ]
    if len(changes) > 1:
        raise Refusal("gear-once")
    referee.advance(ctx, stored_match, caller.interaction_id, (changes or asked)[0])
    return None
