"""Lists the abilities that a 3D&T fighter can use on their turn, prices them and applies them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules import items
from rules.actions import Use
from rules.defenders.abilities import Action
from rules.defenders.combat import (
    attacks,
    costs,
    hp_loss,
    improvised_moves,
    kit,
    lasting_effects,
    scoring,
)
from rules.defenders.combat.kit import Technique, kit_of
from rules.defenders.combat.scoring import BLIND, HELPLESS, SIDES, STYLES, Strike
from rules.defenders.settings import DEATH_TEST, TOUCH_DICE
from rules.defenders.sheet import CHARACTERISTICS
from rules.defenders.traits import DAMAGE_TYPES
from rules.effects import Effect
from rules.errors import Refusal
from rules.pad import Pad
from rules.sheet import Pools
from rules.state import Fighter, HiddenFighter, Match
from rules.system import Usable

RELEASE = "release"

# An amount is chosen from a menu, which holds at most this many choices.
_MOST_AMOUNT = 25
# A menu offers a defence against all melee or all ranged attacks as one against F or PdF.
_STYLE_OF = {stat: style for style, stat in STYLES.items()}


@dataclass(frozen=True, slots=True)
class AbilityPlan:
    """A technique, with its targets and every other choice that is needed to use it."""

    technique: Technique
    targets: tuple[int, ...]
    amount: int = 1
    style: str | None = None
    damage_type: str | None = None
    # This is the answer to the technique's `pick`: a characteristic, or else a kind of attack.
    stat: str = ""

    def cost(self, fighter: Fighter) -> Pools:
        mp = costs.mp_of(fighter, self.technique, self.amount, len(self.targets))
        shots = len(self.technique.blows(self.amount)) * (self.style == "ranged")
        return costs.price(fighter, mp, shots)

    def strike(self, match: Match) -> Strike:
        action = self.technique.action
        house_dice = action.house_dice and bool(TOUCH_DICE.value(match.house))
        kind = action.damage_type or self.damage_type
        return Strike(self.style, self.technique, self.amount, kind, house_dice=house_dice)


def usable(match: Match, seat: int) -> list[Usable]:
    found = [_usable(match, seat, *each) for each in open_to(match, seat).values()]
    return [*found, *improvised_moves.usable(match, seat), *_releases(match, seat).values()]


def open_to(match: Match, seat: int) -> dict[str, tuple[Technique, tuple[int, ...]]]:
    """Returns, by key, each technique that could be used now if paid for, with its targets."""
    fighter = match.fighters[seat]
    found: dict[str, tuple[Technique, tuple[int, ...]]] = {}
    raging = "raging" in kit.states(fighter)
    for technique in kit_of(fighter.traits).techniques.values():
        if not _allowed(fighter, technique, raging=raging):
            continue
        if technique.action.does == "cancel":
            each = list(_cancellations(match, technique))
        else:
            each = [(technique, _targets(match, seat, technique))]
        found |= {one.key: (one, to) for one, to in each if to}
    return found


def _allowed(fighter: Fighter, technique: Technique, *, raging: bool) -> bool:
    action = technique.action
    if raging:
        free = not (technique.is_spell or technique.mp(action.least, 1))
        if not free or action.does != "attack":
            return False
    return (
        action.does != "defend"
        and (not action.near_death or scoring.is_near_death(fighter))
        and not kit.is_silenced(fighter, technique)
        and bool(amounts(fighter, technique))
        and _uses_left(fighter, technique) != 0
    )


def _uses_left(fighter: Fighter, technique: Technique) -> int | None:
    return items.left(fighter, technique.supply) if technique.supply else None


def amounts(fighter: Fighter, technique: Technique) -> range:
    most = technique.action.most
    most = most if isinstance(most, int) else scoring.characteristic(fighter, most)
    return range(technique.action.least, min(most, _MOST_AMOUNT) + 1)


def _targets(match: Match, seat: int, technique: Technique) -> tuple[int, ...]:
    """Returns the seats that the technique could be used on, the likeliest first."""
    fighters, action = match.fighters, technique.action
    present = [each for each, f in enumerate(fighters) if not (f.left or hp_loss.is_dead(f))]
    allies = [each for each in present if fighters[each].side == fighters[seat].side]
    if action.targets == "fallen":
        down = (each for each in present if each not in allies and not fighters[each].hp)
        return tuple(down) if DEATH_TEST.value(match.house) else ()
    if action.targets == "anyone":
        here = (each for each, fighter in enumerate(fighters) if not fighter.left)
        found = sorted(here, key=lambda each: (each != seat, each not in allies))
    elif action.targets in ("foe", "foes"):
        found = sorted(match.foes_of(seat), key=lambda each: fighters[each].hp)
    else:
        found = (
            [seat] if action.targets == "self" else sorted(allies, key=lambda each: each != seat)
        )
    if restores_hp(action):
        hurt = (each for each in found if fighters[each].hp < fighters[each].max_hp)
        return tuple(sorted(hurt, key=lambda each: fighters[each].hp / fighters[each].max_hp))
    # A spell that is cast by name may be meant to raise the fallen.
    found = [each for each in found if fighters[each].hp or technique.is_by_name]
    if action.spares_flyers:
        found = [each for each in found if "flying" not in kit.states(fighters[each])]
    if action.does == "cure":
        return tuple(each for each in found if _ailing(fighters[each]))
    return tuple(
        each for each in found if lasting_effects.would_add_effect(fighters[each], technique)
    )


def restores_hp(action: Action) -> bool:
    return action.does == "heal" or bool(action.effect and "recovering" in action.effect.states)


def restored(action: Action, target: Fighter) -> int:
    """Returns the HP that a healing action gives besides its dice."""
    return target.max_hp if action.restores == "all" else action.restores


def _ailing(fighter: Fighter) -> bool:
    return fighter.has(BLIND) or any(map(is_curable, fighter.effects))


def is_curable(effect: Effect) -> bool:
    return not {BLIND, HELPLESS, "poisoned"}.isdisjoint(effect.states)


def _cancellations(
    match: Match, technique: Technique
) -> Iterator[tuple[Technique, tuple[int, ...]]]:
    """Yields a cancelling technique for each spell in force, with the seats under that spell.

    Its level is set to what the spell cost, so that its own price follows from that.
    """
    bearers: dict[tuple[str, int], list[int]] = {}
    for seat in match.standing:
        for effect in (each for each in match.fighters[seat].effects if each.magic):
            bearers.setdefault((effect.name, effect.magic), []).append(seat)
    priced = ((technique.name, replace(technique.action, mp_per="level")),)
    for number, ((name, magic), seats) in enumerate(bearers.items()):
        key, label = f"{technique.key}/{number}", f"{technique.name}: {name}"
        yield (
            replace(technique, key=key, name=name, label=label, level=magic, parts=priced),
            tuple(seats),
        )


def _releases(match: Match, seat: int) -> dict[str, Usable]:
    names = dict.fromkeys(
        effect.name for _bearer, effect in lasting_effects.kept_up_by(match.fighters, seat)
    )
    keyed = ((f"{RELEASE}/{name}", name) for name in names)
    return {key: Usable(key, name=name, free=True) for key, name in keyed}


def options(match: Match, seat: int, technique: Technique) -> dict[str, tuple[str, ...]]:
    fighter, action = match.fighters[seat], technique.action
    every = amounts(fighter, technique)
    menu: dict[str, tuple[str, ...]] = {
        "amount": tuple(map(str, reversed(every) if action.blows else every)),
        "style": tuple(sorted(technique.styles, key=lambda each: -fighter.stats[STYLES[each]])),
    }
    if technique.pick:
        picks = action.picks or (each.key for each in CHARACTERISTICS)
        menu[technique.pick] = tuple(STYLES.get(each, each) for each in picks)
    return {key: values for key, values in menu.items() if values}


def types_that_matter(match: Match, seat: int) -> tuple[str, ...]:
    """A damage type is worth asking about only if some foe meets one differently, or might."""
    if any(isinstance(match.fighters[foe], HiddenFighter) for foe in match.foes_of(seat)):
        return tuple(DAMAGE_TYPES)
    named = {
        word
        for foe in match.foes_of(seat)
        for word in re.findall(r"\w+", " ".join(kit.distinguished_attacks(match.fighters[foe])))
    }
    return tuple(DAMAGE_TYPES) if named & DAMAGE_TYPES.keys() else ()


def _usable(match: Match, seat: int, technique: Technique, targets: tuple[int, ...]) -> Usable:
    fighter, action, menu = match.fighters[seat], technique.action, options(match, seat, technique)
    ways = (
        AbilityPlan(technique, targets[:1], action.least, s) for s in technique.styles or (None,)
    )
    most = len(targets) if action.takes_several else 1
    if action.blows:
        most = min(most, len(technique.blows(amounts(fighter, technique)[-1])))
    if technique.styles and (types := types_that_matter(match, seat)):
        menu["type"] = ("", *types)
    return Usable(
        technique.key,
        min((each.cost(fighter) for each in ways), key=len),
        targets * (action.targets != "self"),
        most,
        technique.label,
        menu,
        attacks=action.does == "attack",
        heals=action.does == "cure" or restores_hp(action),
        left=_uses_left(fighter, technique),
    )


def plan_of(match: Match, use: Use) -> AbilityPlan:
    """Turns a use into a plan, with a default for each choice that was left out.

    The caller must have checked that the ability is open to the fighter.
    """
    known = kit_of(match.fighters[use.seat].traits).techniques
    technique = known.get(use.ability) or open_to(match, use.seat)[use.ability][0]
    first = {key: values[0] for key, values in options(match, use.seat, technique).items()}
    chosen: Mapping[str, str] = {**first, **use.choices}
    plan = AbilityPlan(
        technique,
        use.targets or (use.seat,),
        int(chosen["amount"]),
        chosen.get("style"),
        chosen.get("type") or None,
        chosen.get("stat") or _STYLE_OF.get(against := chosen.get("against", ""), against),
    )
    if technique.action.blows and len(plan.targets) > (most := len(technique.blows(plan.amount))):
        raise Refusal("ability-targets", choice=technique.label, limit=most)
    return plan


def cost(match: Match, use: Use) -> Pools:
    if use.ability == improvised_moves.KEY:
        return improvised_moves.cost(match, use)
    if use.ability.startswith(f"{RELEASE}/"):
        return {}
    return plan_of(match, use).cost(match.fighters[use.seat])


def use(pad: Pad, use: Use) -> None:
    if use.ability == improvised_moves.KEY:
        improvised_moves.use(pad, use)
    elif use.ability.startswith(f"{RELEASE}/"):
        _release(pad, use.seat, use.ability.removeprefix(f"{RELEASE}/"))
    else:
        _carry_out(pad, use.seat, plan_of(pad.match, use))


def _release(pad: Pad, seat: int, name: str) -> None:
    """Stops keeping an effect up. It is already paid for, so it lasts until its bearer's turn."""
    for bearer, effect in lasting_effects.kept_up_by(pad.match.fighters, seat):
        if effect.name == name:
            let_go = replace(effect, upkeep=0, held=False, turns=0)
            lasting_effects.put(pad, bearer, let_go, told=False)
    pad.tell("releases", seat, part=name)


def _carry_out(pad: Pad, seat: int, plan: AbilityPlan) -> None:
    technique, action = plan.technique, plan.technique.action
    if technique.supply:
        items.use_one(pad, seat, technique.supply)
    if technique.is_spell:
        lasting_effects.end_on(pad, seat, "spell")
    if action.does == "attack":
        attacks.strike_at(pad, plan.strike(pad.match), plan.targets)
    else:
        for target in plan.targets:
            _affect(pad, seat, target, plan)
    if action.effect and action.effect.on == "self":
        effect = lasting_effects.of_technique(pad[seat], seat, technique, plan.amount, plan.stat)
        lasting_effects.impose(pad, seat, effect, action.effect, told=action.does != "attack")
    if action.exposes:
        lasting_effects.put(pad, seat, lasting_effects.EXPOSED)
    lasting_effects.end_unsustained(pad)


def _affect(pad: Pad, seat: int, target: int, plan: AbilityPlan) -> None:
    technique, action = plan.technique, plan.technique.action
    if action.does == "heal":
        dice = range(plan.amount * action.dice)
        rolled = sum(pad.roll(seat, "healing", SIDES, technique.name) for _ in dice)
        pad.heal(target, rolled + restored(action, pad[target]))
        if pad[target].hp:
            hp_loss.settle(pad, target)
    elif action.does == "cure":
        lasting_effects.end(pad, target, is_curable)
        if pad[target].has(BLIND):
            pad.mark(target, BLIND, 0)
            pad.tell("blind-off", target)
    elif action.does == "cancel":
        lasting_effects.end(pad, target, lambda each: each.name == technique.name)
    is_fallen = technique.is_by_name and not pad[target].standing
    if action.effect and action.effect.on != "self" and not is_fallen:
        effect = lasting_effects.of_technique(pad[seat], seat, technique, plan.amount, plan.stat)
        lasting_effects.impose(pad, target, effect, action.effect)
