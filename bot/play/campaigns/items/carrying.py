"""Gives a campaign's fighters the abilities of their items, and says what is tied up in fights."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bot.model.items import FightItems, Holding
from bot.model.matches import Seat, StoredMatch
from bot.model.scenes import Scene
from bot.play.context import Context
from bot.play.scenes.adventures import party_seats, supplies
from bot.play.signals import FighterChosen, LineupChanged
from bot.storage.campaigns import items
from bot.storage.fights import matches
from rules import items as item_rules
from rules.sheet import Trait
from rules.state import Fighter
from rules.system import System

# A fighter brings this many tied items at most, so that a menu has room for their own abilities.
MOST_CARRIED = 12


def follow_lineup(ctx: Context, signal: LineupChanged) -> None:
    _equip(ctx, signal.stored_match, signal.stored_match.seats)


def follow_arrival(ctx: Context, signal: FighterChosen) -> None:
    stored_match = signal.stored_match
    if stored_match.state and (campaign_id := _equip(ctx, stored_match, [signal.seat])):
        fight = of_fight(ctx, campaign_id, stored_match.id)
        fight.live = True
        items.save_fight(ctx.conn, fight)


def of_fight(ctx: Context, campaign_id: int, match_id: int) -> FightItems:
    return items.of_fight(ctx.conn, match_id) or FightItems(
        match_id=match_id, campaign_id=campaign_id
    )


def in_fights(ctx: Context, campaign_id: int) -> Counter[tuple[int, int]]:
    """Counts, by member and item, what was carried into fights that are still under way."""
    carried: Counter[tuple[int, int]] = Counter()
    for match_id in items.live_fights(ctx.conn, campaign_id):
        stored_match = matches.get(ctx.conn, match_id)
        if stored_match and (scene := party_seats.scene_of(ctx, stored_match.terms)):
            for key, fighter, trait in brought(stored_match, scene):
                carried[key] += item_rules.left(fighter, trait) if trait.uses else 1
    return carried


def brought(
    stored_match: StoredMatch, scene: Scene
) -> Iterator[tuple[tuple[int, int], Fighter, Trait]]:
    """Yields each item that is in a fight: its member and id, its fighter, and its trait."""
    for seat in stored_match.cast:
        if member_id := member_in(scene, seat):
            fighter = stored_match.game.fighters[seat.number]
            for trait in fighter.traits:
                if item_id := item_rules.id_of(trait):
                    yield (member_id, item_id), fighter, trait


def member_in(scene: Scene, seat: Seat) -> int | None:
    return None if seat.role is None else scene.seats[seat.role].member_id


def _equip(ctx: Context, stored_match: StoredMatch, seats: Sequence[Seat]) -> int | None:
    """Returns the campaign's id if any of the seats carries something."""
    scene = party_seats.scene_of(ctx, stored_match.terms)
    if not (scene and scene.campaign_id and stored_match.system.items.can_tie):
        return None
    members = [member_in(scene, each) for each in seats]
    held = items.held_by(ctx.conn, scene.campaign_id, [*filter(None, members)])
    for seat, member_id in zip(seats, members, strict=True):
        own = (each for each in held if each.holder == member_id and stored_match.uses_sheet(seat))
        seat.carried = _traits(stored_match.system, own)
    return scene.campaign_id if any(each.carried for each in seats) else None


def _traits(system: System, held: Iterable[Holding]) -> tuple[Trait, ...]:
    return tuple(filter(None, (supplies.trait_of(system, each) for each in held)))[:MOST_CARRIED]
