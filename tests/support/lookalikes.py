"""Games whose stats could be taken for 3D&T's, to show that each game's sheets are read apart."""

from contextlib import contextmanager
from dataclasses import replace

from bot.text.systems import WORDINGS
from rules import registry
from rules.names import fold
from rules.sheet import HP, Sheet, Stat
from tests.support import sparks

KEY = "trial"
STAT_KEYS = ("skill", "constitution", "luck")
# Each game has the same keys, and these names for them.
NAMES = {
    "its own names": ("Finesse", "Grit", "Luck"),
    "the same names": ("Skill", "Constitution", "Luck"),
    # 3D&T refuses these as 3DeT Victory's, as long as no game claims them.
    "names that 3D&T refuses": ("Habilidade", "Resistência", "Poder"),
}


class Trial(sparks.Sparks):
    key = KEY
    earlier = ()
    modes = (replace(sparks.Sparks.modes[0], key=KEY),)
    stock = tuple(Sheet(name, KEY, dict.fromkeys(STAT_KEYS, 1)) for name in ("Pip", "Wren"))

    def __init__(self, names):
        self.stats = tuple(
            Stat(key, 0, 5, (fold(name),)) for key, name in zip(STAT_KEYS, names, strict=True)
        )

    def maxima(self, stats, traits):
        return {HP: self.max_hp(stats)}

    def max_hp(self, stats):
        return 12


@contextmanager
def registered(names):
    labels = dict(zip(STAT_KEYS, names, strict=True))
    WORDINGS[KEY] = replace(
        sparks.WORDING,
        title="Trial",
        modes={KEY: "Trial"},
        stats=labels,
        create_options=labels | {"traits": "A list"},
    )
    registry.register(Trial(names))
    try:
        yield
    finally:
        registry.unregister(KEY)
        del WORDINGS[KEY]
