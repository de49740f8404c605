"""The words that a rule system brings with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.text.language import _
from bot.text.systems.command_option import CommandOption
from rules.actions import Action, Use
from rules.events import Happened
from rules.house import HouseRules
from rules.sheet import Pools, Stats, Traits
from rules.state import Fighter, Match
from rules.system import Usable


@dataclass(frozen=True)
class Example:
    """A round between the first two stock fighters: every face, from initiative on."""

    faces: Sequence[int]
    actions: Sequence[Action]


class Points(Protocol):
    def __call__(
        self, stats: Stats, house: HouseRules, traits: Traits = (), pools: Pools | None = None, /
    ) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Wording:
    """The tables hold untranslated messages, keyed as the system's own code keys them."""

    title: str
    modes: Mapping[str, str]
    # The title and text of its page in `/help`.
    help: tuple[str, str]
    example: Example | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    presets: Mapping[str, str] = field(default_factory=dict)
    # These are the options that it adds to shared commands, by a command's full name.
    command_options: Mapping[str, Sequence[CommandOption]] = field(default_factory=dict)

    # Sheets

    stats: Mapping[str, str]
    pools: Mapping[str, str] = field(default_factory=dict)
    # The descriptions of its `/sheet create`, and of each stat and trait field there.
    create: str
    create_options: Mapping[str, str]
    numbers_hint: str
    # One stat's value as a sheet writes it, and what that means in the story.
    level: Callable[[Stats, str], str] = lambda stats, stat: str(stats[stat])
    meaning: Callable[[Stats, str], str] = lambda stats, stat: ""
    gear_levels: Mapping[str, Sequence[str]] = field(default_factory=dict)
    trait_fields: Mapping[str, str] = field(default_factory=dict)
    # What stands in a trait field, in the reader's language where it has one.
    trait_text: Callable[[str, str], str] = lambda key, text: text
    points: Points
    advice: Callable[[Stats, HouseRules, Traits], Sequence[str]] = lambda stats, house, traits: ()
    # The trait fields that a card does not show as they are written.
    folded: Sequence[str] = ()
    # In their place: lists of plain text, by their titles.
    trait_groups: Callable[[Traits, HouseRules], Mapping[str, Sequence[str]]] = (
        lambda traits, house: {}
    )

    # Checks

    # Given a check's total and its level, this says what the check needed in order to pass.
    check_needed: Callable[[int, int], str] = lambda rolled, level: ""

    # Moves

    # Attack options, and the values that they, an ability and a defence can take.
    options: Mapping[str, str]
    choices: Mapping[str, str]
    # These are the values that a command lists as fixed choices, by the option's key.
    listed: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # What there is to know about these choices, open to the attacker or to that target.
    hints: Callable[[Match, int, Sequence[str]], Mapping[str, str]] = lambda match, target, keys: {}
    # What an ability is called in a menu, and what using it in that way would do.
    ability: Callable[[Usable], str | None] = lambda ability: None
    foresee: Callable[[Match, Use], str] = lambda match, use: ""
    # For a first practice match: one for each of the first rounds, and one for a defence.
    tips: Sequence[str] = ()
    defence_tip: str = ""
    # By what is incoming: how its answer is asked for.
    questions: Mapping[str, str] = field(default_factory=dict)
    # Standing orders for defences: "ask", "always" the first, "never" or "best".
    stances: Mapping[str, str] = field(default_factory=dict)

    # What happens

    # By a roll's purpose: its emoji and its line.
    rolls: Mapping[str, tuple[str, str]]
    # By a sum's purpose, how its total is written.
    totals: Mapping[str, str] = field(default_factory=dict)
    # By a roll's purpose: what is said when it misses the number that it needed.
    failures: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    happenings: Mapping[str, tuple[str, str]]
    # In place of one of those, given every fighter's traits: another line, and its `{thing}`.
    retold: Callable[[Happened, Sequence[Traits]], tuple[str, str] | None] = lambda event, traits: (
        None
    )
    # What a stock fighter says in practice, by name and then by the moments of `fights.banter`.
    banter: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    # The happenings in which the target loses gear.
    disarms: Sequence[str] = ()
    # A moderator's rulings on its conditions and gear.
    rulings: Mapping[str, str] = field(default_factory=dict)
    # How a fighter's marks are shown beside their HP. The others are bookkeeping.
    marks: Mapping[str, str] = field(default_factory=dict)
    # The effects that a fighter is under, each with what it does and when it ends.
    effects: Callable[[Fighter], Sequence[str]] = lambda fighter: ()
    # The names of `System.effect_stats` that are not stats.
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
        """A move, a style, an ability, a defence or a body part."""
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
    """What a server named itself, such as a body part, has no other name."""
    return _(table[key]) if key in table else key
