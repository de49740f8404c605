"""Works out which bonuses apply to a 3D&T roll, and turns them into the named terms of its sum."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from rules.effects import Bonus
from rules.events import Term, Terms, total
from rules.state import Fighter

# In `Bonus.against`, ANY stands for every attack, NOT goes before a kind of attack that is
# excepted, and AND joins two kinds that must both hold.
ANY, NOT, AND = "any", "!", "+"


def counting(bonuses: Iterable[Bonus], to: Collection[str], now: Collection[str]) -> list[Bonus]:
    """Returns the bonuses that change one of the numbers in `to`, in the circumstances `now`.

    Of the bonuses that share a group, only the best is returned.
    """
    found = [
        each
        for each in bonuses
        if each.to in to
        and (not each.when or all(circumstance in now for circumstance in each.when))
        and (not each.against or holds(each.against, now))
    ]
    if len(found) < 2:
        return found
    best = {each.group: each for each in sorted(found, key=lambda each: each.amount)}
    return [each for each in found if not each.group or best[each.group] is each]


def holds(against: Sequence[str], now: Collection[str]) -> bool:
    """Tells whether the circumstances `now` meet an entry of `against`, and no exception in it."""
    met = [e for e in against if all(part in (ANY, *now) for part in e.lstrip(NOT).split(AND))]
    return bool(met) and not any(each.startswith(NOT) for each in met)


def flat(to: str, bonuses: Iterable[Bonus], now: Collection[str] = ()) -> Terms:
    """Returns one term for each source of a bonus to the number `to`."""
    if not (found := counting(bonuses, (to,), now)):
        return ()
    return tuple(Term(to, amount, source=name) for name, amount in _by_source(found))


def level(
    fighter: Fighter,
    stat: str,
    bonuses: Sequence[Bonus],
    now: Collection[str] = (),
    *,
    power: bool = False,
) -> Terms:
    """Returns the terms of a characteristic with its bonuses, whose total is never under 0.

    Each doubling adds the characteristic once more, so that two doublings make ×3.
    """
    found = counting(bonuses, (stat, "every", *["power"] * power), now) if bonuses else []
    once = fighter.stats[stat]
    if not found:
        return (Term(stat, 2 * once, form="double") if "critical" in now else Term(stat, once),)
    terms = [Term(stat, once)]
    for name, amount in sorted(_by_source(found), key=lambda pair: pair[1] < 0):
        terms.append(Term(stat, max(amount, -once), source=name))
        once = max(0, once + amount)
    if "critical" in now:
        terms = [replace(each, value=2 * each.value, form="double") for each in terms]
    terms += [Term(stat, once, source=each.source) for each in found if each.does == "doubles"]
    if cancelling := [each.source for each in found if each.does == "cancels"]:
        terms.append(Term(stat, -total(tuple(terms)), source=cancelling[0]))
    return tuple(terms)


def _by_source(bonuses: Iterable[Bonus]) -> list[tuple[str, int]]:
    amounts: dict[str, int] = {}
    for each in bonuses:
        amounts[each.source] = amounts.get(each.source, 0) + each.amount
    return [(name, amount) for name, amount in amounts.items() if amount]
