"""Refusals about a scene's fights, and its party between them."""

from bot.text.language import N_

MESSAGES = {
    "scene-lobby-open": N_(
        "This scene's fight already has a lobby. Press **Start** or **Close** on its card."
    ),
    "fight-is-the-scenes": N_(
        "This fight is for the scene's party. Bring a character with `/scene join`, then press "
        "**Join** again."
    ),
    "fighting-already": N_("{name} is in this fight already. Choose someone else."),
    "too-hurt-to-fight": N_(
        "{name} is at 0 HP and can't fight. They need healing, or the game master's `/scene set`."
    ),
    "no-sheet-for-fight": N_(
        "{name} has no sheet for {mode}. Their player can add one with `/sheet create`."
    ),
    "party-has-no-copies": N_("{name} is one of the party, and can't be copied. Ask for just one."),
    "rule-in-the-fight": N_(
        "A fight is under way in this scene. Until it ends, change fighters with `/mod panel`."
    ),
    "party-has-no-sheets": N_(
        "Nobody in the party has a sheet or has fought, so nobody has HP. See `/scene status`."
    ),
    "party-is-empty": N_("Nobody is in the party yet. Players come in with `/scene join`."),
    "too-many-conditions": N_(
        "{name} can bear at most {limit} named conditions and spells. The game master can lift "
        "one with **Set values**."
    ),
    "condition-not-borne": N_("{name} has no condition called “{typed}”. See `/scene status`."),
    "not-in-party": N_("Nobody in the party is called “{typed}”. Pick one of the suggestions."),
    "member-has-no-sheet": N_(
        "{name} has no sheet and has not fought, so has no HP. Choose someone else."
    ),
    "member-has-no-pool": N_("{name} has no {pool}. Leave that out."),
    "set-what": N_("Say what to change: set `hp`, `pm` or `condition`."),
    "only-when-down": N_("That condition holds only at 0 HP. Set the HP of {name} to 0 with it."),
    "too-hurt-to-rest": N_("Rest does not help at 0 HP. It takes healing, or `/scene set`."),
    "too-hurt-to-heal": N_(
        "{name} is at 0 HP and can't use anything. Someone else must heal them."
    ),
    "healing-paid-in-hp": N_("Between fights, HP cannot pay for healing. Rest to get MP back."),
    "heal-in-the-fight": N_(
        "You are in the scene's fight. Heal or cast on your turn, with `/use`."
    ),
    "no-healing": N_("You have no healing that anyone in the party needs. See `/scene status`."),
    "nothing-to-cast": N_(
        "Between fights only spells and healing work. You know no spell, and have no healing that "
        "anyone in the party needs. Describe anything else in a post."
    ),
    "not-between-fights": N_(
        "You can't use “{typed}” now. Between fights you can cast your spells, and heal or dispel "
        "only for those who need it. A free spell heals only those at 0 HP. `/use` suggests what "
        "you can, such as: {names}."
    ),
    "target-outside-party": N_(
        "This spell can reach nobody in the party called “{typed}”. For anyone or anything else, "
        "choose **Outside the party**, and say what in your post."
    ),
}
