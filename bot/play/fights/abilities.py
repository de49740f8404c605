"""Turns an ability that was asked for, in words or in a form, into a move."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.model.matches import Seat, StoredMatch
from bot.play import match_lookup
from bot.play.context import Context
from rules import graphemes, hiding, legal_moves, names
from rules.actions import Choices, Use
from rules.errors import Refusal, about_system
from rules.legal_moves import AMOUNT
from rules.registry import SYSTEMS
from rules.system import System, Usable

_EVERYONE = ("all", "everyone", "todos", "todas")
_LIST = re.compile(r"[,;+]")
_PLENTY = 10**6


@dataclass(frozen=True, kw_only=True)
class AbilityRequest:
    """The ability that a player asked for. Whatever is left out takes its first choice."""

    # The ability is given by key or name. If it is None, a system's `typed_option` among the
    # choices means the improvised move.
    ability: str | None = None
    # The targets are seat numbers, or names with commas between them.
    targets: Sequence[int] | str = ()
    # This amount is to be spent from the fighter's first pool.
    spend: int | None = None
    choices: Choices = field(default_factory=dict)
    # When this is set, an ability that is not an attack is refused.
    attacks: bool = False


def plan(ctx: Context, stored_match: StoredMatch, wanted: AbilityRequest) -> tuple[Usable, Use]:
    with about_system(stored_match.system.key):
        ability = _in_public_order(stored_match, _find(ctx, stored_match, wanted))
    return ability, use_of(ctx, stored_match, ability, wanted)


def use_of(ctx: Context, stored_match: StoredMatch, ability: Usable, wanted: AbilityRequest) -> Use:
    with about_system(stored_match.system.key):
        choices = {
            key: value
            if key in ability.typed
            else match_lookup.meant(ctx, value, ability.options[key])
            for key, value in wanted.choices.items()
            if key in ability.typed or _is_asked(ability, key, value)
        }
        use = Use(
            stored_match.game.current,
            ability.key,
            _targets(stored_match.seats, ability, wanted.targets),
            choices,
        )
        return use if AMOUNT in choices else _with_amount(stored_match, ability, use, wanted.spend)


def _in_public_order(stored_match: StoredMatch, ability: Usable) -> Usable:
    """Orders the targets as the player's menu does, since the true order goes by hidden HP."""
    hidden, mover = stored_match.hidden_seats, stored_match.game.current
    if not hidden or mover in hidden:
        return ability
    menu = stored_match.system.abilities.of(hiding.public_match(stored_match.game, hidden), mover)
    shown = next((each.targets for each in menu if each.key == ability.key), ())
    ordered = dict.fromkeys([*shown, *sorted(ability.targets)])
    return replace(ability, targets=tuple(each for each in ordered if each in ability.targets))


def _is_asked(ability: Usable, key: str, value: str) -> bool:
    """Tells whether the ability has a use for a choice. A typed one is refused, not ignored."""
    if _is_typed(key):
        raise Refusal("bonus-with-power", choice=ability.name or ability.key)
    return key in ability.options


def _is_typed(key: str) -> bool:
    # Every system is asked, since a command offers all of their options in any match.
    return any(each.abilities.typed_option == key for each in SYSTEMS.values())


def _find(ctx: Context, stored_match: StoredMatch, wanted: AbilityRequest) -> Usable:
    every = stored_match.system.abilities.of(stored_match.game, stored_match.game.current)
    known = [each for each in every if each.attacks or not wanted.attacks]
    improvised = next((each for each in known if each.typed), None)
    if wanted.ability is None:
        if not any(map(_is_typed, wanted.choices)):
            raise Refusal("spend-alone")
        if not improvised:
            raise Refusal("no-improvising")
        return improvised
    if found := named(ctx, stored_match.system, known, wanted):
        return found
    if wanted.attacks and named(ctx, stored_match.system, every, wanted):
        raise Refusal("not-an-attack", choice=wanted.ability)
    raise Refusal("ability-unknown", choice=graphemes.head(wanted.ability, 80))


def named(
    ctx: Context, system: System, known: Sequence[Usable], wanted: AbilityRequest
) -> Usable | None:
    """Finds an ability. Among its ways of use that have fixed prices, what is spent chooses."""
    found = _by_words(ctx, system, known, wanted)
    if not found or found.key == wanted.ability or len(found.options.get(AMOUNT, ())) > 1:
        return found
    ways = (each for each in known if each.name and each.name == found.name)
    return next((each for each in (found, *ways) if wanted.spend in each.cost.values()), found)


def _by_words(
    ctx: Context, system: System, known: Sequence[Usable], wanted: AbilityRequest
) -> Usable | None:
    # Discord sends a suggestion's whole label, hint and all, if it was edited after being picked.
    typed = (wanted.ability or "").partition(" · ")[0]
    keys = {typed, names.fold(typed).replace(" ", "-")}
    # A fighter may have one ability twice, as `key` and `key/2`: once for each variant.
    same = [each for each in known if each.key in keys or each.key.partition("/")[0] in keys]
    if same:
        option = system.abilities.variant_option or ""
        variant = wanted.choices.get(option)
        return next((each for each in same if variant in each.options.get(option, ())), same[0])
    in_words = set(ctx.synonyms(typed))
    for each in known:
        if not each.name and in_words & set(ctx.synonyms(each.key)):
            return each
        # A menu words this one as "Stop keeping up" and then the name, and people may type that.
        if each.free and names.fold(typed).endswith(f" {names.fold(each.name)}"):
            return each
    return names.find_part(typed, known, lambda each: each.name or each.key)


def _targets(seats: Sequence[Seat], ability: Usable, typed: Sequence[int] | str) -> tuple[int, ...]:
    if not (typed and ability.targets):
        return ability.targets[:1]
    if not isinstance(typed, str):
        return tuple(typed)
    open_to = [seats[each] for each in ability.targets]
    if whole := names.find(typed, open_to, lambda seat: seat.name):
        return (whole.number,)
    if names.fold(typed) in _EVERYONE:
        return ability.targets
    listed = filter(None, map(str.strip, _LIST.split(typed)))
    return tuple(dict.fromkeys(match_lookup.seat_named(open_to, each).number for each in listed))


def _with_amount(stored_match: StoredMatch, ability: Usable, use: Use, spend: int | None) -> Use:
    match, fighter = stored_match.game, stored_match.game.fighters[use.seat]
    amounts = legal_moves.amounts(match, ability)
    ways = [replace(use, choices={**use.choices, AMOUNT: each}) for each in amounts] or [use]
    if spend is None or not fighter.pools:
        return next((each for each in ways if legal_moves.can_pay(match, each)), _least(ways))
    # Costs are worked out with full pools, since some fighters make up a shortfall in other ways.
    pool, fighters = next(iter(fighter.pools)), list(match.fighters)
    fighters[use.seat] = replace(fighter, pools=dict.fromkeys(fighter.pools, _PLENTY))
    rich = replace(match, fighters=tuple(fighters))
    possible = [each for each in ways if legal_moves.can_pay(rich, each)] or ways
    by_cost = {
        stored_match.system.cost(rich, e).get(pool, 0): e for e in sorted(possible, key=_amount)
    }
    if spend not in by_cost:
        choice, costs = ability.name or ability.key, list(map(str, by_cost))
        raise Refusal("spend-unknown", choice=choice, value=spend, pool=pool, names=costs)
    return by_cost[spend]


def _least(ways: Sequence[Use]) -> Use:
    return min(ways, key=_amount)


def _amount(use: Use) -> int:
    return int(use.choices.get(AMOUNT, 0))
