"""Refusals about characters and their sheets."""

from bot.text.language import N_

MESSAGES = {
    "stat-range": N_(
        "{stat} {value} is out of range by {by}. Choose a number from {low} to {high}."
    ),
    "over-budget": N_(
        "That sheet spends {points} points, which is {by} over the limit of {budget}. "
        "Lower its numbers by {by}."
    ),
    "stat-unknown": N_("“{typed}” is not on this sheet. Use: {stats}."),
    "stat-unreadable": N_(
        "I can't read “{typed}”. Write a name and a whole number, like Strength 2."
    ),
    "stat-twice": N_("{stat} is given twice. Keep one of them."),
    "sheet-unreadable": N_(
        "“{typed}” is not a stock fighter, a file or a sheet. "
        "Write one like “Ana: strength 2, armor 1”, or choose from: {names}."
    ),
    "name-empty": N_("That name has nothing to show. Give it at least one letter or symbol."),
    "name-too-long": N_("That name has {length} characters. Shorten it to {limit}."),
    "name-taken": N_(
        "You already have a character called {name}. "
        "Choose another name, or change that one with `/sheet edit`."
    ),
    "description-too-long": N_("That description has {length} characters. Shorten it to {limit}."),
    "too-many-characters": N_(
        "You can have {limit} characters in a server. Make room with `/sheet delete`."
    ),
    "no-characters": N_("You have no character in this server yet. Make one with `/sheet create`."),
    "has-no-characters": N_(
        "{user} has no character in this server yet. They can make one with `/sheet create`."
    ),
    "character-unknown": N_("There is no character called “{typed}”. Choose from: {names}."),
    "character-gone": N_("That character has been deleted. `/sheet list` shows the others."),
    "stock-unknown": N_("There is no stock fighter called “{typed}”. Choose from: {names}."),
    "wrong-system": N_(
        "{name} has a {system} sheet, and this match is {mode}. Choose another fighter or mode."
    ),
    "portrait-too-big": N_("A portrait can be {limit} MiB at most. Upload a smaller picture."),
    "portrait-unreadable": N_(
        "I can't read that picture. Upload a PNG, JPEG, WebP or GIF of up to 50 megapixels."
    ),
}
