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
    "stat-dash": N_(
        "I can't tell whether that dash is a minus. Write “{stat}: {value}” or “{stat}: -{value}”."
    ),
    "stat-hp": N_(
        "The sheet says {given} HP, but its numbers give {hp}. Correct it, or leave the HP out."
    ),
    "sheet-several": N_("That holds several characters: {names}. Give only one here."),
    "sheet-other-system": N_("That is a {system} sheet. Give one for the system in use here."),
    "at-line": N_("See line {place}."),
    "at-entry": N_("See character {place} in the file."),
    "import-both": N_("You gave both a file and text. Import one at a time."),
    "import-empty": N_(
        "I found no character in that. Write a name and its numbers, like “Ana: Speed 2, Armor "
        "1”, or use a table with a Name column."
    ),
    "import-too-long": N_(
        "I can read {lines} lines of up to {length} characters each. Remove whatever is not a "
        "sheet."
    ),
    "import-too-many": N_("That holds more than {limit} characters. Import fewer at a time."),
    "import-nameless": N_("These numbers have no name. Add one, like “Name: Ana”."),
    "import-no-stats": N_("I found no numbers for “{typed}”. Add some, like Strength 2."),
    "import-name-twice": N_("Two characters here are called {name}. Rename or remove one."),
    "import-field-twice": N_("“{typed}” is given twice. Keep one of them."),
    "import-misspelt": N_("“{typed}” looks like a misspelt stat. Correct it or remove it."),
    "import-struck": N_("Part of “{typed}” is struck out. Remove the part that no longer counts."),
    "import-row": N_(
        "A row does not match the headings. Give it one cell for each, and check its separators"
        " and quotation marks."
    ),
    "import-system-unknown": N_("I don't know the system “{typed}”. Write TGT or 3D&T."),
    "import-which-system": N_(
        "The numbers of “{typed}” fit more than one system. Add --system tgt or --system 3dt."
    ),
    "import-changes-system": N_(
        "You already have a {system} character called {name}, and an import can't change its "
        "system. Rename one of them."
    ),
    "import-json": N_(
        "That JSON breaks at line {line}, column {column}. Correct it, or export it again."
    ),
    "import-shape": N_(
        "That JSON is not a list of characters, each with a name and stats. `/sheet export` "
        "gives an example."
    ),
    "import-version": N_("I can only read exports of version {version}. Ask my host to update me."),
    "import-stale": N_(
        "That import is already saved or out of date. Start again with `/sheet import`."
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
