"""Refusals about rolls and checks."""

from bot.text.language import N_

MESSAGES = {
    "roll-unreadable": N_(
        "I can't read “{typed}”, at character {place}. "
        "Try `2d8+3`, `2d20kh1` or `4d6dl1`, and put `#` before a label."
    ),
    "roll-unfinished": N_("The roll stops short after “{typed}”. Add a number, dice or a stat."),
    "roll-unclosed": N_("The bracket at character {place} is never closed. Add a `)`."),
    "roll-unknown-word": N_(
        "“{typed}”, at character {place}, is neither dice nor a stat. "
        "Check its spelling. A label goes last, as in `1d20+2 to hit`."
    ),
    "roll-label-dice": N_(
        "“{typed}”, at character {place}, looks like more of the roll, but is inside its label. "
        "Move it before the words, or start the label with `#`."
    ),
    "roll-label-long": N_("A label can be {limit} characters long at most. Shorten it."),
    "roll-too-long": N_("A roll can be {limit} characters long at most. Shorten it."),
    "roll-too-many": N_("A roll can have {limit} dice at most, repeats included. Roll fewer."),
    "roll-too-deep": N_("Brackets can go {limit} deep at most. Remove some."),
    "roll-too-large": N_("At character {place} the roll goes past {limit}. Use smaller numbers."),
    "roll-by-zero": N_("At character {place} the roll divides by zero. Change the divisor."),
    "roll-repeats": N_("A roll can be made from 1 to {limit} times. Try `3#1d20`."),
    "roll-sides": N_("I can't roll “{typed}”: a die has from 1 to {limit} sides. Try `1d20`."),
    "roll-no-dice": N_("That rolls no dice. Roll at least one, as in `1d20`."),
    "roll-zero-dice": N_("“{typed}”, at character {place}, rolls no dice. Roll at least one."),
    "roll-endless": N_("The d1 at character {place} would always explode. Remove its `!`."),
    "roll-keep-range": N_(
        "“{typed}”, at character {place}, must leave at least 1 die and at most the {dice} rolled. "
        "Change its number."
    ),
    "roll-every-face": N_(
        "“{typed}”, at character {place}, fits every face of a d{sides}. "
        "Change its number, so that some face is left out."
    ),
    "roll-no-face": N_(
        "“{typed}”, at character {place}, fits no face of a d{sides}. "
        "Change its number, or put `#` before a label."
    ),
    "roll-compares-total": N_(
        "“{typed}”, at character {place}, seems to compare a total, and I only count dice, "
        "as in `6d10>=7` or `6d10t7+1`. To note a target, put `#` before it."
    ),
    "roll-explode-or-count": N_(
        "“{typed}”, at character {place}, could explode dice or count them. "
        "Type `!8` to explode on 8 or more, or `!t8` to explode and then count 8 or more."
    ),
    "roll-bare-e": N_(
        "The `e` at character {place} needs a number. Type `3d6eo6` to explode once, "
        "or `3d6!` to keep exploding. If it starts a label, put `#` before it."
    ),
    "roll-order": N_(
        "“{typed}”, at character {place}, comes too late. "
        "Reroll first, then explode, then keep or drop, as in `4d6ro1!kh3`."
    ),
    "roll-advantage": N_(
        "“{typed}”, at character {place}, needs one plain die to roll twice, as in `1d20+5 adv`. "
        "For other dice, keep some, as in `3d6kh2`. If it starts a label, put `#` before it."
    ),
    "roll-no-character": N_(
        "“{typed}” is a stat, and there is no character here to take it from. "
        "Type its number instead, or use `/roll` in a server."
    ),
    "roll-stat-missing": N_("{name} has no stat called “{typed}”. Use one of these: {stats}."),
    "roll-in-post": N_(
        "That is about “{typed}” in your post. To keep it as text, put it between backticks."
    ),
    "roll-no-sheet": N_("{name} has no sheet to take “{typed}” from. Type its number instead."),
    "cannot-check-in-post": N_(
        "{name} has no sheet that can make a check of “{typed}”. "
        "Write the dice instead, as in `[[1d20+3]]`."
    ),
    "too-many-rolls": N_("A post can have {limit} rolls at most. Put the rest in another post."),
    "no-room-for-rolls": N_(
        "That post leaves no room for the results of its dice. "
        "Shorten it, or put the dice in another post."
    ),
    "edit-adds-dice": N_(
        "An edit rolls no dice, so I can't add “{typed}”. Roll it in a new post, "
        "or put it between backticks to keep it as text."
    ),
    "faces-unreadable": N_("“{typed}” is not a face. Give whole numbers, as in `--faces 3,4`."),
    "faces-left-over": N_("The roll used {used} of the {given} faces given. Remove the rest."),
    "faces-used-up": N_("The roll needs more faces than were given. Give one for each die."),
    "face-impossible": N_("A d{sides} cannot show {face}. Give a face from 1 to {sides}."),
    "modifier-range": N_("A modifier goes from -{limit} to +{limit}. Use a smaller one."),
    "check-what": N_("Say what to check: a stat in `characteristic`, or a `skill`."),
    "difficulty-alone": N_(
        "A difficulty goes with a skill. Name one in `skill`, or use `modifier` instead."
    ),
    "no-skills": N_("{system} has no skills to test. Check a stat instead."),
    "skill-unknown": N_(
        "“{typed}” is neither a perícia nor a specialisation on that sheet. Name its perícia too, "
        "as in `Esporte (Corrida)`. They are: {names}."
    ),
    "skill-several": N_("A check is of one specialisation. Choose from: {names}."),
    "no-checks": N_(
        "{name} has a {system} sheet, and {system} has no checks. "
        "Name a 3D&T character, or use `/roll`."
    ),
}
