"""Refusals about characters and their sheets."""

from bot.text.language import N_

MESSAGES = {
    "group-gone": N_("That group is no longer there. `/sheet list` shows the ones that are."),
    "group-unknown": N_("I found no group called “{typed}”. Choose from: {names}."),
    "no-groups": N_("There are no groups to list. **Details**, on your own card, sets a group."),
    "group-name-taken": N_("You already have a group called {name}. Choose another name."),
    "group-tag-too-long": N_(
        "That tag has {length} characters, and a group's tag can have {limit}. Shorten it."
    ),
    "roll-name-unusable": N_(
        "A saved roll's name starts with a letter, and has up to {limit} letters, digits and "
        "spaces. Choose another name."
    ),
    "roll-name-reserved": N_(
        "“{typed}” already means something in a roll, such as dice or a stat. Choose another name."
    ),
    "roll-name-like-dice": N_(
        "“{typed}” could pass for dice, since it has a digit right after a d. Choose another name."
    ),
    "too-many-saved-rolls": N_(
        "A character can have {limit} saved rolls. Remove one with **Saved rolls**, on their card."
    ),
    "stat-range": N_(
        "{stat} {value} is out of range by {by}. Choose a number from {low} to {high}."
    ),
    "over-budget": N_(
        "That sheet spends {points} points, which is {by} over the limit of {budget}. "
        "Lower its numbers by {by}."
    ),
    "pool-limits": N_("A sheet can't have {pool} {value}. Choose a number from {low} to {high}."),
    "scale-limited": N_(
        "This server limits points, so characters are Ningen and not {typed}. Leave the scale out."
    ),
    "one-race": N_("This server limits points, so a character has one race. Keep one of: {names}."),
    "spells-need-school": N_(
        "This server limits points, so these spells need a school: {names}. "
        "Add Magia Branca, Magia Elemental, Magia Negra or Arcano."
    ),
    "not-sold": N_(
        "This server limits points, and these are not sold: {names}. Leave them out, or list a "
        "race's own in its brackets, against one or two damage types."
    ),
    "monster-unreadable": N_(
        "I found no name with numbers after it. Write it like “Goblin: F1 H2 R1 A0 PdF0”."
    ),
    "scale-unknown": N_(
        "I can't read “{typed}”. A scale is Ningen, Sugoi, Kiodai or Kami, and points are a number."
    ),
    "type-unknown": N_(
        "“{typed}” is not a damage type. Choose from: slashing, piercing, crushing, fire, cold, "
        "electric, chemical, sonic."
    ),
    "traits-unreadable": N_(
        "I can't read the list at “{typed}”. Write it like: Ataque Especial (F), Voo, Fúria."
    ),
    "traits-brackets": N_("The brackets near “{typed}” do not pair up. Close each one."),
    "traits-unwieldy": N_(
        "That is too much for one sheet's lists. Keep them under {limit} characters, and leave "
        "explanations out."
    ),
    "traits-too-many": N_("A sheet can have {limit} traits. Remove some."),
    "traits-too-long": N_("Those traits come to {length} characters. Shorten them to {limit}."),
    "trait-name": N_(
        "“{typed}” is too long for a trait's name, which can have {words} words and {limit} "
        "characters. Put the rest in brackets."
    ),
    "trait-details": N_(
        "The details of “{typed}” are too long. Shorten them to {limit} characters."
    ),
    "trait-level": N_("The level of “{typed}” is too high. Lower it to {limit}."),
    "not-a-trait": N_(
        "“{typed}” is not a trait. Give a name, such as Voo, and change numbers with `/sheet edit`."
    ),
    "trait-not-held": N_("{name} has no trait called “{typed}”. Choose from: {names}."),
    "trait-ambiguous": N_("“{typed}” fits more than one trait. Choose from: {names}."),
    "no-traits": N_("{name} has no traits. Add one with `/sheet trait add`."),
    "takes-no-traits": N_(
        "{name} has no sheet that lists traits. Choose another character, or make one with "
        "`/sheet create 3dt`."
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
        "I found no character with stats that I know. Write a name and its numbers, like “Ana: "
        "Speed 2, Armor 1”, or use a table with a row of headings."
    ),
    "import-too-long": N_(
        "I can read {lines} lines of up to {length} characters each. Remove whatever is not a "
        "sheet."
    ),
    "import-too-many": N_("That holds more than {limit} characters. Import fewer at a time."),
    "import-nameless": N_("These numbers have no name. Add one, like “Name: Ana”."),
    "import-no-stats": N_("I found no stat that I know for “{typed}”. Add some, like Strength 2."),
    "import-name-twice": N_("Two characters here are called {name}. Rename or remove one."),
    "import-field-twice": N_("“{typed}” is given twice. Keep one of them."),
    "import-misspelt": N_("“{typed}” looks like a misspelt stat. Correct it or remove it."),
    "import-struck": N_("Part of “{typed}” is struck out. Remove the part that no longer counts."),
    "import-row": N_(
        "A row does not match the headings. Give it one cell for each, and check its separators"
        " and quotation marks."
    ),
    "import-no-name-column": N_("That table has no column of names. Add one, and head it “Name”."),
    "import-no-stat-column": N_(
        "No column of that table is a stat that I know. Use headings like Strength and Armor."
    ),
    "import-no-rows": N_(
        "That table has headings, but no row with a name and numbers. Add one for each character."
    ),
    "import-sideways": N_(
        "That table has a column for each character. Turn it, so that each has a row."
    ),
    "import-name-cell": N_("A row has no name. Fill in its Name cell, or remove the row."),
    "import-quotes": N_(
        "A cell's quotation marks do not pair up. Close the cell with one, and double any inside "
        "it."
    ),
    "import-other-game": N_(
        "That is a {game} sheet, and I don't support that game. For 3D&T Alpha, give F, H, R, A "
        "and PdF."
    ),
    "import-trait": N_(
        "I can't read trait {place} in that JSON. Give it a short “name”, and if you like a "
        "whole-number “level” and short “details”."
    ),
    "import-rich-text": N_("That file is rich text (RTF). Save it as plain text, or paste it."),
    "import-system-unknown": N_("I don't know the system “{typed}”. Write TGT or 3D&T."),
    "import-which-system": N_(
        "The numbers of “{typed}” fit more than one system. Add --system tgt or --system 3dt."
    ),
    "import-system-twice": N_("{name} has two {system} sheets in that JSON. Remove one."),
    "import-file-large": N_(
        "That file is over {limit} MiB. If it is from PluralKit, empty its list of “switches” in a "
        "text editor: I don't need them."
    ),
    "import-roster-large": N_(
        "That holds {count} characters, and you can have {limit} in a server. Choose which to "
        "take with the `only` option, such as `1-1000`."
    ),
    "import-no-room": N_(
        "You can have {limit} characters in a server. That would add {count}, and you have room "
        "for {room}. Take fewer with the `only` option of `/sheet import`, or make room with "
        "`/sheet delete`."
    ),
    "import-span": N_("I can't read “{typed}” as positions. Write the first and last, like 1-200."),
    "import-past-end": N_("That file ends at position {count}. Choose earlier ones."),
    "import-nobody": N_("That {bot} export has no characters. Export from the account with them."),
    "import-export-field": N_(
        "“{typed}” is missing there, or is not as {bot} writes it. Export the file again, and send "
        "it unchanged."
    ),
    "import-simply-plural": N_(
        "That is a Simply Plural export, which I can't read. If your members are in PluralKit "
        "too, send the file from `pk;export` instead."
    ),
    "import-unknown-export": N_(
        "I can't tell which program wrote that file, and a guess could show something private. "
        "Send an unchanged export from Tupperbox, PluralKit or Riposte."
    ),
    "import-many-pictures": N_(
        "That holds more than {limit} portraits that Riposte did not export. Import fewer at once."
    ),
    "import-many-pixels": N_(
        "The portraits in that come to {count} megapixels, and one import can have {limit}. "
        "Scale them down, or import it in parts with `only`: the first can end at {place}."
    ),
    "import-json-crowded": N_(
        "That JSON has more than {values} values, {lists} lists or {objects} objects. Split it "
        "up. If it is from PluralKit, empty its list of “switches”: I don't need them."
    ),
    "import-json": N_(
        "That JSON breaks at line {line}, column {column}. Correct it, or export it again."
    ),
    "import-shape": N_(
        "That JSON is not a list of characters, each with a name and stats. `/sheet export` "
        "gives an example."
    ),
    "import-version": N_("I can only read exports of version {version}. Ask my host to update me."),
    "import-version-odd": N_(
        "The version in that JSON is {typed}. Write the number {version}, without quotation marks."
    ),
    "import-fields": N_(
        "An object in that JSON has more than {limit} fields. Keep only those that `/sheet "
        "export` writes."
    ),
    "import-stats-field": N_(
        "A character in that JSON has no “stats” object. Put its numbers in one, as `/sheet "
        "export` does."
    ),
    "import-name-field": N_("A character in that JSON has no “name”. Give it one."),
    "import-not-text": N_(
        "“{typed}” must be text in that JSON. Write it as one value in quotation marks."
    ),
    "import-not-number": N_(
        "I can't read {typed} in that JSON. Write a whole number, without quotation marks."
    ),
    "import-half-character": N_(
        "Some text in that JSON holds half of an emoji. Remove it, or export the file again."
    ),
    "import-portrait-field": N_(
        "A “portrait” in that JSON must be the picture itself in base64, not a link. Remove it, "
        "and add the picture with `/sheet edit`."
    ),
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
    "body-too-many": N_("That is more than {limit} body parts. List only the optional ones."),
    "no-sheet": N_(
        "{name} has no sheet, and that needs one. Choose another character, or add a sheet with "
        "`/sheet create` under the same name."
    ),
    "no-such-sheet": N_(
        "{name} has no {system} sheet. Choose another system, or add the sheet with "
        "`/sheet create` under the same name."
    ),
    "which-sheet": N_("{name} has several sheets. Say which with `system`."),
    "sheet-taken": N_(
        "You already have a character called {name}, with a {system} sheet. "
        "Choose another name, or change that sheet with `/sheet edit`."
    ),
    "sheet-gone": N_("That sheet has been removed. `/sheet show` shows the others."),
    "hidden-in-tournament": N_(
        "{name} is hidden, and a tournament shows its entrants to everyone. Enter another "
        "character, or stop hiding them on their card, which `/sheet show` gives you."
    ),
    "private-in-tournament": N_(
        "{name} is in {tournament}, which shows their name to everyone. Leave it with "
        "`/tournament leave`, or wait until it ends."
    ),
    "hidden-not-approved": N_(
        "{name} needs approval, and moderators can't see a hidden character. Stop hiding them "
        "on their card, which `/sheet show` gives you."
    ),
    "pronouns-too-long": N_("Those pronouns have {length} characters. Shorten them to {limit}."),
    "colour-unreadable": N_("I can't read “{typed}” as a colour. Write one like #3A7BD5."),
    "post-name-needed": N_(
        "A private name needs a name for posts that does not contain it, or it would show. Set "
        "one in **Details**, or have their name public."
    ),
    "tag-no-text": N_(
        "“{typed}” does not show where your words go. Put the word `text` there, as in `w:text` "
        "or `[text]`."
    ),
    "tag-empty": N_("A tag needs something before or after `text`, as in `w:text` or `[text]`."),
    "tag-too-long": N_("That tag has {length} characters. Shorten it to {limit}."),
    "tag-out-of-character": N_(
        "A message that starts with “{typed}” is always out of character. Start the tag with "
        "something else."
    ),
    "tag-taken": N_(
        "“{typed}” is a tag of {name}. Choose another, or first take it from them with "
        "`/sheet tag` and `remove`."
    ),
    "too-many-tags-in-all": N_(
        "That would give your characters {count} tags in this server, and they can have {limit} "
        "in all. Remove some with `/sheet tag`, or take fewer characters."
    ),
    "too-many-tags": N_(
        "A character can have {limit} tags. Make room with `/sheet tag` and `remove`."
    ),
    "no-tags": N_("{name} has no tags. Add one with a `pattern` such as `w:text`."),
    "tag-which": N_("Say which tag to remove with `pattern`. Choose from: {names}."),
    "tag-not-held": N_("{name} has no tag “{typed}”. Choose from: {names}."),
    "bring-nothing": N_(
        "You have no characters in another server that has me. Make one with `/sheet create`, "
        "or read a file with `/sheet import`."
    ),
    "bring-server-unknown": N_(
        "I know of no such other server with characters of yours. Choose a `server` from the list."
    ),
    "bring-which-server": N_("You have characters in several other servers. Choose a `server`."),
    "bring-too-many": N_(
        "That would give you more than {limit} characters here. Name one `character` to bring, "
        "or make room with `/sheet delete`."
    ),
    "bring-illegal": N_(
        "Nothing was copied: the {system} sheet of {name} breaks this server's rules. Change it "
        "there, name another `character`, or set `sheets` to False."
    ),
    "bring-stale": N_("Your characters have changed since I asked. Use `/sheet bring` again."),
    "character-gone": N_("That character has been deleted. `/sheet list` shows the others."),
    "stock-unknown": N_("There is no stock fighter called “{typed}”. Choose from: {names}."),
    "wrong-system": N_(
        "{name} has a {system} sheet, and this match is {mode}. Choose another fighter or mode."
    ),
    "portrait-too-big": N_("A portrait can be {limit} MiB at most. Upload a smaller picture."),
    "person-portraits-full": N_(
        "I keep at most {limit} portraits for one person, counting all servers and the earlier "
        "portraits that posts and matches still show. Delete characters or posts that you no "
        "longer need, and try again."
    ),
    "server-portraits-full": N_(
        "I keep at most {limit} portraits for one server, and this one has no room left. Delete "
        "characters or posts that you no longer need, or tell a moderator."
    ),
    "portrait-unreadable": N_("I can't read that picture. Upload a PNG, JPEG, WebP or GIF."),
    "picture-pixels": N_(
        "That picture is {width} × {height} pixels. A {format} like it can have {limit} "
        "megapixels, and be {widest} wide and {highest} high. Scale it down, and try again."
    ),
    "picture-interlaced": N_(
        "That picture is {width} × {height} pixels. A progressive or interlaced {format} like it "
        "can have {limit} megapixels, and be {widest} wide and {highest} high. Save it without "
        "that option, or scale it down."
    ),
}
