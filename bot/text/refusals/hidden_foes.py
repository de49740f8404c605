"""Refusals about foes whose numbers are hidden."""

from bot.text.language import N_

MESSAGES = {
    "odds-hidden": N_(
        "The odds would give away this foe's hidden numbers. Ask again once the game master has "
        "revealed them."
    ),
    "only-the-master-reveals": N_(
        "Only this campaign's game masters can see or reveal its foes' numbers. Ask one of them."
    ),
    "already-revealed": N_("Those numbers have been revealed already. `/duel log` has them."),
    "foe-hidden": N_(
        "{name}'s numbers are hidden, so only the campaign's game masters can rule on them. Ask "
        "one of them to do it, or to reveal that foe."
    ),
}
