"""Refusals about a campaign's bestiary, its groups, and sending them into a fight."""

from bot.text.language import N_

MESSAGES = {
    "bestiary-full": N_("A bestiary holds {limit} entries. Delete some to make room."),
    "bestiary-empty": N_("The bestiary is empty. Fill it with **Paste or upload**."),
    "bestiary-nothing-read": N_(
        "I found no monster there. Write a name and its numbers, like “Goblin: F1 H1 R1 A0 PdF0”, "
        "or “Name: Innkeeper” for a voice."
    ),
    "monster-gone": N_("That entry is no longer in the bestiary. Choose another."),
    "monster-changed": N_(
        "{name} has been changed since you opened that form. Look at it, and edit it again."
    ),
    "monster-name-taken": N_("The bestiary already has {name}. Edit that, or choose another name."),
    "monster-twice": N_("An earlier block has the same name. Rename or remove one."),
    "monster-which-system": N_(
        "Those numbers fit more than one game. Give all of the stats, even those that are 0."
    ),
    "monster-portraits-left-out": N_("The monsters were saved without this file's portraits."),
    "monster-is-a-voice": N_(
        "{name} has no numbers, and is only a voice. Give it some with **Edit** in the bestiary."
    ),
    "monster-unknown": N_("The bestiary has nothing called “{typed}”. Add it first."),
    "monster-group-gone": N_("That group has been deleted. Choose another."),
    "monster-group-taken": N_("Another group goes by that name. Choose a different one."),
    "monster-group-size": N_(
        "A group has from 1 to {limit} monsters in all. Write them like “3 Goblin, 1 Ogre”."
    ),
    "monster-group-mixed": N_("A group's monsters must be of one game. Save them as two groups."),
    "too-many-monster-groups": N_("A bestiary holds {limit} groups. Delete one first."),
    "monster-groups-unreadable": N_(
        "I couldn't read the groups in that file. Save them again with **New group**."
    ),
    "no-room-for-foes": N_(
        "Those are {count} fighters, and the fight has room for {limit} more. Send fewer."
    ),
    "foes-changed": N_(
        "The foes have changed since that menu was drawn, so I sent nobody. Choose again if you "
        "want more."
    ),
    "place-closed-to-me": N_(
        "I can't post in {channel}, where I lack {permissions}. Ask an admin to allow that."
    ),
    "chapter-not-open": N_(
        "That needs an open chapter. Press **Reopen** on one's card, or open a new one from "
        "`/campaign show`."
    ),
    "nobody-to-keep": N_(
        "The bestiary has this fight's monsters already, so there is none to keep."
    ),
}
