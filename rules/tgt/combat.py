"""An attack, from the aim to the damage, and the special moves."""

from rules.actions import Attack
from rules.errors import Refusal
from rules.events import total
from rules.house import BodyPart, HouseRules
from rules.names import find
from rules.scene import Scene
from rules.state import Fighter, Match
from rules.system import Menu
from rules.tgt import gear, scoring

DOUBLE = "double"
DISARMS = {f"disarm-{item}": item for item in gear.ITEMS}
DISARM_NEEDS = 15


def menu(match: Match, seat: int, target: int) -> Menu:
    parts = tuple(part.name for part in match.house.body)
    moves = tuple(move for move in (DOUBLE, *DISARMS) if not _objection(match, seat, target, move))
    return {"aim": parts, "move": moves, "second_aim": parts if DOUBLE in moves else ()}


def attack(scene: Scene, attack: Attack) -> None:
    seat, target, move = attack.seat, attack.target, attack.choices.get("move")
    if "second_aim" in attack.choices and move != DOUBLE:
        raise Refusal("second-aim-alone")
    if move and (objection := _objection(scene.match, seat, target, move)):
        raise objection
    aims = ("aim", "second_aim") if move == DOUBLE else ("aim",)
    parts = [body_part(scene.match.house, attack.choices.get(aim, "")) for aim in aims]
    if move:
        scene.mark(seat, move, scene[seat].marks.get(move, 0) + 1)
        scene.tell(move, seat, target)
    for part in parts:
        if not scene[target].standing or not _strike(scene, seat, target, part):
            continue
        face = scene.roll(seat, "severity", part.severity, part.name)
        if move in DISARMS:
            _disarm(scene, seat, target, DISARMS[move], face)
        else:
            _wound(scene, seat, target, face)


def body_part(house: HouseRules, name: str) -> BodyPart:
    part = find(name, house.body, lambda part: part.name)
    if part is None:
        raise Refusal("part-unknown", typed=name, parts=[part.name for part in house.body])
    return part


def can_hurt(attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
    # At the attacker's best: weapon in hand, and no armor to cap their Speed.
    own = gear.aspects_with(attacker, gear.owned(attacker, "weapon"), armor=0)
    opponent = gear.aspects(defender)
    edge = total(scoring.attack(own)) - total(scoring.defence(opponent))
    bonus = total(scoring.severity(own, opponent))
    return any(
        scoring.hits(part.attack - 1 + edge, house) and scoring.damage(part.severity + bonus)
        for part in house.body
    )


def _objection(match: Match, seat: int, target: int, move: str) -> Refusal | None:
    if move != DOUBLE and move not in DISARMS:
        return Refusal("choice-unknown", typed=move, names=[DOUBLE, *DISARMS])
    allowed = match.house.double_strikes if move == DOUBLE else 1
    if match.fighters[seat].marks.get(move, 0) >= allowed:
        return Refusal("move-spent", choice=move, limit=allowed)
    if move in DISARMS and not gear.owned(match.fighters[target], DISARMS[move]):
        return Refusal("nothing-to-disarm", stat=DISARMS[move])
    return None


def _strike(scene: Scene, seat: int, target: int, part: BodyPart) -> bool:
    scene.count_attack(seat)
    face = scene.roll(seat, "attack", part.attack, part.name)
    attack = scene.score(seat, "attack", face, scoring.attack(gear.aspects(scene[seat])))
    face = scene.roll(target, "defence", part.defence, part.name)
    defence = scene.score(target, "defence", face, scoring.defence(gear.aspects(scene[target])))
    if not scoring.hits(attack - defence, scene.match.house):
        scene.tell("tie-defended" if attack == defence else "misses", seat, target, part.name)
        return False
    scene.count_hit(seat)
    scene.tell("hits-part", seat, target, part.name)
    return True


def _wound(scene: Scene, seat: int, target: int, face: int) -> None:
    terms = scoring.severity(gear.aspects(scene[seat]), gear.aspects(scene[target]))
    if damage := scoring.damage(scene.score(seat, "severity", face, terms)):
        scene.hurt(seat, target, damage)
    else:
        scene.tell("shrugs-off", seat, target)


def _disarm(scene: Scene, seat: int, target: int, item: str, face: int) -> None:
    if face >= DISARM_NEEDS:
        gear.lose(scene, target, item)
        scene.tell(f"{item}-lost", seat, target)
    else:
        scene.tell("disarm-fails", seat, target)
