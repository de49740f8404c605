"""A server's house rules, which fill the gaps in the published rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class BodyPart:
    """A place to aim at, with the sides of the dice that aiming there calls for."""

    name: str
    attack: int
    defence: int
    severity: int
    # Only fighters whose sheets list an optional part have it. With None the name decides, and
    # tails and wings are optional.
    optional: bool | None = None


# Stored matches leave this table out, so it must never change.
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
    """The house rules of every system.

    Systems declare their own settings. Those that were released as fields stay fields.
    """

    round_limit: int = 100
    # A turn lasts this many seconds, unless a match chooses otherwise. None means no limit.
    deadline: int | None = 48 * 3_600
    # A yield, draw or timeout before this round earns nothing.
    xp_from_round: int = 3
    # The same opponents earn nothing for matches beyond this many in so many days.
    xp_repeat_matches: int = 3
    xp_repeat_days: int = 7
    # TGT
    body: tuple[BodyPart, ...] = DEFAULT_BODY
    defender_wins_ties: bool = True
    negatives_refund: bool = False
    double_strikes: int = 1
    standard_hp: int = 30
    tgt_xp_win: int = 10
    tgt_xp_draw: int = 5
    tgt_xp_loss: int = 3
    # Level n takes this × n × (n - 1) XP.
    tgt_xp_level: int = 10
    # 3D&T
    point_limit: int | None = None
    defenders_xp_win: int = 1
    # Each point above the limit takes this much XP.
    defenders_xp_point: int = 10
    # The server's own abilities are kept as the file that it gave. A match keeps those that it uses
    # as traits.
    abilities: str = ""
    # This holds, by key, every other setting that is not at its default.
    others: Mapping[str, int | None] = field(default_factory=dict, hash=False)
