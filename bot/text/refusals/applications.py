"""Refusals about profiles, applications, and who may post by which means."""

from bot.text.language import N_

MESSAGES = {
    "answer-too-long": N_(
        "The answer to “{typed}” has {length} characters. Shorten it to {limit}."
    ),
    "profile-fields-changed": N_(
        "The server's profile fields have changed. Open the form again with `/sheet apply`."
    ),
    "form-unreadable": N_(
        "I found no name in that form. Begin it with a line such as `Name: Wren`."
    ),
    "form-rest-too-long": N_(
        "What is not a profile field becomes the description, and that has {length} characters. "
        "Shorten it to {limit}."
    ),
    "applications-closed": N_("This server takes no applications. You can post without one."),
    "application-hidden": N_(
        "The staff can't review {name} while the whole character is private. Change that on their "
        "card, then send them."
    ),
    "application-incomplete": N_("Fill these in before you send the application: {names}."),
    "too-many-applications": N_(
        "{limit} of your characters are waiting for review. Send more once the staff have answered."
    ),
    "application-gone": N_(
        "That character has been deleted or made private. `/mod approve` has the rest of the queue."
    ),
    "application-changed": N_(
        "That character has changed, or someone has decided already. Look again with "
        "`/mod approve`."
    ),
    "own-application": N_("That character is your own. Ask another moderator to decide."),
    "character-unapproved": N_(
        "Only approved characters post in this server. Send {name} to the staff with "
        "`/sheet apply`."
    ),
    "character-waiting": N_(
        "{name} is waiting for the staff's review, and can post once approved. I will tell you "
        "their answer."
    ),
    "character-needs-changes": N_(
        "The staff have asked for changes to {name}. Make them, and send the character again with "
        "`/sheet apply`."
    ),
    "character-refused": N_(
        "The staff have refused {name}, who can't post here. `/sheet apply` shows their reason."
    ),
    "character-retired": N_("{name} is retired, and can't post. Ask the staff to bring them back."),
    "voice-unapproved": N_(
        "In this server, narrating or voicing an NPC takes an approved character of your own. Send "
        "one to the staff with `/sheet apply`."
    ),
    "typed-only": N_(
        "This server allows only typed posts. Type your words in the channel with your character's "
        "tag, which `/sheet tag` sets. To change a post, type `r;edit` and the new words."
    ),
    "typed-only-impossible": N_(
        "I can't read typed messages, so nobody could post. Ask whoever hosts me to set "
        "`MESSAGE_CONTENT=true`."
    ),
    "field-label": N_("“{typed}” can't be a field. Give it a name of 1 to {limit} characters."),
    "too-many-fields": N_("That is {count} fields. Keep {limit} at most."),
}
