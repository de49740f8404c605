"""Practice foes and starting templates. These are Riposte's own, of 10, 5 and 7 points."""

from rules.defenders.catalogue import BUILT_IN
from rules.defenders.sheet import CHARACTERISTICS, KEY
from rules.defenders.traits import TYPES
from rules.sheet import Sheet, Trait


def _sheet(name: str, levels: tuple[int, ...], *traits: Trait) -> Sheet:
    stats = {stat.key: level for stat, level in zip(CHARACTERISTICS, levels, strict=True)}
    return Sheet(name, KEY, stats, traits)


def _has(key: str, details: str = "") -> Trait:
    return Trait(BUILT_IN.abilities[key].name, key, details=details)


def _deals(style: str, damage_type: str) -> Trait:
    return Trait("", TYPES[style], details=damage_type)


# The numbers are F, H, R, A and PdF, in that order.
STOCK = (
    _sheet("Kaede", (2, 4, 3, 1, 0)),
    _sheet("Brutamontes", (4, 2, 3, 1, 0)),
    _sheet("Zefira", (0, 3, 3, 1, 3)),
    _sheet("Ferrolho", (2, 2, 3, 3, 0)),
    _sheet("Fagulha", (0, 3, 3, 2, 0), _has("magia-elemental"), _has("bola-de-fogo")),
    _sheet(
        "Sálvia",
        (2, 3, 3, 0, 0),
        _deals("melee", "esmagamento"),
        _has("magia-branca"),
        _has("cura-magica"),
    ),
    _sheet(
        "Navalha",
        (2, 3, 2, 1, 0),
        _deals("melee", "corte"),
        _has("ataque-multiplo"),
        _has("aceleracao"),
    ),
    _sheet(
        "Trovoada",
        (0, 2, 3, 1, 2),
        _deals("ranged", "elétrico"),
        _has("ataque-especial", "PdF"),
        _has("deflexao"),
    ),
    # These are Novices, of 5 points.
    _sheet("Marreta", (2, 1, 2, 0, 0), _deals("melee", "esmagamento")),
    _sheet("Andorinha", (0, 2, 2, 0, 1), _deals("ranged", "perfuração")),
    _sheet("Pirilampo", (0, 1, 2, 0, 0), _has("magia-elemental"), _has("bola-de-fogo")),
    _sheet("Tatu", (1, 1, 2, 1, 0)),
    _sheet("Ligeiro", (1, 2, 1, 0, 0), _deals("melee", "corte"), _has("ataque-especial", "F")),
    # These are Fighters, of 7 points.
    _sheet("Jandira", (2, 2, 2, 1, 0), _deals("melee", "corte")),
    _sheet("Estilingue", (0, 2, 2, 0, 2), _has("ataque-especial", "PdF")),
    _sheet("Alecrim", (1, 2, 2, 0, 0), _has("magia-branca"), _has("cura-magica")),
)
