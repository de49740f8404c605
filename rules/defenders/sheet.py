"""The characteristics and pools of a 3D&T sheet, with their ranges and their prices."""

from rules.sheet import HP, Stat, Stats

KEY = "3dt"
MP = "mp"
SHOTS = "shots"
CHARACTERISTICS = (
    Stat("strength", 0, 1000, ("f", "forca", "str")),
    Stat("skill", 0, 1000, ("h", "habilidade", "skills", "hab")),
    Stat("constitution", 0, 1000, ("r", "resistencia", "resistance", "con", "res")),
    Stat("armor", 0, 1000, ("a", "armadura", "armour")),
    Stat("firepower", 0, 1000, ("pdf", "poder de fogo", "fire power")),
)
POOLS = (
    Stat(HP, 1, 10_000, ("hps", "max hp", "hit points", "health", "pv", "pvs", "pontos de vida")),
    Stat(MP, 0, 10_000, ("pm", "pms", "pontos de magia")),
)
# A sheet of each tier has at most this many points.
TIERS = {"common": 4, "novice": 5, "fighter": 7, "champion": 10, "legend": 12}

# Each price covers five levels in turn. Every later level costs 10.
_PRICES = (1, 2, 3, 5)


def cost(level: int) -> int:
    early = sum(price * min(5, max(0, level - 5 * band)) for band, price in enumerate(_PRICES))
    return early + 10 * max(0, level - 5 * len(_PRICES))


def points(stats: Stats) -> int:
    return sum(map(cost, stats.values()))


def tier_of(spent: int) -> str | None:
    """Returns the lowest tier that holds that many points, or None past the last."""
    return next((name for name, most in TIERS.items() if spent <= most), None)


def max_hp(stats: Stats) -> int:
    return max(1, 5 * stats["constitution"])
