"""The refusals of open challenges, rematches and head-to-head records."""

from bot.text.language import N_

MESSAGES = {
    "open-challenges-limit": N_(
        "You have {limit} open challenges in this server, which is the most. Withdraw one first. "
        "`/duel mine` lists them."
    ),
    "challenge-taken": N_(
        "Someone else took that challenge first. Post your own with `/duel challenge`."
    ),
    "challenge-not-taken": N_("Press **Accept** or **Fighter** to take this challenge first."),
    "taker-may-not-speak": N_(
        "You can't send messages here, so you can't take this challenge. Ask a moderator."
    ),
    "rematch-not-yours": N_(
        "Only those who fought this match can ask for a rematch. Make your own challenge with "
        "`/duel challenge`."
    ),
    "rematch-player-gone": N_(
        "One of this match's players has erased their data. Make a new challenge with "
        "`/duel challenge`."
    ),
    "versus-self": N_("A head-to-head record needs two people. Choose someone else."),
}
