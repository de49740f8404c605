"""How often the autopilot beats a plain attacker with the same sheet, for each active ability."""

import re
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from math import sqrt

from rules import autopilot, legal_moves
from rules.actions import Action, Defend, Use
from rules.defenders.autopilot.plain_attacks import prospect
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.combat.attacks import BLOCK, DODGE
from rules.defenders.sheet import CHARACTERISTICS, KEY
from rules.dice import CheckableDice
from rules.match import apply, begin, duel
from rules.sheet import Sheet, Trait
from rules.state import Match

# Each build gives the levels of F, H, R, A and PdF, in that order.
BUILDS = {
    "brawler": (3, 2, 3, 1, 0),
    "archer": (0, 3, 2, 1, 3),
    "scholar": (0, 3, 3, 1, 0),
    "veteran": (3, 4, 6, 4, 3),
}


def trait(key: str, level: int = 1, details: str = "") -> Trait:
    return Trait(BUILT_IN.abilities[key].name, key, level, details)


def sheet(levels: Sequence[int], *traits: Trait) -> Sheet:
    stats = {stat.key: level for stat, level in zip(CHARACTERISTICS, levels, strict=True)}
    return Sheet("", KEY, stats, traits)


def kits() -> Iterator[tuple[str, tuple[Trait, ...]]]:
    """Yields the named sets of traits to try: each ability alone, and then some combinations.

    A spell comes alone too, without the three that a school of magic would add.
    """
    for key, each in BUILT_IN.abilities.items():
        if each.of:
            yield f"Ataque Especial ({each.name})", (trait(each.of, details=each.name),)
        elif each.actions and each.known_by != "everyone":
            yield each.name, (trait(key, level=min(each.levels, 2)),)
    for keys in (
        ("magia-branca", "cura-magica"),
        ("magia-negra", "sono", "cegueira", "barreira-mistica", "aumento-de-dano"),
        ("ataque-multiplo", "ataque-especial"),
        ("ataque-especial", "energia-vital"),
        ("invisibilidade", "energia-vital"),
        ("ataque-especial", "poder-vingativo"),
        ("paralisia", "tiro-carregavel", "energia-extra", "poder-oculto"),
    ):
        traits = tuple(map(trait, keys))
        yield " + ".join(each.name for each in traits), traits


def plainly(match: Match) -> Action:
    """Chooses a plain attack, or the better of a dodge and a block."""
    if not (incoming := match.incoming):
        return autopilot.plan_attack(match, match.current)
    plain = [each for each in reversed(legal_moves.defences(match)) if each.how in (DODGE, BLOCK)]
    return min(plain, key=lambda each: prospect(match, each.how).total_damage(incoming.force))


def against_plain(fighter: Sheet, matches: int) -> tuple[float, bool]:
    """Returns the autopilot's share of wins, and whether it used any ability.

    A draw counts as half a win.
    """
    setup, score, used = duel([fighter, fighter]), 0.0, False
    for number in range(matches):
        # Each sequence of dice is played from both seats, so that equal play scores exactly a half.
        dice, seat = CheckableDice(b"tactics", number // 2, None), number % 2
        match = begin(setup, dice).match
        while not match.outcome:
            move = autopilot.decide(match) if match.waiting_on == seat else plainly(match)
            guards = isinstance(move, Defend) and move.how not in (DODGE, BLOCK)
            used |= guards or isinstance(move, Use)
            match = apply(match, move, dice).match
        score += 0.5 if match.outcome.winner is None else match.outcome.winner == seat
    return score / matches, used


def main(matches: int, only: str) -> None:
    print(f"{matches} matches each, ±{98 / sqrt(matches):.0f} points. A dash: it was never used.")
    print(f"| Ability | {' | '.join(BUILDS)} |\n|---|{'---|' * len(BUILDS)}")
    for name, traits in (kit for kit in kits() if re.search(only, kit[0])):
        results = (against_plain(sheet(levels, *traits), matches) for levels in BUILDS.values())
        cells = (f"{share:.0%}" if used else "-" for share, used in results)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=400, help="for each sheet")
    parser.add_argument("--only", default="", help="a pattern for the abilities' names")
    main(**vars(parser.parse_args()))
