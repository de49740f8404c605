"""An attack, the defender's answer, and the start of a turn."""

from rules.actions import Attack, Defend
from rules.defenders import scoring
from rules.defenders.scoring import CRITICAL, HELPLESS, SIDES, STYLES, SURPRISED
from rules.errors import Refusal
from rules.events import HpChanged, Rolled
from rules.scene import Scene
from rules.state import Fighter, Incoming, Match

DODGE = "dodge"
BLOCK = "block"


def begin_turn(scene: Scene, seat: int) -> None:
    fighter = scene[seat]
    hp = scoring.regenerated(fighter, fighter.hp)
    if hp > fighter.hp:
        scene.update(seat, hp=hp)
        scene.events.append(HpChanged(seat, "regeneration", hp - fighter.hp, hp, fighter.max_hp))
    if fighter.has(SURPRISED):
        scene.mark(seat, SURPRISED, 0)
        scene.tell("surprised-off", seat)


def attack(scene: Scene, attack: Attack) -> None:
    seat, target, style = attack.seat, attack.target, attack.choices.get("style", "")
    if style not in STYLES:
        raise Refusal("choice-unknown", typed=style, names=list(STYLES))
    scene.count_attack(seat)
    face = _roll(scene, seat, style)
    force = int(scene.score(seat, "af", face, scoring.attack(scene[seat], style, face)))
    if scoring.dodge_needs(scene[seat], scene[target]):
        scene.change(incoming=Incoming(target, force))
    else:
        _block(scene, target, force, off_balance=False)


def defences(match: Match) -> tuple[str, ...]:
    if not match.incoming:
        return ()
    attacker, defender = match.fighters[match.current], match.fighters[match.incoming.target]
    # A condition set in mid-attack can take the dodge away again.
    return (DODGE, BLOCK) if scoring.dodge_needs(attacker, defender) else (BLOCK,)


def defend(scene: Scene, defend: Defend) -> None:
    match, seat = scene.match, defend.seat
    assert match.incoming
    if defend.how not in defences(match):
        raise Refusal("choice-unknown", typed=defend.how, names=list(defences(match)))
    scene.change(incoming=None)
    if defend.how == DODGE:
        needed = scoring.dodge_needs(scene[match.current], scene[seat])
        face = scene.throw(SIDES)
        scene.events.append(Rolled(seat, DODGE, SIDES, face, needed=needed))
        if face <= needed:
            scene.tell("dodged", match.current, seat)
            return
    _block(scene, seat, match.incoming.force, off_balance=defend.how == DODGE)


def can_hurt(attacker: Fighter, defender: Fighter) -> bool:
    best = max(scoring.attack_force(attacker, style, CRITICAL) for style in STYLES)
    face = 0 if defender.has(HELPLESS) else 1
    may_stumble = bool(scoring.dodge_needs(attacker, defender))
    return best > scoring.defence_force(defender, face, off_balance=may_stumble)


def _block(scene: Scene, seat: int, force: int, *, off_balance: bool) -> None:
    attacker, defender = scene.match.current, scene[seat]
    face = 0 if defender.has(HELPLESS) else _roll(scene, seat, "block")
    terms = scoring.defence(defender, face, off_balance=off_balance)
    damage = scoring.damage(force, int(scene.score(seat, "df", face, terms)))
    scene.mark(seat, SURPRISED, 0)
    if damage:
        scene.count_hit(attacker)
        scene.tell("hits", attacker, seat)
        scene.hurt(attacker, seat, damage)
    else:
        scene.tell("blocked", attacker, seat)


def _roll(scene: Scene, seat: int, purpose: str) -> int:
    face = scene.throw(SIDES)
    scene.events.append(Rolled(seat, purpose, SIDES, face, critical=face == CRITICAL))
    return face
