"""Defines `Wording`, through which a rule system gives the bot all of its text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.text.language import _
from bot.text.systems.building import BuildingText
from bot.text.systems.command_option import CommandOption, Descriptions
from bot.text.systems.lookup import Lookup
from rules.actions import Action, Use
from rules.events import Happened
from rules.house import HouseRules
from rules.sheet import Pools, Stats, Trait, Traits
from rules.state import Fighter, Match
from rules.system import Usable


@dataclass(frozen=True)
class Example:
    """The help's example round between the first two stock fighters.

    `faces` lists every die that is rolled, from initiative on.
    """

    faces: Sequence[int]
    actions: Sequence[Action]


class Points(Protocol):
    def __call__(
        self, stats: Stats, house: HouseRules, traits: Traits = (), pools: Pools | None = None, /
    ) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Wording:
    """A system's text. The tables hold untranslated messages, under the keys that its rules use."""

    title: str
    modes: Mapping[str, str]
    # The system's page in `/help` has this title and text.
    help: tuple[str, str]
    example: Example | None = None
    lookup: Lookup = field(default_factory=Lookup)
    settings: Mapping[str, str] = field(default_factory=dict)
    presets: Mapping[str, str] = field(default_factory=dict)
    # The system adds these options to shared commands, which are keyed by their full names.
    command_options: Mapping[str, Sequence[CommandOption]] = field(default_factory=dict)
    # These describe a shared command for as long as no other system has a use for it.
    command_descriptions: Mapping[str, Descriptions] = field(default_factory=dict)
    # A refusal that is about this system has these words in place of the usual ones for its code.
    refusals: Mapping[str, str] = field(default_factory=dict)

    # Terms

    # A card has the line "KEY-unrated" for each of `System.unrated_terms`, and "KEY-game-master"
    # for each of `game_master_terms`. "KEY-on" and "KEY-off" label the `lobby_switch`'s button.
    terms: Mapping[str, str] = field(default_factory=dict)
    # In a system with `stats_optional`, a card suggests this to fighters who are evenly matched.
    fewer_stats_tip: str = ""

    # Sheets

    stats: Mapping[str, str]
    pools: Mapping[str, str] = field(default_factory=dict)
    # These describe the system's `/sheet create`, and each stat and trait field in it.
    create: str
    create_options: Mapping[str, str]
    numbers_hint: str
    building: BuildingText = field(default_factory=BuildingText)
    # `level` writes a stat's value as a sheet does, and `meaning` says what it means in the story.
    level: Callable[[Stats, str], str] = lambda stats, stat: str(stats[stat])
    meaning: Callable[[Stats, str], str] = lambda stats, stat: ""
    gear_levels: Mapping[str, Sequence[str]] = field(default_factory=dict)
    trait_fields: Mapping[str, str] = field(default_factory=dict)
    # Given a trait field's key and text, this translates whatever in the text can be translated.
    trait_text: Callable[[str, str], str] = lambda key, text: text
    points: Points
    advice: Callable[[Stats, HouseRules, Traits], Sequence[str]] = lambda stats, house, traits: ()
    # A sheet's card does not show these trait fields as they are written.
    folded: Sequence[str] = ()
    # The card shows these lists of plain text in their place, each under its title.
    trait_groups: Callable[[Traits, HouseRules], Mapping[str, Sequence[str]]] = (
        lambda traits, house: {}
    )

    # Checks

    # Given a check's total and its level, this says what the check needed in order to pass.
    check_needed: Callable[[int, int], str] = lambda rolled, level: ""

    # Moves

    # `options` names the options of an attack. `choices` names the values that those options, an
    # ability and a defence can take.
    options: Mapping[str, str]
    choices: Mapping[str, str]
    # A command lists these values as fixed choices. They are keyed by the option's key.
    listed: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # This returns a hint for each of the given choices, which are open to the attacker or, in a
    # defence, to the target.
    hints: Callable[[Match, int, Sequence[str]], Mapping[str, str]] = lambda match, target, keys: {}
    # `ability` gives a menu's label for an ability, or None if its name will do. `use_hint` says
    # what a given use of it would do.
    ability: Callable[[Usable], str | None] = lambda ability: None
    use_hint: Callable[[Match, Use], str] = lambda match, use: ""
    # A first practice match shows one tip in each of its first rounds, and one at a defence.
    tips: Sequence[str] = ()
    defence_tip: str = ""
    # These ask a player to answer an incoming question, and are keyed by the kind of question.
    questions: Mapping[str, str] = field(default_factory=dict)
    # These label the standing orders for defences: "ask", "always" (the first answer), "never" and
    # "best".
    stances: Mapping[str, str] = field(default_factory=dict)

    # Items

    # These label the system's ready examples of ties, by key.
    item_examples: Mapping[str, str] = field(default_factory=dict)
    # This lists what the ability that an item is tied to does.
    item_effects: Callable[[Trait], Sequence[str]] = lambda tied: ()

    # Events

    # Each purpose of a roll has an emoji and a line.
    rolls: Mapping[str, tuple[str, str]]
    # These say how a sum's total is written, and are keyed by the sum's purpose.
    totals: Mapping[str, str] = field(default_factory=dict)
    # A roll for one of these purposes gets this emoji and line too if it misses its number.
    failures: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    happenings: Mapping[str, tuple[str, str]]
    # Given every fighter's traits, this may return a line to use instead of one in `happenings`,
    # with the text for its `{thing}`.
    happening_override: Callable[[Happened, Sequence[Traits]], tuple[str, str] | None] = (
        lambda event, traits: None
    )
    # A stock fighter says these in practice. They are keyed by its name, and then by the moments
    # that `fights.banter` tells apart.
    banter: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    # The target loses gear in these happenings.
    disarms: Sequence[str] = ()
    # These announce a moderator's rulings on the system's conditions and gear.
    rulings: Mapping[str, str] = field(default_factory=dict)
    # A fighter's marks are shown beside their HP under these labels. A mark with none is hidden.
    marks: Mapping[str, str] = field(default_factory=dict)
    # This lists the effects that a fighter is under, each with what it does and when it ends.
    effects: Callable[[Fighter], Sequence[str]] = lambda fighter: [e.name for e in fighter.effects]
    # These name the entries of `System.effect_stats` that are not stats.
    effect_stats: Mapping[str, str] = field(default_factory=dict)

    def stat(self, key: str) -> str:
        return _named(self.stats, key)

    def pool(self, key: str) -> str:
        return _named(self.pools, key)

    def trait_field(self, key: str) -> str:
        return _named(self.trait_fields, key)

    def option(self, key: str) -> str:
        return _named(self.options, key)

    def choice(self, key: str) -> str:
        """Returns the name of a move, a style, an ability, a defence or a body part."""
        return _named(self.choices, key)

    def listed_choices(self, option: str) -> dict[str, str]:
        """Returns the untranslated label of each move or pool that an option lists."""
        labels = {**self.pools, **self.choices}
        return {key: labels[key] for key in self.listed.get(option, ())}

    def label(self, ability: Usable) -> str:
        return self.ability(ability) or self.choice(ability.name or ability.key)

    def cost(self, cost: Pools) -> str:
        return ", ".join(f"{amount} {self.pool(pool)}" for pool, amount in cost.items())


def _named(table: Mapping[str, str], key: str) -> str:
    """Translates a key. Something that a server named, such as a body part, is shown as it is."""
    return _(table[key]) if key in table else key
