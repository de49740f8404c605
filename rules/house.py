"""The gaps in the published rules that a server may fill its own way."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class BodyPart:
    """Somewhere to aim, and the sides of the dice that aiming there calls for."""

    name: str
    attack: int
    defence: int
    severity: int


DEFAULT_BODY = tuple(
    BodyPart(name, attack=die, defence=die, severity=20)
    for die, names in (
        (20, ("Torso", "Chest", "Back")),
        (16, ("Head", "Shoulder", "Arm", "Leg", "Wing")),
        (12, ("Ankle", "Foot", "Knee", "Hand", "Wrist", "Neck", "Tail")),
    )
    for name in names
)


@dataclass(frozen=True, slots=True)
class HouseRules:
    round_limit: int = 100
    # TGT
    body: tuple[BodyPart, ...] = DEFAULT_BODY
    defender_wins_ties: bool = True
    negatives_refund: bool = False
    double_strikes: int = 1
    standard_hp: int = 30
    # 3D&T
    point_limit: int | None = None
