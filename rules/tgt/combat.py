"""Resolves a TGT attack, from the aim to the damage, including double strikes and disarms."""

from collections.abc import Iterator, Sequence

from rules.actions import Attack, Choices
from rules.errors import Refusal
from rules.events import total
from rules.house import BodyPart, HouseRules
from rules.names import find
from rules.pad import Pad
from rules.state import Fighter, Match
from rules.system import Menu
from rules.tgt import gear, scoring

DOUBLE = "double"
DISARMS = {f"disarm-{item}": item for item in gear.ITEMS}
DISARM_NEEDS = 15


def menu(match: Match, seat: int, target: int, body: Sequence[BodyPart] = ()) -> Menu:
    """Returns the values open to each attack option.

    `body` lists the target's parts, and defaults to the whole table in the house rules.
    """
    parts = tuple(part.name for part in body or match.house.body)
    moves = tuple(move for move in (DOUBLE, *DISARMS) if not _objection(match, seat, target, move))
    return {"aim": parts, "move": moves, "second_aim": parts if DOUBLE in moves else ()}


def every_choice(menu: Menu) -> Iterator[Choices]:
    for aim in menu["aim"]:
        yield {"aim": aim}
        yield from ({"aim": aim, "move": move} for move in menu["move"] if move != DOUBLE)
        yield from ({"aim": aim, "move": DOUBLE, "second_aim": each} for each in menu["second_aim"])


def attack(pad: Pad, attack: Attack, *, disarm_wounds: bool = False) -> None:
    seat, target, move = attack.seat, attack.target, attack.choices.get("move")
    if "second_aim" in attack.choices and move != DOUBLE:
        raise Refusal("second-aim-alone")
    if move and (objection := _objection(pad.match, seat, target, move)):
        raise objection
    aims = ("aim", "second_aim") if move == DOUBLE else ("aim",)
    parts = [body_part(pad.match.house, attack.choices.get(aim, "")) for aim in aims]
    if move:
        pad.mark(seat, move, pad[seat].marks.get(move, 0) + 1)
        pad.tell(move, seat, target)
    for part in parts:
        if not pad[target].standing or not _strike(pad, seat, target, part):
            continue
        face = pad.roll(seat, "severity", part.severity, part.name)
        # The wound comes first, so that it meets the armor as it was.
        if move not in DISARMS or disarm_wounds:
            _wound(pad, seat, target, face)
        if move in DISARMS and pad[target].standing:
            _disarm(pad, seat, target, DISARMS[move], face)


def body_part(house: HouseRules, name: str) -> BodyPart:
    part = find(name, house.body, lambda part: part.name)
    if part is None:
        raise Refusal("part-unknown", typed=name, parts=[part.name for part in house.body])
    return part


def can_hurt(attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
    # The attacker is taken at their best, with weapon in hand and no armor to cap their Speed.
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


def _strike(pad: Pad, seat: int, target: int, part: BodyPart) -> bool:
    pad.count_attack(seat)
    face = pad.roll(seat, "attack", part.attack, part.name)
    attack = pad.score(seat, "attack", face, scoring.attack(gear.aspects(pad[seat])))
    face = pad.roll(target, "defence", part.defence, part.name)
    defence = pad.score(target, "defence", face, scoring.defence(gear.aspects(pad[target])))
    if not scoring.hits(attack - defence, pad.match.house):
        pad.tell("tie-defended" if attack == defence else "misses", seat, target, part.name)
        return False
    pad.count_hit(seat)
    pad.tell("hits-part", seat, target, part.name)
    return True


def _wound(pad: Pad, seat: int, target: int, face: int) -> None:
    terms = scoring.severity(gear.aspects(pad[seat]), gear.aspects(pad[target]))
    if damage := scoring.damage(pad.score(seat, "severity", face, terms)):
        pad.hurt(seat, target, damage)
    else:
        pad.tell("shrugs-off", seat, target)


def _disarm(pad: Pad, seat: int, target: int, item: str, face: int) -> None:
    if face >= DISARM_NEEDS:
        gear.lose(pad, target, item)
        pad.tell(f"{item}-lost", seat, target)
    else:
        pad.tell("disarm-fails", seat, target)
