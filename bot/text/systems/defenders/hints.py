"""Short hints that say what a 3D&T move would do, and what an effect on a fighter is doing."""

from collections import Counter
from collections.abc import Sequence

from bot.text.language import _, ngettext, number, percent, signed
from bot.text.systems.defenders import ability_summaries
from bot.text.systems.defenders.ability_summaries import CIRCUMSTANCES, ENDS, NUMBERS, STATES
from bot.text.systems.defenders.combat_text import ACTIONS, CHOICES, POOLS
from rules.actions import Defend, Use
from rules.defenders.autopilot import plain_attacks
from rules.defenders.combat import ability_use, attacks, improvised_moves, lasting_effects
from rules.defenders.combat.ability_use import AbilityPlan
from rules.defenders.combat.kit import kit_of
from rules.defenders.combat.scoring import STYLES, Clash, Strike
from rules.defenders.traits import DAMAGE_TYPES, SCALES
from rules.effects import Effect
from rules.state import Fighter, Match
from rules.system import Usable

_WORTH_NAMING = (*DAMAGE_TYPES, *STYLES, "magic")


def hints(match: Match, target: int, keys: Sequence[str]) -> dict[str, str]:
    if match.incoming:
        return {how: _defence(match, target, how) for how in keys}
    styles = (key for key in keys if key in STYLES)
    return {style: _force(match, target, Strike(style)) for style in styles}


def _defence(match: Match, seat: int, how: str) -> str:
    blow = plain_attacks.defence_outcome(match, how)
    outlook = _(
        "Costs {mean} HP on average; {unharmed} to be unharmed.",
        mean=number(round(blow.mean, 1)),
        unharmed=percent(1 - blow.hit, 0),
    )
    cost = attacks.defence_cost(match, Defend(seat, how))
    return " · ".join([*(f"{n} {_(POOLS[pool])}" for pool, n in cost.items()), outlook])


def _force(match: Match, target: int, strike: Strike) -> str:
    clash = Clash(match.fighters[match.current], match.fighters[target], strike, match.version)
    lowest, highest = plain_attacks.force_range(clash)
    if lowest == highest:
        return _("AF {total}", total=lowest)
    return _("AF {lowest} to {highest}", lowest=lowest, highest=highest)


def ability(usable: Usable) -> str | None:
    if usable.key.startswith(f"{ability_use.RELEASE}/"):
        return _("Stop keeping up {name}", name=usable.name)
    label = ACTIONS.get(usable.key.partition("/")[2])
    return _(label, name=usable.name) if label else None


def use_hint(match: Match, use: Use) -> str:
    if use.ability == improvised_moves.KEY:
        return _("Any MP for a bonus that you name")
    if use.ability.startswith(f"{ability_use.RELEASE}/"):
        return _("It does not take your turn")
    plan = ability_use.plan_of(match, use)
    action, parts = plan.technique.action, [_main(match, plan)]
    if action.effect and not (action.does == "attack" and action.effect.on == "self"):
        fighter = match.fighters[use.seat]
        effect = lasting_effects.of_technique(
            fighter, use.seat, plan.technique, plan.amount, "chosen"
        )
        parts += [*_does(effect), *_until(effect)]
    if action.drain:
        parts.append(ability_summaries.drain(action.drain))
    if action.exposes:
        parts.append(_(CHOICES["exposed"]))
    return ", ".join(filter(None, parts))


def _main(match: Match, plan: AbilityPlan) -> str:
    action = plan.technique.action
    if action.does == "attack":
        force, blows = (
            _force(match, plan.targets[0], plan.strike(match)),
            plan.technique.blows(plan.amount),
        )
        if action.blows:
            return ngettext("{n} blow, {force}", "{n} blows, {force}", len(blows), force=force)
        return _("{force} on each target", force=force) if action.targets == "foes" else force
    if action.does == "heal":
        rolled = [_("heals {dice}d", dice=plan.amount * action.dice)] * bool(action.dice)
        return ", ".join(filter(None, (*rolled, ability_summaries.restores(action))))
    if plan.technique.is_by_name:
        return _("for the game master to rule on")
    if action.effect and action.effect.trades:
        return _("the chosen characteristic trades places with the highest")
    return _("ends blindness or paralysis") if action.does == "cure" else ""


def effects(fighter: Fighter) -> list[str]:
    scale = kit_of(fighter.traits).scale
    # These may outlast the fight, so they are not said to end with it.
    lasting = {*fighter.brought, *(each.name for each in fighter.effects if each.outlasts)}
    worded = (
        each.name if each.name in lasting and _is_bare(each) else _effect(each)
        for each in fighter.effects
    )
    return [*[SCALES[scale].title()] * bool(scale), *worded]


def _is_bare(effect: Effect) -> bool:
    return not (_does(effect) or _until(effect))


def _effect(effect: Effect) -> str:
    if effect == lasting_effects.EXPOSED:
        return f"{_does(effect)[0]} ({_until(effect)[0]})"
    return (
        f"{effect.name} ({', '.join([*_does(effect), *(_until(effect) or [_('for the fight')])])})"
    )


def _does(effect: Effect) -> list[str]:
    amounts = Counter[str]()
    doubled = []
    for bonus in effect.bonuses:
        name = _(NUMBERS[bonus.to])
        if bonus.foe:
            name = _("Opponent's {stat}", stat=name)
        if "magic" in bonus.when:
            name = _("{stat} against magic", stat=name)
        elif kinds := [e for e in (*bonus.when, *bonus.against) if e in _WORTH_NAMING]:
            name += f" ({', '.join(_(CIRCUMSTANCES[each]) for each in kinds)})"
        amounts[name] += bonus.amount
        if times := ability_summaries.TIMES.get(bonus.does):
            doubled.append(f"{name} {times}")
    added = (f"{name} {signed(amount)}" for name, amount in amounts.items() if amount)
    return [*added, *doubled, *(_(STATES[each]) for each in effect.states)]


def _until(effect: Effect) -> list[str]:
    ends = [_(ENDS[each]) for each in reversed(effect.ends)]
    if effect.upkeep:
        return [_("{mp} MP a turn", mp=effect.upkeep), *ends]
    if effect.held:
        return [_("while it is kept up"), *ends]
    if effect.turns:
        return [ngettext("{n} more turn", "{n} more turns", effect.turns), *ends]
    return ends if effect.turns is None else [_("until their next turn"), *ends]
