"""What each level of a 3D&T stat means in the story. The benchmarks come from the game."""

from bot.text.language import N_, _

_BENCHMARKS = {
    "strength": {
        0: N_("lifts 100 kg"),
        1: N_("lifts 350 kg"),
        2: N_("lifts 900 kg"),
        3: N_("lifts 2 tonnes"),
        4: N_("lifts 5 tonnes"),
        5: N_("lifts 10 tonnes"),
        6: N_("lifts 20 tonnes"),
        10: N_("lifts 150 tonnes"),
        20: N_("lifts 20,000 tonnes"),
        30: N_("lifts 100,000 tonnes"),
        1000: N_("could lift the Earth"),
    },
    "skill": {
        0: N_("has had no training"),
        1: N_("could enter a decathlon"),
        2: N_("can juggle knives in a blindfold"),
        3: N_("runs along walls and all but flies"),
        4: N_("needs only minutes for a great mystery"),
        5: N_("almost never misses"),
        6: N_("runs at 60 km/h and sprints at 200"),
        10: N_("flies at 1,000 km/h"),
        15: N_("travels at 50 million km/h"),
        20: N_("keeps pace with light"),
        30: N_("is 128 times as fast as light"),
    },
    "constitution": {
        0: N_("is as frail as anyone"),
        1: N_("is the picture of health"),
        2: N_("lives through wounds that should kill"),
        3: N_("can keep fighting for hours"),
        4: N_("barely notices bullets"),
        5: N_("still stands when the enemy's ammunition runs out"),
        6: N_("never catches a natural disease"),
        10: N_("is proof against poison and magical disease"),
        15: N_("can be cursed only by a god"),
        20: N_("cannot die"),
        50: N_("heals in the middle of a fight"),
        100: N_("cannot be destroyed"),
    },
    "armor": {
        0: N_("has no protection"),
        1: N_("is as safe as in a bulletproof vest"),
        2: N_("is as safe as in a heavy robot suit"),
        3: N_("is as tough as an armored car"),
        4: N_("is as tough as a tank"),
        5: N_("makes weapons look pointless"),
    },
    "firepower": {
        0: N_("throws sticks and stones"),
        1: N_("hits like an arrow or a revolver"),
        2: N_("hits like a machine gun"),
        3: N_("hits like a bazooka"),
        4: N_("hits like a tank's gun"),
        5: N_("hits like a dragon's breath"),
        6: N_("hits like 20 hurled tonnes"),
        10: N_("can flatten a building"),
        40: N_("can shatter a small moon"),
        60: N_("can shatter a large moon or a small planet"),
        100: N_("could shatter the Earth"),
        300: N_("could shatter a gas giant"),
        1000: N_("could put out a star"),
    },
}


def benchmark(stat: str, level: int) -> str:
    """Returns the nearest benchmark at or below `level`."""
    return _(_BENCHMARKS[stat][max(mark for mark in _BENCHMARKS[stat] if mark <= level)])
