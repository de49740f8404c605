"""A server's own abilities, made at random, and a way to put traits on a sheet."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import get_args

from bot.storage.characters import characters
from rules.defenders import abilities, catalogue
from rules.defenders.custom_abilities import loader
from rules.sheet import Trait

_PAGE = Path(__file__).parents[2] / "docs/reference/abilities.md"
DOCUMENTED = re.search(r"```toml\n(.*?)```", _PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def trait(name, details="", level=1):
    return Trait(name, catalogue.BUILT_IN.key_of(name), level, details)


async def give(world, name, *traits):
    def save(conn):
        (character,) = characters.named(conn, world.guild.id, name)
        character.sheet_for("3dt").traits = traits
        characters.save(conn, character)

    await world.bot.database.transact(save)


def toml(data):
    return "".join(
        f"[{key}]\n" + "".join(f"{field} = {_value(value)}\n" for field, value in each.items())
        for key, each in data.items()
    )


def _value(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def words(annotation):
    return [w for each in get_args(annotation) for w in (words(each) or [each])]


_STATS = words(abilities.Characteristic)


class RandomAbilities:
    """Makes an abilities file from random values, and drops whatever the loader refuses."""

    def __init__(self, rng):
        self.rng = rng

    def file(self):
        keys = ["one", "two", "three", self.rng.choice(["four", "ataque-especial", "sono"])]
        data = {key: self._ability(key) for key in keys}
        of = self.rng.choice([*keys, "ataque-especial", "ataque-multiplo", "bola-de-fogo"])
        added = {"kind": "option", "of": of, "actions": [self._action("attack")]}
        data["extra"] = {"name": "Extra", **added}
        while faults := list(loader._faults(data)):
            for path in sorted({each.path for each in faults}, key=str, reverse=True):
                # Dropping one faulty field may already have removed the next one.
                with suppress(LookupError):
                    _drop(data, path)
        return toml(data)

    def _some(self, chance, **fields):
        picked = {key: each for key, each in fields.items() if self.rng.random() < chance}
        return {
            k: each() if callable(each) else self.rng.choice(each) for k, each in picked.items()
        }

    def _few(self, make):
        return lambda: [make() for _ in range(self.rng.randint(1, 3))]

    def _among(self, words):
        return lambda: self.rng.sample(words, self.rng.randint(1, 2))

    def _bonus(self):
        numbers = [*words(abilities.Number), "chosen"]
        return self._some(1, to=numbers, add=[-100, -2, -1, 1, 2, 3, 100]) | self._some(
            0.2,
            per=["level", "amount"],
            does=["doubles", "cancels", "tenths", "raises"],
            foe=[True],
            when=self._among(words(abilities.Circumstance)),
            listed=[True],
            group=["speed"],
        )

    def _holding(self, chance):
        states = self._among(words(abilities.State))
        return self._some(chance, bonuses=self._few(self._bonus), states=states)

    def _effect(self):
        return self._holding(0.7) | self._some(
            0.3,
            on=["self", "foes"],
            resisted=[True],
            turns=[0, 1, 3, 100, "amount"],
            ends=self._among(words(abilities.Ending)),
            resist_at=[-100, 1],
            **dict.fromkeys(("sustained", "shared", "held", "trades", "spares_tougher"), (True,)),
            stacks=[2, 25, *_STATS],
        )

    def _action(self, does=None):
        does = does or self.rng.choice(["attack", "defend", "affect", "heal", "cure", "cancel"])
        flags = "near_death exposes house_dice joins harmless unavoidable dodges reflects"
        flags += " spares_flyers undodgeable halved"
        usual = self._some(
            0.6,
            targets=["foe", "foes", "self", "ally", "allies", "anyone", "fallen"],
            most=[2, 5, 10, 25, *_STATS],
            mp=[-1, 1, 1, 2, 3],
            mp_per=["level", "amount", "target"],
            style=["melee", "ranged", "either", "listed"],
            bonuses=self._few(self._bonus),
            effect=self._effect,
        )
        rare = self._some(
            0.2,
            key=["deflect", "other"],
            at_level=[1, 2],
            least=[2, 3],
            force=lambda: self.rng.sample(_STATS, self.rng.randint(0, 2)),
            dice=[0, 2, 10],
            damage_type=words(abilities.DamageType),
            blows=["amount", "level"],
            dice_per=["amount"],
            mp_base=[-1, 2],
            restores=[1, "all"],
            picks=lambda: self.rng.sample(
                self.rng.choice([_STATS, words(abilities.AttackKind)]), 2
            ),
            drain=[{"pool": "hp", "dice": 1, "keeps": True}, {"pool": "mp"}],
            **dict.fromkeys(flags.split(), (True,)),
        )
        return {"does": does, **usual, **rare}

    def _trigger(self):
        always = self._some(1, on=["start", "damage"], effect=self._effect)
        return always | self._some(0.3, roll=[2, 6], mp=[1, 100])

    def _ability(self, key):
        actions = self._few(lambda: self._action(self.rng.choice(["attack", None, None])))
        return (
            {"name": f"Own {key}", "actions": actions()}
            | self._holding(0.3)
            | self._some(
                0.3,
                kind=["spell"],
                levels=[2, 10],
                element=["fogo"],
                cost=[{"mp": 0}, {"mp": 1, "most": "any", "step": 2, "per": ["turn"]}],
                duration=words(abilities.Duration),
                partly=[True],
                story=[True],
                trigger=self._trigger,
            )
        )


def _drop(data, path):
    holder = data
    for step in path[:-1]:
        holder = holder[step]
    if isinstance(holder, dict) and path[-1] not in holder:
        _drop(data, path[:-1])
    else:
        del holder[path[-1]]
