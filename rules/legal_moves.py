"""Lists the moves that are open to the fighter whose decision is awaited.

Menus, the autopilot and the contract tests all go by these lists.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, product

from rules.actions import Attack, ChangeGear, Defend, Move, Use
from rules.errors import Refusal
from rules.registry import rules_of
from rules.state import Match
from rules.system import Menu, Usable

# This option of an ability says how much is put into it.
AMOUNT = "amount"


def defences(match: Match) -> list[Defend]:
    if match.paused or not match.incoming:
        return []
    answers = (Defend(match.incoming.target, how) for how in rules_of(match).defending.menu(match))
    return [each for each in answers if can_pay(match, each)]


def attacks(match: Match, targets: Sequence[int] = ()) -> Iterator[Attack]:
    """Yields the attacks that can be paid for, on the given targets or else on every foe."""
    if (seat := _mover(match)) is None:
        return
    for target in targets or match.foes_of(seat):
        ways = rules_of(match).attack_choices(match, seat, target)
        every = (Attack(seat, target, choices) for choices in ways)
        yield from (each for each in every if can_pay(match, each))


def attack_menu(match: Match, target: int) -> Menu:
    """Returns the system's attack menu, without the values that no affordable attack has."""
    menu = rules_of(match).attack_menu(match, match.current, target)
    # With no pools nothing has a cost, and TGT's hundreds of combinations need not be listed.
    if not match.fighters[match.current].pools:
        return menu
    paid = {pair for each in attacks(match, [target]) for pair in each.choices.items()}
    return {key: tuple(v for v in values if (key, v) in paid) for key, values in menu.items()}


def abilities(match: Match) -> list[Usable]:
    """Lists the affordable abilities, for a menu that asks for targets and choices afterwards."""
    if (seat := _mover(match)) is None:
        return []
    known = rules_of(match).abilities.of(match, seat)
    return [each for each in known if match.fighters[seat].can_pay(each.cost)]


def use_menu(match: Match, ability: Usable, option: str) -> dict[str, Use]:
    """Returns the affordable values of an option, each as a use on the ability's first target."""
    ways = {
        value: Use(match.current, ability.key, ability.targets[:1], {option: value})
        for value in (amounts(match, ability) if option == AMOUNT else ability.options[option])
    }
    least = {AMOUNT: min(ability.options[AMOUNT], key=int)} if AMOUNT in ability.options else {}
    cheapest = {
        value: replace(use, choices={**least, **use.choices}) for value, use in ways.items()
    }
    return {value: use for value, use in cheapest.items() if can_pay(match, use)}


def amounts(match: Match, ability: Usable) -> list[str]:
    """Returns the amounts that are worth offering: of several at one price, only the largest."""
    every = ability.options.get(AMOUNT, ())
    largest: dict[object, str] = {}
    for amount in sorted(every, key=int):
        use = Use(match.current, ability.key, ability.targets[:1], {AMOUNT: amount})
        # What costs nothing at all is a free choice, and not a list of prices.
        largest[frozenset(rules_of(match).cost(match, use).items()) or amount] = amount
    return [each for each in every if each in largest.values()]


def uses(match: Match) -> Iterator[Use]:
    """Yields every affordable use, of which there can be very many.

    Abilities with a choice that is typed freely are left out.
    """
    for ability in (each for each in abilities(match) if not each.typed):
        counts = range(1, ability.most_targets + 1) if ability.targets else (0,)
        for targets in chain.from_iterable(combinations(ability.targets, n) for n in counts):
            for values in product(*ability.options.values()):
                choices = dict(zip(ability.options, values, strict=True))
                if can_pay(match, use := Use(match.current, ability.key, targets, choices)):
                    yield use


def gear_changes(match: Match) -> tuple[ChangeGear, ...]:
    return () if (seat := _mover(match)) is None else rules_of(match).equipment.menu(match, seat)


def can_pay(match: Match, move: Move) -> bool:
    """Tells whether the fighter can pay for the move, and its choices go together."""
    try:
        return match.fighters[move.seat].can_pay(rules_of(match).cost(match, move))
    except Refusal:
        return False


def _mover(match: Match) -> int | None:
    return None if match.paused or match.incoming else match.waiting_on
