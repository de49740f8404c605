"""The options that TGT adds to the shared commands, and its descriptions of them."""

from bot.model.matches import COUNTED, NATURAL
from bot.text.systems.command_option import CommandOption, Descriptions, Offered

_AIM = "TGT: the body part to aim at"
_ASPECTS = CommandOption(
    "aspects",
    "TGT: the Aspects that count, such as speed, weapon. By default all",
    offered=Offered.STAT_LISTS,
    fills=(COUNTED,),
)
_DOUBLE_STRIKES = CommandOption(
    "double_strikes", "TGT: how many double strikes each fighter has", kind=int
)
_STANDARD_DICE = CommandOption(
    "standard_dice",
    "TGT: fight on natural rolls, whatever the others use",
    kind=bool,
    fills=(NATURAL,),
)

OPTIONS = {
    "duel challenge": (_ASPECTS, _DOUBLE_STRIKES, _STANDARD_DICE),
    "duel open": (_ASPECTS, _DOUBLE_STRIKES),
    "mod host": (_ASPECTS, _DOUBLE_STRIKES),
    "tournament create": (_ASPECTS, _DOUBLE_STRIKES),
    "tournament join": (_STANDARD_DICE,),
    "tournament add": (_STANDARD_DICE,),
    "attack": (
        CommandOption("aim", _AIM, offered=Offered.ATTACK_MENU, position=0),
        CommandOption("move", "TGT: a special move", offered=Offered.LISTED, position=3),
        CommandOption(
            "second_aim",
            "TGT: where the second blow of a double strike goes",
            offered=Offered.ATTACK_MENU,
            menu="aim",
            position=4,
        ),
    ),
    "mod act": (CommandOption("aim", _AIM, offered=Offered.AIMS, position=0),),
    "duel gear": (
        CommandOption(
            "weapon",
            "0 to 3. In a match, bare hands puts your weapon away",
            kind=int,
            offered=Offered.GEAR_LEVELS,
        ),
        CommandOption(
            "armor",
            "0 to 3. In a match, clothes takes your armor off",
            kind=int,
            offered=Offered.GEAR_LEVELS,
        ),
    ),
}

DESCRIPTIONS = {
    "mod gear": Descriptions("TGT: take a fighter's gear, or give it back"),
    "duel gear": Descriptions(
        "TGT: choose gear before a match, or put it away and take it up in one"
    ),
}
