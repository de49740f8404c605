"""The options that TGT adds to the shared commands."""

from bot.text.systems.command_option import CommandOption, Offered

_AIM = "TGT: the body part to aim at"

OPTIONS = {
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
