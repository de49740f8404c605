"""Refusals about a campaign's notes, random tables, whispers and book."""

from bot.text.language import N_

MESSAGES = {
    "note-empty": N_("That needs both a title and some text. Open the form again to add them."),
    "note-gone": N_("That has been deleted. Open the list again to see what is left."),
    "note-changed": N_(
        "“{name}” has been edited since you asked, so I have not deleted it. Read it again first."
    ),
    "too-many-notes": N_("A campaign can have {limit} notes. Delete one first."),
    "too-many-tables": N_("A campaign can have {limit} random tables. Delete one first."),
    "table-too-short": N_("A table needs at least two entries. Put each on a line of its own."),
    "table-too-long": N_(
        "That table has {count} entries, and a table can have {limit}. Split it in two."
    ),
    "table-entry-long": N_("Line {line} is longer than {limit} characters. Shorten it."),
    "table-entry-rolls": N_("An entry can have {limit} rolls at most. Take some out."),
    "table-entry-stat": N_("A table has no sheet to take “{typed}” from. Type its number instead."),
    "table-line": N_(
        "That is about line {line}, “{typed}”. To keep dice as text, put them between backticks."
    ),
    "table-weight-zero": N_("Line {line} has a weight of 0. Give it more, or take it out."),
    "table-unnumbered": N_(
        "Line {line}, “{typed}”, has no number, though other lines have. Number it, take it out, "
        "or join it to the line above. If those numbers are amounts, write them as dice, as in "
        "`1d3 goblins`."
    ),
    "table-range-backwards": N_(
        "The range “{typed}” on line {line} runs backwards. Put the lower number first."
    ),
    "table-overlap": N_(
        "Line {line} has {number}, which another line has too. Renumber one of them, or write "
        "weights as in `3x Goblins`."
    ),
    "table-gap": N_(
        "No line has {number}, which should come before line {line}. Add an entry for it, or "
        "widen a range."
    ),
    "table-dice": N_(
        "The heading says “{typed}”, but the entries run from {low} to {high}. Mend one or the "
        "other. A long table may have been cut short as you pasted it."
    ),
    "table-roll-gone": N_("I no longer have that roll. Roll on the table again."),
    "table-roll-told": N_("That result has been told in {channel} already."),
    "whisper-no-player": N_("{user} is not a player in this campaign now. Choose someone else."),
    "whisper-empty": N_("That whisper has no words in it. Write some, and send it again."),
    "book-empty": N_(
        "Nothing has been written yet in any chapter that you can see. Try again after a post."
    ),
    "party-unchecked": N_(
        "Discord did not tell me who in the party can see this channel, so I have not opened the "
        "chapter. Try again in a few minutes."
    ),
    "book-unchecked": N_(
        "Discord did not tell me which chapters you can see. Try again in a few minutes."
    ),
}
