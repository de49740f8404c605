"""The refusals of calls for a moderator, and of suspensions from rated play."""

from bot.text.language import N_

MESSAGES = {
    "call-closed": N_("That call is no longer open. `/start` shows what waits on you."),
    "call-is-anothers": N_("That call is between {user} and the moderators."),
    "call-is-open": N_(
        "You already have a call open here. Press **Call a moderator** to read or withdraw it."
    ),
    "call-needs-note": N_("Say what you have decided, so that the players know."),
    "call-needs-part": N_("Only those who take part can call a moderator. Write to one instead."),
    "call-needs-text": N_("Say what the dispute is about, so that a moderator can settle it."),
    "call-too-late": N_("That is no longer being played. Write to a moderator instead."),
    "too-many-calls": N_(
        "You have made your {limit} calls here, and can make another {when}. Until then, write to "
        "a moderator yourself."
    ),
    "own-dispute": N_("You have a part in this dispute, so another moderator must settle it."),
    "own-suspension": N_("Nobody suspends or reinstates themselves. Ask another moderator."),
    "not-suspended": N_("{user} is not suspended."),
    "suspend-bot": N_("Bots play no rated matches. Choose a person."),
    "suspended": N_(
        "{user} is suspended from rated play, and can enter tournaments again once that ends."
    ),
    "suspension-needs-reason": N_("Give a reason, since the member will be told it."),
    "suspension-range": N_(
        "“{typed}” is out of range. A suspension lasts from 1 minute to a year; leave the length "
        "empty for one with no end."
    ),
}
