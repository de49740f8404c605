"""TGT's `Wording`: the text of its sheets, its moves and their hints, and its events."""

from collections.abc import Sequence

from bot.model.matches import COUNTED, NATURAL
from bot.text.language import N_, _, percent, signed
from bot.text.systems.building import BuildingText
from bot.text.systems.tgt import commands
from bot.text.systems.tgt.banter import BANTER
from bot.text.systems.tgt.help import EXAMPLE, PAGE
from bot.text.systems.tgt.lookup import TgtLookup
from bot.text.systems.wording import Wording
from rules.events import Happened
from rules.house import BodyPart, HouseRules
from rules.registry import rules_of
from rules.sheet import Pools, Stats, Traits
from rules.state import Match
from rules.tgt import Tgt, gear, sheet
from rules.tgt.autopilot import chance_of, edge, hit_chance
from rules.tgt.body import is_optional, not_on_table
from rules.tgt.combat import DISARMS, DOUBLE
from rules.tgt.traits import gear_name

GEAR = {
    "weapon": (
        N_("bare hands"),
        N_("claws or a small weapon"),
        N_("a sword or huge fangs"),
        N_("a giant warhammer"),
    ),
    "armor": (
        N_("clothes"),
        N_("leather or hide"),
        N_("mail or light scales"),
        N_("plate or thick scales"),
    ),
}
_PARTS = (
    N_("Torso"),
    N_("Chest"),
    N_("Back"),
    N_("Head"),
    N_("Shoulder"),
    N_("Arm"),
    N_("Leg"),
    N_("Wing"),
    N_("Ankle"),
    N_("Foot"),
    N_("Knee"),
    N_("Hand"),
    N_("Wrist"),
    N_("Neck"),
    N_("Tail"),
)
_GRADES = {
    -3: N_("as poor as it gets"),
    -2: N_("poor"),
    -1: N_("below average"),
    0: N_("average"),
    1: N_("above average"),
    2: N_("outstanding"),
    3: N_("nearly unmatched"),
}

_WITH_NAMED_GEAR = {
    "disarm-weapon": N_("{name} tries to disarm {target} of their {thing}!"),
    "disarm-armor": N_("{name} tries to strip {target} of their {thing}!"),
    "weapon-lost": N_("{target} loses their {thing}, and has no weapon for the rest of the match."),
    "armor-lost": N_("{target} loses their {thing}, and has no armor for the rest of the match."),
    "weapon-away": N_("{name} puts their {thing} away."),
    "armor-away": N_("{name} takes their {thing} off."),
    "weapon-up": N_("{name} takes up their {thing} again."),
    "armor-up": N_("{name} puts their {thing} back on."),
}


def _level(stats: Stats, stat: str) -> str:
    capped = sheet.capped_speed(stats["speed"], stats["armor"])
    if stat == "speed" and capped != stats[stat]:
        return _("{level} ({capped} in armor)", level=signed(stats[stat]), capped=signed(capped))
    return signed(stats[stat])


def _meaning(stats: Stats, stat: str) -> str:
    return _(GEAR[stat][stats[stat]] if stat in GEAR else _GRADES[stats[stat]])


def _points(
    stats: Stats, house: HouseRules, traits: Traits = (), pools: Pools | None = None
) -> str:
    points = sheet.points(stats, house)
    if points >= sheet.BUDGET:
        suits = _("a gladiator")
    else:
        suits = _("a fighter") if points >= 3 else _("a peaceful character")
    return _(
        "{points} of {budget} points, as suits {who}", points=points, budget=sheet.BUDGET, who=suits
    )


def _hints(match: Match, target: int, keys: Sequence[str]) -> dict[str, str]:
    lead = edge(*(gear.aspects(match.fighters[seat]) for seat in (match.current, target)))
    body = {part.name: part for part in match.house.body if part.name in keys}
    aims = {
        dice: _aim_hint(match, lead, part)
        for dice, part in {_dice(part): part for part in body.values()}.items()
    }
    moves = (key for key in keys if key not in body)
    return {name: aims[_dice(part)] for name, part in body.items()} | {
        move: _move_hint(match, target, lead, move) for move in moves
    }


def _dice(part: BodyPart) -> tuple[int, int, int]:
    return part.attack, part.defence, part.severity


def _aim_hint(match: Match, lead: float, part: BodyPart) -> str:
    hint = _(
        "{chance} to hit · 1d{attack} against 1d{defence}",
        chance=percent(float(hit_chance(lead, part, match.house))),
        attack=part.attack,
        defence=part.defence,
    )
    if len({each.severity for each in match.house.body}) == 1:
        return hint
    return f"{hint} · {_('Severity 1d{sides}', sides=part.severity)}"


def _move_hint(match: Match, target: int, lead: float, move: str) -> str:
    system, house = rules_of(match), match.house
    assert isinstance(system, Tgt)
    body = system.body_of(match.fighters[target], house)
    best = max(body, key=lambda part: chance_of(move, lead, part, house))
    if move == DOUBLE:
        text = N_("Two attacks: {chance} to land at least one, at best ({part})")
    elif system.disarm_wounds(house):
        text = N_("{chance} to work, at best ({part}). A hit wounds as usual")
    else:
        text = N_("{chance} to work, at best ({part}). No damage")
    chance = percent(float(chance_of(move, lead, best, house)))
    return _(text, chance=chance, part=WORDING.choice(best.name))


def _retold(event: Happened, traits: Sequence[Traits]) -> tuple[str, str] | None:
    if event.what not in _WITH_NAMED_GEAR:
        return None
    owner = event.seat if event.target is None else event.target
    name = gear_name(traits[owner or 0], "weapon" if "weapon" in event.what else "armor")
    return (_WITH_NAMED_GEAR[event.what], name) if name else None


def _trait_text(key: str, text: str) -> str:
    return ", ".join(map(WORDING.choice, text.split(", "))) if key == "body" else text


def _advice(_stats: Stats, house: HouseRules, traits: Traits) -> list[str]:
    if not (unknown := not_on_table(traits, house)):
        return []
    advice = _("Not a target in this server, so never aimed at: {parts}.", parts=", ".join(unknown))
    if optional := [WORDING.choice(part.name) for part in house.body if is_optional(part)]:
        advice += " " + _("The optional parts here are: {parts}.", parts=", ".join(optional))
    return [advice]


_STAT_USES = {
    "speed": N_("For defence, and half for attack"),
    "strength": N_("For attack and damage"),
    "stamina": N_("7 HP a level, and less damage"),
    "weapon": N_("For attack and damage"),
    "armor": N_("For defence, and less damage"),
}

WORDING = Wording(
    title="TGT",
    modes={"aspects": N_("TGT Aspects"), "standard": N_("TGT Standard Dice")},
    help=PAGE,
    example=EXAMPLE,
    lookup=TgtLookup(),
    command_options=commands.OPTIONS,
    command_descriptions=commands.DESCRIPTIONS,
    settings={
        "ties": N_("A tied roll goes to"),
        "negatives_refund": N_("Negative stats give points back"),
        "double_strikes": N_("Double strikes in a match"),
        "disarm_wounds": N_("A disarm also wounds"),
        "standard_hp": N_("Standard HP"),
        "tgt_xp_win": N_("XP for a win"),
        "tgt_xp_draw": N_("XP for a draw"),
        "tgt_xp_loss": N_("XP for a loss"),
        "tgt_xp_level": N_("XP for level n, times n × (n − 1)"),
    },
    fewer_stats_tip=N_("So would counting only some Aspects, with `aspects`."),
    presets={
        "default": "TGT: the default body parts",
        "trade-offs": "TGT: easy parts hurt less, and hard ones more",
    },
    create="Make a TGT character, with up to 5 points",
    create_options={
        "speed": "-3 to +3. Half counts in attack, all in defence",
        "strength": "-3 to +3. Counts in attack and severity",
        "stamina": "-3 to +3. 7 HP a point, and softens hits",
        "weapon": "0 to +3. Counts in attack and severity",
        "armor": "0 to +3. Counts in defence, and softens hits",
        "weapon_name": "What the weapon is, such as quarter staff",
        "armor_name": "What the armor is, such as boiled leather",
        "body": "Optional parts that they have, such as tail, wings",
    },
    trait_fields={
        "weapon_name": N_("Weapon name"),
        "armor_name": N_("Armor name"),
        "body": N_("Body parts"),
    },
    trait_text=_trait_text,
    gear_levels=GEAR,
    stats={
        "speed": N_("Speed"),
        "strength": N_("Strength"),
        "stamina": N_("Stamina"),
        "weapon": N_("Weapon"),
        "armor": N_("Armor"),
    },
    building=BuildingText(
        stat_uses=_STAT_USES,
        about_the_game=N_("Arena duels with five numbers, in which you choose where to aim."),
    ),
    numbers_hint=N_(
        "Up to 5 points. Gear is 0 to 3, the rest -3 to 3. Body parts: extras like tail or wings."
    ),
    options={
        # A refusal calls these two terms what the commands do.
        COUNTED: "aspects",
        NATURAL: "standard_dice",
        "aim": N_("Aim"),
        "move": N_("Special move"),
        "second_aim": N_("Second aim"),
    },
    choices={
        **{part: part for part in _PARTS},
        "double": N_("Double strike"),
        "disarm-weapon": N_("Disarm weapon"),
        "disarm-armor": N_("Disarm armor"),
    },
    listed={"move": (DOUBLE, *DISARMS)},
    rolls={
        "attack": ("⚔️", N_("{name} rolls {die} attacking {part} & gets {face}.")),
        "defence": ("🛡️", N_("{name} rolls {die} defending {part} & gets {face}.")),
        "severity": ("🎲", N_("{name} rolls {die} for Severity on {part} & gets {face}.")),
    },
    happenings={
        "hits-part": ("🎯", N_("{name} hits {target} on the {part}!")),
        "misses": ("💨", N_("{name} misses: {target} defends the {part}.")),
        "tie-defended": ("💨", N_("{name} misses: a tie goes to the defender, {target}.")),
        "shrugs-off": ("😤", N_("{target} shrugs it off and takes no damage.")),
        "double": ("⚡", N_("{name} goes for a double strike!")),
        "disarm-weapon": ("⚡", N_("{name} tries to disarm {target}!")),
        "disarm-armor": ("⚡", N_("{name} tries to strip {target}'s armor!")),
        "disarm-fails": ("✊", N_("The disarm fails: {target} holds on.")),
        "weapon-lost": (
            "💥",
            N_("{target} is disarmed, and has no weapon for the rest of the match."),
        ),
        "armor-lost": (
            "💥",
            N_("{target} is disarmed, and has no armor for the rest of the match."),
        ),
        "weapon-away": ("🎒", N_("{name} puts their weapon away.")),
        "armor-away": ("🎒", N_("{name} takes their armor off.")),
        "weapon-up": ("🎒", N_("{name} takes up their weapon again.")),
        "armor-up": ("🎒", N_("{name} puts their armor back on.")),
    },
    rulings={
        "weapon-taken": N_("{moderator} takes {name}'s weapon."),
        "weapon-returned": N_("{moderator} gives back {name}'s weapon."),
        "armor-taken": N_("{moderator} takes {name}'s armor."),
        "armor-returned": N_("{moderator} gives back {name}'s armor."),
    },
    marks={
        "weapon-away": N_("weapon put away"),
        "armor-away": N_("armor off"),
        "weapon-lost": N_("weapon lost"),
        "armor-lost": N_("armor lost"),
    },
    level=_level,
    meaning=_meaning,
    points=_points,
    advice=_advice,
    hints=_hints,
    tips=(
        N_("The menu below lets you aim, and shows your chances. **Attack** aims for you."),
        N_("**Write and attack** posts your prose as your character, and rolls beneath it."),
        N_("**Special move** has a double strike and disarms, each with its chance of working."),
        N_("**More** lets you change gear, undo a move, hand over to the autopilot or yield."),
    ),
    happening_override=_retold,
    banter=BANTER,
    disarms=("weapon-lost", "armor-lost"),
)
