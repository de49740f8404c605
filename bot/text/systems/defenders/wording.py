"""3D&T's `Wording`, which gathers all of its text for the rest of the bot."""

from bot.text.language import N_, _
from bot.text.systems.defenders import combat_text, commands, hints, items, sheets
from bot.text.systems.defenders.banter import BANTER
from bot.text.systems.defenders.building import BUILDING
from bot.text.systems.defenders.help import EXAMPLE, PAGE
from bot.text.systems.defenders.lookup import DefendersLookup
from bot.text.systems.defenders.stat_meanings import benchmark
from bot.text.systems.wording import Wording
from rules.defenders.combat import scoring
from rules.defenders.sheet_parser import vocabulary
from rules.state import DEFENCE


def _check_needed(face: int, level: int) -> str:
    """Says what a check needed in order to pass."""
    highest = scoring.needed(level)
    if highest < 1:
        return _("No roll could pass.")
    if highest < face <= level:
        return _("A {face} always fails.", face=face)
    return _("Needed {needed} or less.", needed=highest)


WORDING = Wording(
    title="3D&T",
    modes={"3dt": "3D&T"},
    help=PAGE,
    example=EXAMPLE,
    lookup=DefendersLookup(),
    command_options=commands.OPTIONS,
    command_descriptions=commands.DESCRIPTIONS,
    settings={
        "3dt_touch_dice": N_("Toque de Energia rolls a die for each MP"),
        "death_test": N_("Death test at 0 HP"),
        "improvise": N_("Improvised moves"),
        "3dt_point_limit": N_("Most points on a sheet"),
        "3dt_xp_win": N_("XP for a win"),
        "3dt_xp_point": N_("XP for each point that a sheet gains"),
    },
    terms={
        "death_test-on": N_("Turn on the death test"),
        "death_test-off": N_("Turn off the death test"),
        "improvise-unrated": N_(
            "With improvised moves in its terms, this match gives no XP or rating."
        ),
        "improvise-game-master": N_(
            "Improvised moves: **in play**, as long as there is a game master."
        ),
    },
    refusals={
        "check-what": N_("Say what to check: a `characteristic`, or a perícia in `skill`."),
        "difficulty-alone": N_(
            "A difficulty goes with a perícia. Name one in `skill`, or use `modifier` instead."
        ),
        "term-not-in-mode": N_(
            "{mode} has no death test and no improvised moves. Leave that option out and try again."
        ),
        "term-needs-game-master": N_(
            "The death test needs a game master, who does not fight. "
            "Either leave it off, or stay out of the fight."
        ),
    },
    create="Make a 3D&T character",
    create_options={
        "strength": "Counts in melee attacks. 0 is ordinary; heroes have 1 to 5",
        "skill": "Counts in every attack, defence and dodge",
        "constitution": "5 HP a level",
        "armor": "Counts in defence",
        "firepower": "Counts in ranged attacks",
        "traits": "A list, such as: Ataque Especial (F), Voo, Fúria",
        "strength_type": "The damage type of melee attacks",
        "firepower_type": "The damage type of ranged attacks",
        "scale": "Ningen by default",
        "points": "The total that the sheet states",
    },
    stats=combat_text.STATS,
    numbers_hint=N_(
        "0 is ordinary, and heroes have 1 to 5. A line such as HP 30 or MP 20 sets that by hand."
    ),
    building=BUILDING,
    check_needed=_check_needed,
    options=combat_text.OPTIONS,
    choices=combat_text.CHOICES,
    listed={"style": tuple(scoring.STYLES)},
    questions={DEFENCE: N_("{player}, {name} faces AF {force}. Dodge or block?")},
    stances={
        "ask": N_("Ask me each time I can dodge"),
        "always": N_("Always dodge when I can"),
        "never": N_("Never dodge"),
        "best": N_("Dodge when the odds favour it"),
    },
    rolls=combat_text.ROLLS,
    totals={"af": N_("AF {total}"), "df": N_("DF {total}")},
    failures={"dodge": ("💢", N_("{name} fails to dodge, and defends without Skill."))},
    happenings=combat_text.HAPPENINGS,
    rulings=combat_text.RULINGS,
    marks=combat_text.MARKS,
    meaning=lambda stats, stat: benchmark(stat, stats[stat]),
    points=sheets.total,
    advice=sheets.advice,
    item_examples=items.EXAMPLES,
    item_effects=items.effects,
    trait_fields=sheets.FIELDS,
    trait_text=sheets.field_text,
    folded=(vocabulary.TRAITS,),
    trait_groups=sheets.groups,
    hints=hints.hints,
    ability=hints.ability,
    use_hint=hints.use_hint,
    effects=hints.effects,
    effect_stats=combat_text.EFFECT_STATS,
    pools=combat_text.POOLS,
    banter=BANTER,
    tips=(
        N_("Attack in melee with Strength, or at range with Firepower. The buttons are below."),
        N_("**Write and attack** posts your prose as your character, and rolls beneath it."),
        N_("**Use an ability** lists the advantages and spells that you can pay for just now."),
        N_("**More** lets you set a standing order on dodging, undo a move or yield."),
    ),
    defence_tip=N_("**Dodge** avoids it all or leaves you open. **Block** softens the blow."),
)
