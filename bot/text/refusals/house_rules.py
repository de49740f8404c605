"""Refusals about house rules and the files that they come in."""

from bot.text.language import N_

MESSAGES = {
    "text-file-large": N_("That file is over {limit} MiB. Send a smaller one, with only the text."),
    "text-file-binary": N_(
        "I can't read that file as text. Save it as plain text or CSV, in UTF-8, and send it again."
    ),
    "house-key": N_("There is no house rule called “{typed}”. Choose from: {names}."),
    "house-value": N_("{key} can't be “{typed}”. Choose from: {allowed}."),
    "house-line-key": N_(
        "Line {line}: there is no house rule called “{typed}”. Correct it (the nearest are "
        "{names}) or remove the line."
    ),
    "house-line-value": N_("Line {line}: {key} can't be “{typed}”. Choose from: {allowed}."),
    "house-line-long": N_(
        "Line {line} is too long. Put each setting or body part on its own line."
    ),
    "house-repeated": N_("Line {line}: “{typed}” is already on line {first}. Keep only one."),
    "house-empty": N_(
        "I found no body parts there. Write one on each line, like `Head: d16 d16 d20`."
    ),
    "house-header": N_(
        "Line {line}: I can't tell which column is which. "
        "Name one each Part, Attack, Defence and Severity."
    ),
    "house-row": N_(
        "Line {line}: “{typed}” isn't a body part with exactly three dice. Give attack, defence "
        "and severity, like `Head: d16 d16 d20`, or start the line with # to leave it out."
    ),
    "house-total": N_("Line {line} is a row of totals, not a body part. Remove it."),
    "house-die": N_(
        "Line {line}: I can't use “{typed}” as a die. "
        "Give a single die of {low} to {high} sides with nothing added, like `d16`."
    ),
    "house-part-name": N_(
        "Line {line}: “{typed}” can't name a body part. Use a name of 1 to {limit} characters "
        "without : = or #, then exactly three dice."
    ),
    "house-parts-many": N_("Line {line}: a table holds at most {limit} parts. Remove some."),
}
