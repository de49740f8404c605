"""Finds the fighters that odds are asked for, and has those worked out away from the loop."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from bot import workers
from bot.model.match_view import MatchView
from bot.model.matches import StoredMatch
from bot.play import match_lookup, played_systems
from bot.play.characters import acting_character, roster
from bot.play.characters.in_campaigns import substitution
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.storage.characters import characters as stored
from rules import names, odds
from rules.errors import Refusal
from rules.house import HouseRules
from rules.odds import Odds
from rules.registry import SYSTEMS, all_stock, stock_fighter, usual_mode
from rules.sheet import Sheet
from rules.state import Match

# A card goes without its odds rather than wait behind this many slow calculations.
_MOST_AHEAD = 2


@dataclass(frozen=True)
class MatchUp:
    mode: str
    names: tuple[str, str]
    match: Match
    # The odds count from this round of a live match. It is None for an imagined one.
    from_round: int | None = None
    # These traits are left out of the odds, since they count only when the story says so.
    switched_off: Sequence[str] = ()
    # The odds follow from a hidden foe's numbers, so only the asker may see them.
    private: bool = False


class OddsCalculator:
    """Calculates odds on workers, so that quick calculations never wait behind slow ones."""

    def __init__(self) -> None:
        self._slow = 0

    @property
    def has_room(self) -> bool:
        return self._slow < _MOST_AHEAD

    async def quickly(self, match: Match) -> Odds | None:
        return await workers.BRIEF.run(odds.quickly, match)

    async def slowly(self, match: Match) -> Odds:
        self._slow += 1
        try:
            return await workers.MATCHES.run(odds.of, match, workers.give_way)
        finally:
            self._slow -= 1


def ask(
    ctx: Context, caller: Caller, first: str | None, second: str | None, system: str | None = None
) -> MatchUp:
    """Returns the two fighters whose odds are asked for.

    With no names it takes this channel's match, and with one name it sets the active character
    against that one.
    """
    if first is None and second is None:
        return _live(ctx, caller)
    ours, theirs = (
        acting_character.sheets_here(ctx, caller) if name is None else _sheets(ctx, caller, name)
        for name in (first, second)
    )
    arena = ctx.arena(caller.guild_id)
    shared = [each.system for each in ours if each.system in {sheet.system for sheet in theirs}]
    if not (system := system or max(shared, key=arena.offers, default=None)):
        raise Refusal("odds-systems", first=ours[0].name, second=theirs[0].name)
    house = arena.house
    one, other = (_one_sheet(sheets, system, house) for sheets in (ours, theirs))
    match = odds.line_up(one, other, house)
    labels = names.numbered([one.name, other.name])
    off = odds.switched_off((one, other), house)
    return MatchUp(usual_mode(one.system), (labels[0], labels[1]), match, switched_off=off)


def on_card(stored_match: StoredMatch) -> Match | None:
    """Returns the match that a card's odds are for, or None until both fighters are chosen."""
    if any(seat.stats is None for seat in stored_match.seats):
        return None
    first, second = (referee.as_entered(stored_match, seat) for seat in stored_match.seats[:2])
    return odds.pair_off(stored_match.mode, stored_match.rules, first, second)


def _live(ctx: Context, caller: Caller) -> MatchUp:
    try:
        stored_match = match_lookup.live(ctx, caller, match_lookup.HERE)
    except Refusal:
        raise Refusal("odds-of-whom") from None
    if len(stored_match.game.standing) != 2:
        raise Refusal("odds-need-two")
    game = stored_match.game
    if not MatchView.of(stored_match, caller.user_id).hidden.isdisjoint(game.standing):
        raise Refusal("odds-hidden")
    first, second = (stored_match.names[seat] for seat in game.standing)
    private = any(seat in game.standing for seat in stored_match.hidden_seats)
    return MatchUp(stored_match.mode, (first, second), game, game.round, private=private)


def _sheets(ctx: Context, caller: Caller, typed: str) -> list[Sheet]:
    """Finds sheets by name: the caller's character's, anyone else's here, or a stock fighter's."""
    owned = _own(ctx, caller, typed)
    known = [each.name for each in owned] + [each.name for each in all_stock()]
    if typed not in known:
        known += roster.all_names(ctx, caller, typed)
    name = (
        names.find(typed, known, str)
        or names.find_part(typed, (each.name for each in owned), str)
        or names.find_part(typed, known, str)
        or typed
    )
    if own := names.find(name, owned, lambda each: each.name):
        (mine,) = substitution.in_channel(ctx, caller.channel_id, [roster.own(ctx, caller, own.id)])
        return roster.public_sheets(mine)
    named = stored.named(ctx.conn, caller.guild_id, name)
    namesakes = substitution.in_channel(ctx, caller.channel_id, named)
    if others := [sheet.named(name) for each in namesakes for sheet in each.sheets]:
        return others
    if sheet := stock_fighter(name):
        return [sheet]
    raise Refusal("odds-unknown", typed=typed)


def _one_sheet(sheets: Sequence[Sheet], system: str, house: HouseRules) -> Sheet:
    if not (fitting := [each for each in sheets if each.system == system]):
        raise Refusal("no-such-sheet", name=sheets[0].name, system=system)
    if len({_as_played(each, house) for each in fitting}) > 1:
        raise Refusal("odds-ambiguous", typed=fitting[0].name)
    return fitting[0]


def _as_played(sheet: Sheet, house: HouseRules) -> Hashable:
    played = SYSTEMS[sheet.system].played(sheet.traits, house)
    return sheet.system, frozenset(sheet.stats.items()), frozenset(sheet.pools.items()), played


def everyone(ctx: Context, caller: Caller, typed: str) -> list[str]:
    own = [each.name for each in _own(ctx, caller, typed)]
    stock = [each.name for each in played_systems.stock(ctx.arena(caller.guild_id))]
    return own + stock + roster.all_names(ctx, caller, typed)


def _own(ctx: Context, caller: Caller, typed: str) -> list[stored.Listed]:
    part = names.key(typed)
    return [each for each in roster.listed(ctx, caller) if part in names.key(each.name)]
