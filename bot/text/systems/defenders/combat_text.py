"""The names of 3D&T's stats and moves, and the lines for its rolls, events and rulings."""

from bot.text.language import N_

STATS = {
    "strength": N_("Strength"),
    "skill": N_("Skill"),
    "constitution": N_("Constitution"),
    "armor": N_("Armor"),
    "firepower": N_("Firepower"),
}
EFFECT_STATS = {
    "every": N_("Every characteristic"),
    "attack": N_("Attack Force"),
    "defence": N_("Defense Force"),
}
POOLS = {"mp": N_("MP"), "hp": N_("HP"), "shots": N_("Ammo")}
OPTIONS = {
    "style": N_("Style"),
    "type": N_("Damage type"),
    "amount": N_("How much to spend"),
    "stat": N_("Characteristic"),
    "against": N_("Protects against"),
    "bonus": N_("Bonus and name, such as +2 Spin"),
    "power": N_("An advantage"),
}
DAMAGE_TYPES = {
    "corte": N_("slashing"),
    "perfuracao": N_("piercing"),
    "esmagamento": N_("crushing"),
    "fogo": N_("fire"),
    "frio": N_("cold"),
    "eletrico": N_("electric"),
    "quimico": N_("chemical"),
    "sonico": N_("sonic"),
}
CHOICES = {
    "melee": N_("Attack in melee"),
    "ranged": N_("Attack at range"),
    "dodge": N_("Dodge"),
    "deflect": N_("Deflect"),
    "reflect": N_("Reflect"),
    "teleport": N_("Dodge by teleporting"),
    "block": N_("Block"),
    "improvise": N_("Improvised move"),
    "guard": N_("Defend someone until their next turn"),
    "story": N_("Only spend the MP"),
    "other-type": N_("Other damage type"),
    "exposed": N_("open to attack"),
    "magic": N_("magic"),
    **DAMAGE_TYPES,
    **STATS,
}
# These tell apart the actions of one ability, by each action's key.
ACTIONS = {
    "cure": N_("{name}: cure an ailment"),
    "guard": N_("{name}: shield yourself"),
    "physical": N_("{name}: against a kind of weapon"),
    "energy": N_("{name}: against a kind of energy"),
    "broad": N_("{name}: against Strength, Firepower or magic"),
    "by-name": N_("{name}: another use"),
}
ROLLS = {
    "melee": ("⚔️", N_("{name} rolls {die} attacking in melee & gets {face}.")),
    "ranged": ("🏹", N_("{name} rolls {die} attacking at range & gets {face}.")),
    "power": ("✨", N_("{name} rolls {die} attacking with {part} & gets {face}.")),
    "dodge": ("🤸", N_("{name} rolls {die} dodging & gets {face}.")),
    "block": ("🛡️", N_("{name} rolls {die} defending & gets {face}.")),
    "resist": ("🎲", N_("{name} rolls {die} resisting {part} & gets {face}.")),
    "healing": ("🎲", N_("{name} rolls {die} healing & gets {face}.")),
    "drain": ("🎲", N_("{name} rolls {die} draining with {part} & gets {face}.")),
    "trigger": ("🎲", N_("{name} rolls {die} for {part} & gets {face}.")),
    "death": ("🎲", N_("{name} rolls {die} for the death test & gets {face}.")),
}
HAPPENINGS = {
    "hits": ("🎯", N_("{name} hits {target}!")),
    "blocked": ("💨", N_("{target} blocks the attack and takes no damage.")),
    "dodged": ("💨", N_("{target} dodges clear of the attack.")),
    "reflected": ("🪞", N_("{target} sends the attack back at {name}!")),
    "tenth": ("🪨", N_("{part}: the damage to {name} is divided by 10.")),
    "unhealing": ("🩸", N_("{name} will not regenerate this wound.")),
    "unharmed": ("💨", N_("{name} takes no damage.")),
    "blows-lost": ("💨", N_("{name} has no target left standing, so the other blows are lost.")),
    "improvises": ("✨", N_("{name} improvises: {part}.")),
    "resists": ("💪", N_("{name} resists {part}.")),
    "immune": ("💪", N_("{name} is too tough for {part}.")),
    "halved": ("💪", N_("{name} takes only half the damage of {part}.")),
    "drains": ("🩸", N_("{name} drains {target} with {part}.")),
    "spared": ("😌", N_("{part} leaves {name} in peace this time.")),
    "keeps-up": ("✨", N_("{name} keeps up {part}.")),
    "releases": ("✨", N_("{name} stops keeping up {part}.")),
    "surprised-on": ("❗", N_("{name} is caught by surprise.")),
    "surprised-off": ("👀", N_("{name} is no longer surprised.")),
    "helpless-on": ("⛓️", N_("{name} is helpless.")),
    "helpless-off": ("👀", N_("{name} can move again.")),
    "blind-on": ("🌑", N_("{name} is blinded.")),
    "blind-off": ("👀", N_("{name} can see again.")),
    "invisible-on": ("🌫️", N_("{name} vanishes from sight.")),
    "raging-on": (
        "💢",
        N_("{name} flies into a rage: only attacks, with no dodges, spells or MP."),
    ),
    "exposed-on": ("❗", N_("{name} is open to attack until their next turn: DF is Armor alone.")),
    "very-weak": ("🩹", N_("{name} is very weak.")),
    "unconscious": ("💤", N_("{name} is unconscious.")),
    "nearly-dead": ("🩸", N_("{name} is nearly dead.")),
    "dead": ("💀", N_("{name} is dead. The character and its sheet are kept.")),
}
RULINGS = {
    "surprised-on": N_("{moderator} rules that {name} is surprised."),
    "surprised-off": N_("{moderator} rules that {name} is not surprised."),
    "helpless-on": N_("{moderator} rules that {name} is helpless."),
    "helpless-off": N_("{moderator} rules that {name} is not helpless."),
    "blind-on": N_("{moderator} rules that {name} is blind."),
    "blind-off": N_("{moderator} rules that {name} is not blind."),
}
MARKS = {
    "surprised": N_("surprised"),
    "helpless": N_("helpless"),
    "blind": N_("blind"),
    "very-weak": N_("very weak"),
    "unconscious": N_("unconscious"),
    "nearly-dead": N_("nearly dead"),
    "dead": N_("dead"),
}
