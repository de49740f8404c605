"""Works out which body parts a TGT fighter has, and offers another table of their dice."""

from functools import lru_cache

from rules.house import BodyPart, HouseRules
from rules.names import fold
from rules.sheet import Trait, Traits

PART = "part"

# Each part of the published table has these other names, folded, in English and Portuguese.
_WORDS = {
    "torso": ("tronco",),
    "chest": ("peito",),
    "back": ("costas",),
    "head": ("cabeca",),
    "shoulder": ("ombro",),
    "arm": ("braco",),
    "leg": ("perna",),
    "wing": ("asa",),
    "ankle": ("tornozelo",),
    "foot": ("feet", "pe"),
    "knee": ("joelho",),
    "hand": ("mao",),
    "wrist": ("pulso",),
    "neck": ("pescoco",),
    "tail": ("cauda", "rabo"),
}
_KEYS = {word: key for key, words in _WORDS.items() for word in (key, *words)}
_OPTIONAL = ("tail", "wing")

# Easy parts hurt less and hard ones more. The rows' expected damage is close, so the best aim
# turns on the opponent, and fights last about as long as with the default table.
TRADE_OFFS: tuple[BodyPart, ...] = tuple(
    BodyPart(name, attack, defence, severity)
    for attack, defence, severity, names in (
        (16, 12, 16, ("Shoulder", "Arm", "Leg", "Wing")),
        (20, 20, 20, ("Torso", "Chest", "Back")),
        (12, 12, 20, ("Ankle", "Foot", "Knee", "Hand", "Wrist", "Tail")),
        (16, 20, 24, ("Head", "Neck")),
    )
    for name in names
)


@lru_cache(maxsize=512)
def part_key(name: str) -> str:
    """Returns a key that is the same for a part's name in either language, singular or plural."""
    word = fold(name)
    return _KEYS.get(word) or _KEYS.get(word.removesuffix("s"), word.removesuffix("s"))


def is_optional(part: BodyPart) -> bool:
    return part_key(part.name) in _OPTIONAL if part.optional is None else part.optional


def has(*names: str) -> Traits:
    """Returns the traits which say that a fighter has these optional parts."""
    return tuple(Trait(name, PART) for name in names)


def parts_of(traits: Traits, house: HouseRules) -> list[BodyPart]:
    own = {part_key(each.name) for each in traits if each.key == PART}
    parts = [part for part in house.body if not is_optional(part) or part_key(part.name) in own]
    # A table of nothing but optional parts must still leave somewhere to aim.
    return parts or list(house.body)


def not_on_table(traits: Traits, house: HouseRules) -> list[str]:
    """Lists the parts that a sheet claims and that nobody can aim at under these rules."""
    table = {part_key(part.name) for part in house.body}
    return [each.name for each in traits if each.key == PART and part_key(each.name) not in table]
