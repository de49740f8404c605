"""Refusals about a campaign's own sheets and its XP."""

from bot.text.language import N_

MESSAGES = {
    "campaign-sheet-gone": N_("That sheet is gone. `/campaign show` leads to the party's sheets."),
    "campaign-sheet-not-yours": N_(
        "That is another player's sheet. Your own is under **Sheets and XP**, in `/campaign show`."
    ),
    "campaign-sheet-for-master": N_(
        "Only a game master of this campaign can do that. `/campaign show` says who they are."
    ),
    "campaign-sheet-left": N_(
        "{name} has left this campaign. Their sheet can change once they have joined again."
    ),
    "campaign-sheet-missing": N_(
        "{name} has no sheet to spend XP on. Make one with `/sheet build`, and the campaign will "
        "copy it. The XP waits until then."
    ),
    "campaign-sheet-same": N_(
        "{name} has no other sheet in the server, so there is nothing to take afresh."
    ),
    "campaign-sheet-over": N_(
        "{name} would have {points} points, and may have {budget} in this campaign. Mend the "
        "sheet with `/sheet build` here, or ask the game master to allow it."
    ),
    "campaign-sheet-fits": N_("{name}'s sheet is within its points by now, so it can fight."),
    "stand-in-over-limit": N_(
        "{name} has {points} points, and this campaign's limit is {budget}. Choose another fighter."
    ),
    "sheet-request-gone": N_(
        "That change has been answered, withdrawn or replaced, so nothing was done. Any that "
        "still waits is under **Sheets and XP**, in `/campaign show`."
    ),
    "sheet-request-over": N_(
        "That change takes {points} points, and the sheet may now have only {budget}. Award more "
        "XP first, or refuse it."
    ),
    "campaign-xp-range": N_(
        "{name} has {xp} XP in this campaign, and can have from 0 to {limit}. Nobody's XP has "
        "changed, so try another amount."
    ),
    "campaign-xp-stays": N_(
        "A campaign's XP stays in the campaign, so there is nothing to grant. Players spend it "
        "from `/campaign show`."
    ),
}
