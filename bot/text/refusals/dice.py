"""Refusals about rolls and checks."""

from bot.text.language import N_

MESSAGES = {
    "roll-unreadable": N_("I can't read “{typed}” as dice. Try `1d20`, `2d8+3` or `3d-1`."),
    "roll-too-long": N_("A roll can be {limit} characters long at most. Shorten it."),
    "roll-too-many": N_("A roll can have {limit} dice at most. Roll fewer."),
    "roll-sides": N_("A die has from 1 to {limit} sides. Try `1d20`."),
    "roll-no-dice": N_("That rolls no dice. Roll at least one, as in `1d20`."),
    "faces-used-up": N_("The roll needs more faces than were given. Give one for each die."),
    "face-impossible": N_("A d{sides} cannot show {face}. Give a face from 1 to {sides}."),
    "modifier-range": N_("A modifier goes from -{limit} to +{limit}. Use a smaller one."),
    "no-checks": N_(
        "{name} has a {system} sheet, and {system} has no checks. "
        "Name a 3D&T character, or use `/roll`."
    ),
}
