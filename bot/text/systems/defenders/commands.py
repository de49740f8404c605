"""The options that 3D&T adds to the shared commands, and its descriptions of them."""

from dataclasses import replace

from bot.text.systems.command_option import CommandOption, Descriptions, Offered
from rules.defenders.settings import DEATH_TEST, IMPROVISE
from rules.defenders.sheet import MP

_STYLE = CommandOption("style", "3D&T: in melee or at range", offered=Offered.LISTED, position=1)
_SPEND = CommandOption("spend", "3D&T: how many MP to spend", kind=int, uses_ability=True)
_BONUS = CommandOption(
    "bonus", "3D&T: an improvised bonus and its name, such as +2 Spin", uses_ability=True
)
_DEATH_TEST = CommandOption(DEATH_TEST.key, "3D&T: roll the death test at 0 HP", kind=bool)
_IMPROVISE = CommandOption(
    IMPROVISE.key, "3D&T: allow improvised moves. The match is then unrated", kind=bool
)

OPTIONS = {
    "duel challenge": (_IMPROVISE,),
    "duel open": (
        replace(
            _DEATH_TEST, description="3D&T, with you as game master: roll the death test at 0 HP"
        ),
        _IMPROVISE,
    ),
    "scene fight": (_DEATH_TEST,),
    "attack": (
        _STYLE,
        CommandOption(
            "power",
            "3D&T: an advantage or spell to attack with",
            offered=Offered.ATTACK_ABILITIES,
            fills=("ability",),
            uses_ability=True,
        ),
        _SPEND,
        _BONUS,
        CommandOption(
            "damage",
            "3D&T: the damage type. One that is not your own costs 1",
            offered=Offered.ATTACK_MENU,
            fills=("type",),
        ),
    ),
    "use": (
        replace(_SPEND, position=2),
        CommandOption(
            "choice",
            "How, where it asks: a characteristic, or melee or range",
            offered=Offered.ABILITY_MENU,
            fills=("stat", "style"),
        ),
        _BONUS,
    ),
    "duel stance": (
        CommandOption(
            "dodge",
            "What to do whenever you could dodge",
            offered=Offered.STANCES,
            fills=("stance",),
            position=0,
        ),
        CommandOption("surprised", "Declare your fighter surprised", kind=bool, position=1),
    ),
    "mod act": (_STYLE,),
    "scene set": (CommandOption("pm", "Their MP from now on", kind=int, fills=(MP,), position=2),),
}

_CHECK_OPTIONS = {
    "characteristic": "What to check. For a perícia, Skill by default",
    "modifier": "Added to the characteristic: above 0 is easier",
    "skill": "A perícia or a specialisation, such as Crime or Esporte (Corrida)",
    "difficulty": "Of a perícia's test; by default medium",
}

DESCRIPTIONS = {
    "check": Descriptions(
        "3D&T: roll a check against a characteristic or a perícia", options=_CHECK_OPTIONS
    ),
    "scene check": Descriptions(options=_CHECK_OPTIONS),
    "scene set": Descriptions("Game master: set HP, MP or a condition between fights"),
    "mod pm": Descriptions("3D&T: set a fighter's MP"),
    "mod act": Descriptions(options={"how": "3D&T: dodge or block"}),
    "mod effect": Descriptions(
        "3D&T: put a fighter under a named bonus or penalty, or end any effect"
    ),
    "mod condition": Descriptions("3D&T: set or lift a condition"),
    "duel stance": Descriptions("3D&T: give a standing order on dodging, or be caught by surprise"),
    "use": Descriptions(
        "3D&T: cast a spell or use an advantage on your turn, or heal and cast between fights"
    ),
    "defend": Descriptions(
        "3D&T: answer the attack that is coming at you",
        options={"how": "Dodge it, block it, or use an advantage"},
    ),
}
