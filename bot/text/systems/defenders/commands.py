"""The options that 3D&T adds to the shared commands."""

from dataclasses import replace

from bot.text.systems.command_option import CommandOption, Offered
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
