"""Lists a seat's traits that depend on the story, and switches them before its match begins."""

from dataclasses import replace

from bot.model.matches import Seat, StoredMatch
from rules.sheet import Trait, Traits


def of(stored_match: StoredMatch, seat: Seat) -> list[Trait]:
    """Returns each of the seat's story traits once, as the match plays it."""
    if stored_match.state:
        found = stored_match.system.switches(stored_match.game.fighters[seat.number].traits)
    else:
        found = _given(stored_match, seat.traits)
    return list({each.key: each for each in found}.values())


def turn(stored_match: StoredMatch, seat: Seat, key: str | None, on: bool) -> None:
    """Switches a story trait, on whichever of the seat's traits gives it, which may be a race."""

    def gives(trait: Trait) -> bool:
        return any(each.key == key for each in _given(stored_match, (trait,)))

    seat.traits = tuple(replace(each, on=on) if gives(each) else each for each in seat.traits)


def carry_over(stored_match: StoredMatch, before: Seat, seat: Seat) -> None:
    for each in of(stored_match, before):
        turn(stored_match, seat, each.key, each.on)


def _given(stored_match: StoredMatch, traits: Traits) -> Traits:
    return stored_match.system.switches(stored_match.system.played(traits, stored_match.rules))
