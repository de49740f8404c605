"""The rule system of 3D&T Alpha (Defensores de Tóquio, 3ª edição), in each of its versions."""

from collections.abc import Iterator, Mapping, Sequence

from rules import current_house
from rules.actions import Attack, Choices, Defend, Move, Switch, Use
from rules.defenders import catalogue, limits, played_traits, points, sheet, traits
from rules.defenders.autopilot import plain_attacks
from rules.defenders.building import DefendersBuilding
from rules.defenders.combat import (
    ability_use,
    attacks,
    bonus_terms,
    costs,
    hp_loss,
    kit,
    lasting_effects,
    scoring,
)
from rules.defenders.combat.kit import kit_of
from rules.defenders.combat.scoring import BLIND, HELPLESS, STYLES, SURPRISED
from rules.defenders.item_abilities import DefendersItems
from rules.defenders.parts import (
    DefendersAbilities,
    DefendersChecks,
    DefendersDefences,
    DefendersExperience,
    DefendersOdds,
    DefendersRecovery,
)
from rules.defenders.settings import DEATH_TEST, IMPROVISE, MATCH_SETTINGS, SETTINGS
from rules.defenders.sheet import MP, SHOTS
from rules.defenders.sheet_parser import DefendersLayout, fields, vocabulary
from rules.defenders.sheet_parser.stored_traits import reread
from rules.defenders.stock import STOCK
from rules.errors import Refusal
from rules.events import Terms, total
from rules.house import HouseRules
from rules.pad import Pad
from rules.sheet import HP, Pools, Stats, Traits
from rules.state import Fighter, Match
from rules.system import Menu, Mode, System
from rules.system_parts import AbilityRules


class Defenders(System):
    key = sheet.KEY
    version = 4
    modes = (Mode("3dt"),)
    stats = sheet.CHARACTERISTICS
    stock = STOCK
    initiative_die = scoring.SIDES
    conditions: tuple[str, ...] = (SURPRISED, HELPLESS, BLIND)
    surprise = SURPRISED
    settings = SETTINGS
    match_settings = MATCH_SETTINGS
    unrated_terms = (IMPROVISE.key,)
    game_master_terms = (IMPROVISE.key,)
    lobby_switch = DEATH_TEST.key
    has_story_traits = True
    effect_stats: tuple[str, ...] = (*(each.key for each in stats), "every", "attack", "defence")
    amends_spells = True
    attack_options: tuple[str, ...] = ("style", "type")
    checks = DefendersChecks()
    experience = DefendersExperience()
    abilities: AbilityRules = DefendersAbilities()
    defending = DefendersDefences()
    between_fights = DefendersRecovery()
    items = DefendersItems()

    def __init__(self) -> None:
        super().__init__()
        self.odds = DefendersOdds(self.version)
        self.building = DefendersBuilding(self)

    # Sheets

    reader = vocabulary.READER
    layout = DefendersLayout()
    trait_fields = vocabulary.FIELDS
    hand_set = sheet.POOLS

    def points(self, stats: Stats, house: HouseRules) -> int:
        return sheet.points(stats)

    def total(self, stats: Stats, house: HouseRules, held: Traits, pools: Pools, /) -> int:
        known, held = catalogue.of_server(house.abilities), reread(held, house)
        if house.point_limit is None:
            return sheet.points(stats) + points.of_traits(held, known)
        spent = sheet.points(stats) + points.of_traits(limits.counted(held, known), known)
        return spent + points.of_pools(pools, self.following(stats, held, house))

    def faults(self, held: Traits, pools: Pools, house: HouseRules, /) -> Iterator[Refusal]:
        yield from super().faults(held, pools, house)
        if house.point_limit is not None:
            yield from limits.faults(reread(held, house), house)

    def read_traits(self, typed: Mapping[str, str], house: HouseRules | None) -> Traits:
        with current_house.use(house or current_house.get()):
            return fields.read(typed)

    def write_traits(self, held: Traits, /) -> Mapping[str, str]:
        return fields.write(held)

    def reread(self, held: Traits, house: HouseRules, /) -> Traits:
        return reread(held, house)

    def trait_examples(self, field: str, house: HouseRules) -> Sequence[str]:
        if field == vocabulary.TRAITS:
            return self.layout.names(house)
        if field == vocabulary.SCALE:
            return traits.SCALES
        return () if field == vocabulary.POINTS else tuple(traits.DAMAGE_TYPES)

    def budget(self, house: HouseRules, xp: int) -> int | None:
        limit = house.point_limit
        return None if limit is None else limit + self.experience.points_for(xp, house)

    def max_hp(self, stats: Stats) -> int:
        return sheet.max_hp(stats)

    def maxima(self, stats: Stats, played: Traits, /) -> Pools:
        own = kit_of(played)
        extra = {pool: int(total(bonus_terms.flat(pool, own.bonuses))) for pool in (HP, MP)}
        pools = {pool: max(1, sheet.max_hp(stats) + more) for pool, more in extra.items()}
        return pools | ({SHOTS: 3 * stats["firepower"]} if "limited-shots" in own.states else {})

    def played(self, held: Traits, house: HouseRules, /) -> Traits:
        held = reread(held, house)
        barred = limits.barred_spells(held, house)
        castable = tuple(each for each in held if each not in barred)
        return played_traits.completed(played_traits.played(castable, house), house)

    def switches(self, played: Traits, /) -> Traits:
        return tuple(
            t for t in played if (ability := played_traits.ability_of(t)) and ability.story
        )

    # Fighting

    def arrive(self, pad: Pad, seat: int) -> None:
        lasting_effects.fire(pad, seat, "start")

    def initiative(self, fighter: Fighter) -> Terms:
        return scoring.initiative(fighter)

    def current(self, fighter: Fighter) -> Stats:
        return {stat: scoring.characteristic(fighter, stat) for stat in fighter.stats}

    def can_act(self, fighter: Fighter) -> bool:
        return fighter.standing and HELPLESS not in kit.states(fighter)

    def will_act(self, fighter: Fighter) -> bool:
        return fighter.standing and not fighter.has(HELPLESS)

    def may_pass(self, fighter: Fighter) -> bool:
        return "raging" not in kit.states(fighter)

    def begin_turn(self, pad: Pad, seat: int) -> None:
        attacks.begin_turn(pad, seat)

    def attack_menu(self, match: Match, seat: int, target: int) -> Menu:
        return {"style": tuple(STYLES), "type": ability_use.types_that_matter(match, seat)}

    def attack_choices(self, match: Match, seat: int, target: int) -> Iterator[Choices]:
        for style in STYLES:
            yield {"style": style}
            yield from (
                {"style": style, "type": t} for t in ability_use.types_that_matter(match, seat)
            )

    def attack(self, pad: Pad, attack: Attack) -> None:
        attacks.attack(pad, attack)

    def cost(self, match: Match, move: Move) -> Pools:
        match move:
            case Use():
                return ability_use.cost(match, move)
            case Defend():
                return attacks.defence_cost(match, move)
            case Attack() if move.choices.get("style") == "ranged":
                return costs.price(match.fighters[move.seat], shots=1)
        return {}

    def hp_set(self, pad: Pad, seat: int) -> None:
        hp_loss.settle(pad, seat)

    def switch(self, pad: Pad, switch: Switch) -> None:
        if switch.on:
            lasting_effects.fire(pad, switch.seat, "start", only=switch.trait)
            return
        name = next(each.name for each in pad[switch.seat].traits if each.key == switch.trait)
        for seat in pad.match.standing:
            lasting_effects.end(pad, seat, lambda each: (each.name, each.by) == (name, switch.seat))

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        """Assumes so where abilities or effects may change things.

        If such a match is hopeless after all, the round limit ends it.
        """
        if IMPROVISE.value(house) or not all(map(self.odds.is_exact, (attacker, defender))):
            return True
        focused = attacker.stats["constitution"] + min(1, attacker.pools[MP])
        return attacks.can_hurt(attacker, defender, self.version, focused)

    # The autopilot

    def fill_in(self, match: Match, seat: int, target: int, choices: Choices) -> Choices:
        own = match.fighters[seat]
        styles = STYLES if own.pools.get(SHOTS, 1) else ("melee",)
        strike = plain_attacks.plain_strike(own, match.fighters[target], self.version, styles)
        return {"style": strike.style or "", **choices}


class ThirdDefenders(Defenders):
    """Version 3 of the rules, which has only the catalogue `FORMER`, with its twelve spells."""

    version = 3
    amends_spells = False

    def played(self, held: Traits, house: HouseRules, /) -> Traits:
        every = played_traits.played(reread(held, house), house)
        return tuple(filter(played_traits.was_played_formerly, every))


class SecondDefenders(ThirdDefenders):
    """Version 2 of the rules, in which a protection has no exceptions.

    `scoring.EDITIONS` also leaves a poison's damage unnamed in this version.
    """

    version = 2

    def played(self, held: Traits, house: HouseRules, /) -> Traits:
        every = map(played_traits.without_exceptions, super().played(held, house))
        return tuple(dict.fromkeys(every))


class FirstDefenders(Defenders):
    """Version 1 of the rules, which has only the five characteristics and plain attacks.

    `scoring.EDITIONS` says how its dodges and its surprise differ.
    """

    version = 1
    conditions = (SURPRISED, HELPLESS)
    effect_stats = ()
    abilities = AbilityRules()

    def maxima(self, stats: Stats, played: Traits, /) -> Pools:
        return {HP: self.max_hp(stats)}

    def played(self, held: Traits, house: HouseRules, /) -> Traits:
        return ()

    def can_hurt(self, attacker: Fighter, defender: Fighter, house: HouseRules) -> bool:
        return attacks.can_hurt(attacker, defender)


Defenders.earlier = (FirstDefenders(), SecondDefenders(), ThirdDefenders())
