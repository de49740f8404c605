"""Refusals of the sheet builder."""

from bot.text.language import N_

MESSAGES = {
    "build-gone": N_("That draft has been saved or discarded. `/sheet build` opens another."),
    "build-not-played": N_(
        "This server does not play {system}. `/sheet build` shows what can be built here."
    ),
    "build-over": N_(
        "The sheet is over its points by {by}. Lower or remove something before you save it."
    ),
    "build-disadvantages": N_(
        "Disadvantages give {given} points here, and at this tier they stop at {most}. "
        "Remove one, or make it milder."
    ),
    "build-school": N_(
        "These spells need a school of magic: {names}. Choose one in **Spells**, or remove them."
    ),
    "build-name-taken": N_(
        "You already have a character called {name}, with a {system} sheet. "
        "Press **Save** again, and choose another name."
    ),
}
