"""Takes hidden fighters' numbers out of a match's state and its events.

What is public is built anew from a list of what may be known. So a field or an event that is added
elsewhere stays hidden until it is listed here.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from rules.effects import Effect
from rules.events import (
    Ended,
    Event,
    Happened,
    HpChanged,
    PoolChanged,
    Rolled,
    RoundBegan,
    Scored,
    total,
)
from rules.registry import rules_of
from rules.state import Fighter, HiddenFighter, Incoming, Match

# A tie would give a foe's initiative away, and a switch names a trait that has yet to be used.
_TIE = "wins-tie"
_SWITCHES = ("switched-on", "switched-off")


class Health(IntEnum):
    """All that is told of a hidden fighter's HP. Each value is their HP in the public state."""

    DOWN = 0
    BADLY_HURT = 1
    HURT = 2
    UNHURT = 4

    @classmethod
    def of(cls, hp: int, max_hp: int) -> "Health":
        if hp <= 0:
            return cls.DOWN
        return cls.UNHURT if hp == max_hp else cls.HURT if hp * 2 > max_hp else cls.BADLY_HURT


@dataclass(frozen=True, slots=True)
class HiddenEffect(Effect):
    """An effect that is shown by its name alone, since its size or length is a foe's number."""


@dataclass(frozen=True, slots=True)
class HealthChanged:
    """Takes the place of a hidden fighter's `HpChanged`."""

    seat: int
    cause: str
    health: Health
    source: str | None = None


@dataclass(frozen=True, slots=True)
class Failed:
    """Follows a roll that missed its number, where that number is not shown."""

    seat: int
    purpose: str


PublicEvent = Event | HealthChanged | Failed


def public_match(match: Match, hidden: Collection[int]) -> Match:
    """Returns the state with a `HiddenFighter` in each hidden seat. It is not to be played on."""
    if not hidden:
        return match
    fighters = tuple(_fighter(match, seat, hidden) for seat in range(len(match.fighters)))
    incoming = match.incoming
    if incoming and match.current in hidden:
        incoming = Incoming(incoming.target, question=incoming.question)
    return replace(match, fighters=fighters, incoming=incoming, queued=())


def with_rough_hp(match: Match, hidden: Collection[int]) -> Match:
    """Returns the true state, except that each hidden fighter's HP is only their `Health`."""
    fighters = (
        replace(each, hp=Health.of(each.hp, each.max_hp)) if seat in hidden else each
        for seat, each in enumerate(match.fighters)
    )
    return replace(match, fighters=tuple(fighters)) if hidden else match


def hidden_in(public: Match) -> frozenset[int]:
    return frozenset(
        seat for seat, each in enumerate(public.fighters) if isinstance(each, HiddenFighter)
    )


def public_events(events: Sequence[Event], hidden: Collection[int]) -> Sequence[PublicEvent]:
    """Returns what may be told of one step's events."""
    if not hidden:
        return events
    pairs = zip(events, (*events[1:], None), strict=False)
    return [told for event, following in pairs for told in _told(event, following, hidden)]


def _fighter(match: Match, seat: int, hidden: Collection[int]) -> Fighter:
    fighter = match.fighters[seat]
    effects = tuple(_effect(each, seat, hidden) for each in fighter.effects)
    if seat not in hidden:
        # The damage that someone has dealt adds up to a fallen foe's HP.
        return replace(fighter, dealt=0, effects=effects)
    stats, traits = rules_of(match).appearance(fighter.stats, fighter.traits)
    return HiddenFighter(
        side=fighter.side,
        stats=stats,
        hp=Health.of(fighter.hp, fighter.max_hp),
        max_hp=Health.UNHURT,
        marks=dict.fromkeys(fighter.marks, 1),
        left=fighter.left,
        attacks=fighter.attacks,
        hits=fighter.hits,
        traits=traits,
        effects=effects,
    )


def _effect(effect: Effect, bearer: int, hidden: Collection[int]) -> Effect:
    if (bearer if effect.by is None else effect.by) not in hidden:
        return effect
    # A player's menus go by the bonuses that they are under, and by what a spell costs to cancel.
    bonuses = () if bearer in hidden else effect.bonuses
    return HiddenEffect(effect.name, bonuses, effect.states, by=effect.by, magic=effect.magic)


def _told(event: Event, following: Event | None, hidden: Collection[int]) -> Iterator[PublicEvent]:
    match event:
        case RoundBegan() | Ended():
            yield event
        case Rolled(seat, purpose, sides, face, part, critical, needed):
            # Even a player's test may be against a foe's stat, so no test shows its number.
            yield Rolled(seat, purpose, sides, face, part, critical)
            if needed is not None and face > needed:
                yield Failed(seat, purpose)
        case Scored() if event.seat not in hidden and not _sets_a_test(event, following):
            yield from _own_part(event)
        case Happened(what, seat, target, part):
            if what != _TIE and not (what in _SWITCHES and seat in hidden):
                yield Happened(what, seat, target, part)
        case HpChanged() if event.seat in hidden:
            if event.cause != "cost":
                health = Health.of(event.hp, event.max_hp)
                yield HealthChanged(event.seat, event.cause, health, event.source)
        case HpChanged() | PoolChanged() if event.seat not in hidden:
            yield event


def _sets_a_test(event: Scored, following: Event | None) -> bool:
    if not isinstance(following, Rolled):
        return False
    return following.needed is not None and following.purpose == event.purpose


def _own_part(event: Scored) -> Iterator[Scored]:
    """Yields the sum as it stood before the opponent's numbers were counted."""
    if own := tuple(each for each in event.terms if each.form != "opponent"):
        yield Scored(event.seat, event.purpose, own, event.total - total(event.terms) + total(own))
