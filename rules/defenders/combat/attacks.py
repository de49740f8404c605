"""Resolves 3D&T's attacks and the defences against them, and what happens as a turn begins."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Literal

from rules.actions import Attack, Defend
from rules.defenders.abilities import Drain
from rules.defenders.combat import bonus_terms, costs, hp_loss, kit, lasting_effects, scoring
from rules.defenders.combat.kit import PLAIN, Technique, kit_of
from rules.defenders.combat.scoring import CRITICAL, SIDES, STEP, STYLES, SURPRISED, Clash, Strike
from rules.defenders.traits import DAMAGE_TYPES
from rules.errors import Refusal
from rules.events import HpChanged, Rolled, total
from rules.pad import Pad
from rules.sheet import HP, Pools
from rules.state import Fighter, Incoming, Match

DODGE = "dodge"
BLOCK = "block"

# These marks hold the round in which a fighter last tried a dodge or a special defence, and how
# many they tried in that round.
_TRIED_IN = "dodged-in"
_TRIED = "dodges"


def begin_turn(pad: Pad, seat: int) -> None:
    lasting_effects.begin_turn(pad, seat)
    hp_loss.cap_unhealing(pad, seat)
    fighter = pad[seat]
    hp = scoring.regenerated(fighter, fighter.hp)
    if change := hp - fighter.hp:
        pad.update(seat, hp=hp)
        cause: Literal["regeneration", "damage"] = "regeneration" if change > 0 else "damage"
        is_named = change < 0 and scoring.EDITIONS[pad.match.version].names_poisons
        source = ", ".join(scoring.poisons(fighter)) if is_named else None
        pad.events.append(HpChanged(seat, cause, abs(change), hp, fighter.max_hp, source=source))
    if fighter.has(SURPRISED):
        pad.mark(seat, SURPRISED, 0)
        pad.tell("surprised-off", seat)


def attack(pad: Pad, attack: Attack) -> None:
    style, wanted = attack.choices.get("style", ""), attack.choices.get("type")
    if style not in STYLES:
        raise Refusal("choice-unknown", typed=style, names=list(STYLES))
    if wanted not in (None, *DAMAGE_TYPES):
        raise Refusal("choice-unknown", typed=wanted, names=list(DAMAGE_TYPES))
    strike_at(pad, Strike(style, damage_type=wanted), [attack.target])
    if "quick" in kit.states(pad[attack.seat]) and pad[attack.target].standing:
        strike_at(pad, Strike(style, damage_type=wanted), [attack.target])


def typed_for(attacker: Fighter, defender: Fighter, strike: Strike) -> Strike:
    """Gives a strike that has no damage type the one that the defender resists least.

    Only the types that the attacker can use without a penalty are considered.
    """
    if strike.damage_type or not strike.style or not kit.distinguished_attacks(defender):
        return strike
    free = kit_of(attacker.traits).types[strike.style]
    if "adaptable" in kit.states(attacker):
        free = (*free, *DAMAGE_TYPES)

    guarded = ("armor", "damage", "regeneration")
    guards = [each for each in kit.bonuses(defender) if each.to in guarded]

    def resisted(kind: str) -> int:
        found = bonus_terms.counting(guards, guarded, (kind, strike.style or "", "defence"))
        return sum({"cancels": -1, "tenths": 3}.get(b.does, 1) for b in found if b.against)

    return replace(strike, damage_type=min(free, key=resisted))


def strike_at(pad: Pad, strike: Strike, targets: Sequence[int]) -> None:
    """Attacks the targets. Several blows go to each in turn, and a single blow strikes them all.

    A single blow is rolled once, however many targets it has.
    """
    action = strike.technique.action
    if not action.blows:
        _blow(pad, strike, targets)
        return
    for number, skilled in enumerate(strike.technique.blows(strike.amount)):
        standing = [each for each in targets if pad[each].standing]
        if not standing:
            pad.tell("blows-lost", pad.match.current)
            return
        _blow(pad, replace(strike, skilled=skilled), [standing[number % len(standing)]])


def _blow(pad: Pad, strike: Strike, targets: Sequence[int]) -> None:
    seat, version = pad.match.current, pad.match.version
    strike = typed_for(pad[seat], pad[targets[0]], strike)
    clashes = [Clash(pad[seat], pad[each], strike, version) for each in targets]
    rolled = sum(_roll_attack(pad, clashes[0]) for _ in range(strike.dice))
    sums_of = [each.attack(rolled) for each in clashes]
    forces = {terms: int(pad.score(seat, "af", rolled, terms)) for terms in dict.fromkeys(sums_of)}
    for used_up in ("attack", strike.style) if strike.style else ():
        lasting_effects.end_on(pad, seat, used_up, told=False)
    for target, terms in zip(targets, sums_of, strict=True):
        pad.count_attack(seat)
        coming = Incoming(target, forces[terms], facts=_facts(strike))
        waiting = any(e and e.target == target for e in (pad.match.incoming, *pad.match.queued))
        if waiting or len(answers(pad.match, coming)) > 1:
            pad.ask(coming)
        else:
            _block(pad, seat, target, coming.force, clash_of(pad.match, coming))


def _roll_attack(pad: Pad, clash: Clash) -> int:
    face, strike = pad.throw(SIDES), clash.strike
    purpose, part = (strike.style, None) if strike.style else ("power", strike.technique.name)
    critical = clash.is_critical(face)
    pad.events.append(Rolled(pad.match.current, purpose, SIDES, face, part, critical))
    return face


def _facts(strike: Strike) -> dict[str, int | str]:
    """Returns what is stored of a strike while it awaits a defence, for `clash_of` to read back."""
    facts: dict[str, int | str | None] = {
        "ranged": int(strike.style == "ranged"),
        "technique": strike.technique.key,
        "amount": strike.amount * (strike.amount > 1),
        "type": strike.damage_type,
        "unskilled": int(not strike.skilled),
    }
    return {key: value for key, value in facts.items() if value}


def clash_of(match: Match, incoming: Incoming, how: str = BLOCK) -> Clash:
    attacker, defender = match.fighters[match.current], match.fighters[incoming.target]
    facts = {key: str(value) for key, value in incoming.facts.items()}
    technique = kit_of(attacker.traits).techniques.get(facts.get("technique", ""), PLAIN)
    strike = Strike(
        ("ranged" if "ranged" in facts else "melee") if technique.styles else None,
        technique,
        int(facts.get("amount", 1)),
        facts.get("type"),
        "unskilled" not in facts,
    )
    return Clash(attacker, defender, strike, match.version, guard_of(defender, how))


def guard_of(defender: Fighter, how: str) -> Technique | None:
    guard = kit_of(defender.traits).techniques.get(how)
    return guard if guard and guard.action.does == "defend" else None


def is_dodge(defender: Fighter, how: str) -> bool:
    guard = guard_of(defender, how)
    return guard.action.dodges if guard else how == DODGE


def defences(match: Match) -> tuple[str, ...]:
    return answers(match, match.incoming) if match.incoming else ()


def answers(match: Match, incoming: Incoming) -> tuple[str, ...]:
    """Returns the defences that are open against this attack.

    They are worked out afresh each time, since a condition set in mid-attack can take some away.
    """
    clash = clash_of(match, incoming)
    defender, style = clash.defender, clash.strike.style
    if clash.hindered or "raging" in kit.states(defender) or _tried(match, defender) >= clash.tries:
        return (BLOCK,)
    guards = [
        key
        for key, each in kit_of(defender.traits).techniques.items()
        if each.action.does == "defend"
        and (not each.styles or style in each.styles)
        and clash.can_be_met_by(each)
        and not kit.is_silenced(defender, each)
        and (not each.action.dodges or clash_of(match, incoming, key).dodge_needs)
        and (not each.action.near_death or scoring.is_near_death(defender))
        and defender.can_pay(costs.price(defender, costs.mp_of(defender, each)))
    ]
    return (*[DODGE] * bool(clash.dodge_needs), *guards, BLOCK)


def _tried(match: Match, fighter: Fighter) -> int:
    """Returns how many dodges and special defences the fighter has tried in this round."""
    return fighter.marks.get(_TRIED, 0) * (fighter.marks.get(_TRIED_IN) == match.round)


def defence_cost(match: Match, defend: Defend) -> Pools:
    if match.incoming and defend.how == BLOCK:
        return {}
    defender, guard = match.fighters[defend.seat], guard_of(match.fighters[defend.seat], defend.how)
    cost = costs.price(defender, costs.mp_of(defender, guard)) if guard else {}
    if defend.how not in (open_now := defences(match)) and defender.can_pay(cost):
        raise Refusal("choice-unknown", typed=defend.how, names=list(open_now))
    return cost


def defend(pad: Pad, defend: Defend) -> None:
    """Resolves the defence against the incoming attack. The caller has checked and paid for it."""
    match, seat = pad.match, defend.seat
    assert match.incoming
    clash, force = clash_of(match, match.incoming, defend.how), match.incoming.force
    pad.change(incoming=None)
    if defend.how != BLOCK and clash.edition.limits_dodges:
        pad.mark(seat, _TRIED, _tried(match, pad[seat]) + 1)
        pad.mark(seat, _TRIED_IN, match.round)
    dodging = is_dodge(pad[seat], defend.how)
    if dodging and lasting_effects.passes(pad, seat, DODGE, clash.dodge()):
        pad.tell("dodged", match.current, seat)
        return
    stopped = _block(pad, match.current, seat, force, clash, off_balance=dodging)
    guard = guard_of(pad[seat], defend.how)
    if stopped and guard and guard.action.reflects:
        pad.tell("reflected", match.current, seat)
        back = Clash(
            pad[seat],
            pad[match.current],
            Strike(clash.strike.style, damage_type=clash.strike.damage_type),
            match.version,
        )
        pad.count_attack(seat)
        _block(pad, seat, match.current, force, back)


def _block(
    pad: Pad, attacker: int, seat: int, force: int, clash: Clash, *, off_balance: bool = False
) -> bool:
    """Returns whether the defence held."""
    face = pad.throw(SIDES) if clash.rolls_defence else 0
    if face:
        pad.events.append(Rolled(seat, BLOCK, SIDES, face, critical=face == CRITICAL))
    defence = int(pad.score(seat, "df", face, clash.defence(face, off_balance=off_balance)))
    pad.mark(seat, SURPRISED, 0)
    lasting_effects.end_on(pad, seat, "attacked")
    if not (damage := scoring.damage(force, defence)):
        pad.tell("blocked", attacker, seat)
        return True
    pad.count_hit(attacker)
    pad.tell("hits", attacker, seat)
    _land(pad, attacker, seat, damage, clash)
    return False


def _land(pad: Pad, attacker: int, seat: int, damage: int, clash: Clash) -> None:
    technique = clash.strike.technique
    if not technique.action.harmless:
        if technique.action.halved and _resists(pad, attacker, seat, technique):
            pad.tell("halved", seat, part=technique.name)
            damage //= 2
        for source in clash.tenths():
            pad.tell("tenth", seat, part=source)
            damage //= STEP
        if damage:
            hp_loss.hurt(pad, attacker, seat, damage, unhealing=clash.stops_regeneration)
        else:
            pad.tell("unharmed", seat)
    if technique.action.drain:
        _drain(pad, attacker, seat, damage, technique.action.drain, technique.name)
    if (leaves := technique.action.effect) and leaves.on != "self" and pad[seat].standing:
        effect = lasting_effects.of_technique(
            pad[attacker], attacker, technique, clash.strike.amount
        )
        lasting_effects.impose(pad, seat, effect, leaves)


def _resists(pad: Pad, attacker: int, seat: int, technique: Technique) -> bool:
    terms = scoring.resistance(pad[seat], pad[attacker], magic=technique.is_spell)
    return lasting_effects.passes(pad, seat, "resist", terms, technique.name)


def _drain(pad: Pad, attacker: int, seat: int, damage: int, drain: Drain, name: str) -> None:
    rolled = sum(pad.roll(attacker, "drain", SIDES, name) for _ in range(drain.dice))
    left = pad[seat].hp if drain.pool == HP else pad[seat].pools[drain.pool]
    if not (taken := min(left, drain.add + rolled or damage)):
        return
    pad.tell("drains", attacker, seat, name)
    if drain.pool == HP:
        hp_loss.hurt(pad, attacker, seat, taken)
        if drain.keeps and pad[attacker].hp < pad[attacker].max_hp:
            pad.heal(attacker, taken)
    else:
        pad.add_to(seat, drain.pool, -taken)
        pad.add_to(attacker, drain.pool, taken * drain.keeps)


def can_hurt(attacker: Fighter, defender: Fighter, version: int = 1, boost: int = 0) -> bool:
    """Tells whether a plain attack could deal damage, given `boost` more Strength or Firepower."""
    for style, kind in product(STYLES, (None, *DAMAGE_TYPES) if defender.traits else (None,)):
        clash = Clash(attacker, defender, Strike(style, damage_type=kind), version)
        best = CRITICAL + total(clash.attack(CRITICAL)) + 2 * boost
        face = int(clash.rolls_defence)
        if best > face + total(clash.defence(face, off_balance=bool(clash.dodge_needs))):
            return True
    return False
