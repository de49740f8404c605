"""Handles 3D&T's lasting effects: how a fighter gains, resists, keeps up and loses them."""

from collections.abc import Callable
from dataclasses import replace

from rules.defenders.abilities import Lasting, Trigger
from rules.defenders.combat import casting_by_name, costs, kit, scoring
from rules.defenders.combat.kit import Technique, kit_of
from rules.defenders.combat.scoring import BLIND, HELPLESS, SIDES
from rules.effects import Bonus, Effect
from rules.events import Rolled, Scored, Term, Terms, total
from rules.pad import Pad
from rules.sheet import Trait
from rules.state import Fighter

EXPOSED = Effect("exposed", states=("exposed",), turns=0)

_ANNOUNCED_STATES = (HELPLESS, BLIND, "invisible", "raging", "exposed")


def build_effect(
    lasting: Lasting, name: str, by: int, level: int, amount: int = 1, chosen: str = ""
) -> Effect:
    bonuses = tuple(each.bonus(name, level, amount, (chosen,), chosen) for each in lasting.bonuses)
    turns = amount if lasting.turns == "amount" else lasting.turns
    return Effect(name, bonuses, lasting.states, turns, lasting.ends, by)


def of_technique(
    user: Fighter, seat: int, technique: Technique, amount: int, chosen: str = ""
) -> Effect:
    lasting = technique.action.effect
    assert lasting
    effect = build_effect(lasting, technique.effect_name, seat, technique.level, amount, chosen)
    bonuses = tuple(_as_addition(each, user) for each in effect.bonuses)
    if lasting.trades and chosen in user.stats:
        bonuses += _trade(user, effect.name, chosen, technique.action.picks)
    magic = technique.mp(amount, 1) * technique.is_spell
    if technique.is_by_name:
        magic = max(1, magic) * casting_by_name.can_be_cancelled(technique.ability)
    return replace(
        effect,
        bonuses=bonuses,
        upkeep=costs.mp_of(user, technique, amount) * lasting.sustained,
        magic=magic,
        held=lasting.held,
        shared=lasting.shared,
        outlasts=_outlasts(technique, lasting),
    )


def _outlasts(technique: Technique, lasting: Lasting) -> bool:
    """Blindness outlasts a fight as a condition, and a spell on the ground is left behind."""
    is_borne = BLIND not in lasting.states and not technique.action.spares_flyers
    is_endless = lasting.turns is None and not (lasting.ends or lasting.sustained or lasting.held)
    return technique.ability.is_lasting and is_borne and is_endless


def _as_addition(bonus: Bonus, user: Fighter) -> Bonus:
    """Turns a bonus that raises a characteristic into what it adds to this fighter's."""
    if bonus.does != "raises":
        return bonus
    return replace(bonus, does="adds", amount=max(0, bonus.amount - user.stats.get(bonus.to, 0)))


def _trade(user: Fighter, name: str, chosen: str, among: tuple[str, ...]) -> tuple[Bonus, ...]:
    highest = max(among, key=user.stats.__getitem__)
    gap = user.stats[highest] - user.stats[chosen]
    return Bonus(name, chosen, gap), Bonus(name, highest, -gap)


def under(fighter: Fighter, effect: Effect, *, stacks: bool = False) -> Fighter:
    """Returns the fighter under the effect, which replaces or stacks on one of the same name."""
    before = next((each for each in fighter.effects if each.name == effect.name), None)
    if before and stacks:
        effect = replace(effect, bonuses=before.bonuses + effect.bonuses, count=before.count + 1)
    return replace(fighter, effects=(*(e for e in fighter.effects if e is not before), effect))


def would_add_effect(fighter: Fighter, technique: Technique) -> bool:
    """Tells whether the technique's effect would add to those that the fighter is under."""
    action, lasting = technique.action, technique.action.effect
    if technique.is_by_name:
        return casting_by_name.has_room(fighter, technique.name)
    if not lasting or action.does != "affect" or (lasting.stacks == 1 and action.most != 1):
        return True
    most = lasting.stacks if isinstance(lasting.stacks, int) else fighter.stats[lasting.stacks]
    return (
        sum(
            each.count
            for each in fighter.effects
            if each.name == technique.name and each.turns != 0
        )
        < most
    )


def put(pad: Pad, seat: int, effect: Effect, *, stacks: bool = False, told: bool = True) -> None:
    pad.update(seat, effects=under(pad[seat], effect, stacks=stacks).effects)
    if told:
        state = next((each for each in effect.states if each in _ANNOUNCED_STATES), "effect")
        pad.tell(f"{state}-on", seat, part=effect.name)


def impose(pad: Pad, seat: int, effect: Effect, lasting: Lasting, *, told: bool = True) -> None:
    """Puts an effect on a fighter, unless it can be resisted and they pass the test."""
    by = None if effect.by in (None, seat) else pad[effect.by or 0]
    terms = resistance(pad[seat], by, effect, lasting)
    if by and is_immune(pad[seat], by, lasting):
        pad.tell("immune", seat, part=effect.name)
    elif lasting.resisted and passes(pad, seat, "resist", terms, effect.name):
        pad.tell("resists", seat, part=effect.name)
    else:
        put(pad, seat, effect, stacks=lasting.stacks != 1, told=told)


def resistance(target: Fighter, by: Fighter | None, effect: Effect, lasting: Lasting) -> Terms:
    """Returns the terms of the test that avoids an effect."""
    terms = scoring.resistance(target, by, magic=bool(effect.magic))
    own = Term("resist", lasting.resist_at, source=effect.name)
    return (*terms, own) if lasting.resist_at else terms


def is_immune(target: Fighter, by: Fighter, lasting: Lasting) -> bool:
    level = scoring.characteristic
    return lasting.spares_tougher and level(target, "constitution") > level(by, "skill")


def passes(pad: Pad, seat: int, purpose: str, terms: Terms, part: str | None = None) -> bool:
    """Rolls a test and tells whether it passed.

    The sum is shown only if a trait or an effect contributes to it.
    """
    if any(each.source for each in terms):
        shown = tuple(each for each in terms if each.value)
        pad.events.append(Scored(seat, purpose, shown, total(terms)))
    needed, face = max(0, scoring.needed(int(total(terms)))), pad.throw(SIDES)
    pad.events.append(Rolled(seat, purpose, SIDES, face, part, needed=needed))
    return face <= needed


def end(pad: Pad, seat: int, which: Callable[[Effect], bool], *, told: bool = True) -> None:
    if ending := [each for each in pad[seat].effects if which(each)]:
        pad.update(seat, effects=tuple(each for each in pad[seat].effects if each not in ending))
    for each in ending if told else ():
        pad.tell("effect-off", seat, part=each.name)


def end_on(pad: Pad, seat: int, cause: str, *, told: bool = True) -> None:
    end(pad, seat, lambda each: cause in each.ends, told=told)


def fire(pad: Pad, seat: int, on: str, only: str | None = None) -> None:
    """Sets off the fighter's triggers, or just those of the trait with the key `only`."""
    for trait, trigger in kit_of(pad[seat].traits).triggers:
        if trigger.on == on and only in (None, trait.key):
            _trigger(pad, seat, trait, trigger)


def _trigger(pad: Pad, seat: int, trait: Trait, trigger: Trigger) -> None:
    seats = pad.match.foes_of(seat) if trigger.effect.on == "foes" else [seat]
    seats = [each for each in seats if all(e.name != trait.name for e in pad[each].effects)]
    if not seats or not pad[seat].can_pay(cost := costs.price(pad[seat], trigger.mp)):
        return
    if trigger.roll and pad.roll(seat, "trigger", SIDES, trait.name) < trigger.roll:
        pad.tell("spared", seat, part=trait.name)
        return
    pad.pay(seat, cost)
    for each in seats:
        effect = build_effect(trigger.effect, trait.name, seat, trait.level)
        impose(pad, each, effect, trigger.effect)


def begin_turn(pad: Pad, seat: int) -> None:
    over = [each for each in pad[seat].effects if each.turns == 0]
    if any("recovering" in each.states for each in over):
        pad.heal(seat, pad[seat].max_hp)
    # An effect that lasted only since the fighter's last turn ends without being announced.
    end(pad, seat, lambda e: e in over and e.by in (None, seat) and _is_brief(e), told=False)
    end(pad, seat, lambda each: each in over)
    if any(each.turns for each in pad[seat].effects):
        older = (replace(e, turns=e.turns - 1) if e.turns else e for e in pad[seat].effects)
        pad.update(seat, effects=tuple(older))
    end_unsustained(pad)
    _pay_upkeep(pad, seat)


def _pay_upkeep(pad: Pad, seat: int) -> None:
    paid = set[tuple[str, int]]()
    for bearer, effect in kept_up_by(pad.match.fighters, seat):
        if not effect.upkeep or (effect.shared and (effect.name, effect.upkeep) in paid):
            continue
        if pad[seat].can_pay(cost := costs.price(pad[seat], effect.upkeep)):
            pad.tell("keeps-up", seat, part=effect.name)
            pad.pay(seat, cost)
            paid.add((effect.name, effect.upkeep))
        else:
            end(pad, bearer, effect.__eq__)


def _is_brief(effect: Effect) -> bool:
    return effect == EXPOSED or (effect.by is not None and not effect.magic)


def kept_up_by(fighters: tuple[Fighter, ...], seat: int) -> list[tuple[int, Effect]]:
    """Returns each effect that this seat keeps up, with the seat of the fighter under it."""
    borne = ((bearer, each) for bearer, fighter in enumerate(fighters) for each in fighter.effects)
    return [(bearer, each) for bearer, each in borne if is_kept_up(each) and each.by == seat]


def is_kept_up(effect: Effect) -> bool:
    return bool(effect.upkeep) or effect.held


def end_unsustained(pad: Pad) -> None:
    """Ends the effects that were kept up by a fighter who is now down, helpless or raging."""
    kept = (each for fighter in pad.match.fighters for each in fighter.effects if is_kept_up(each))
    for keeper in sorted({each.by or 0 for each in kept}):
        if not pad[keeper].standing or {HELPLESS, "raging"} & kit.states(pad[keeper]):
            for bearer, effect in kept_up_by(pad.match.fighters, keeper):
                end(pad, bearer, effect.__eq__)
