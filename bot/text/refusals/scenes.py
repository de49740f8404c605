"""Refusals about scenes."""

from bot.text.language import N_

MESSAGES = {
    "no-scene-here": N_("There is no scene here. Start one with `/scene open`."),
    "scene-unknown": N_("I don't know that scene. Choose one of those that I suggest."),
    "story-elsewhere": N_("That scene was held in {channel}. Ask for its story there."),
    "story-unsent": N_("Discord did not take all of the story, starting at “{typed}”. Try again."),
    "export-unsent": N_("Discord did not take part {number} of your export. Try again."),
    "scene-in-thread": N_("Your scene is in {channel}. Do that there."),
    "scene-elsewhere": N_("That scene is in {channel}. Do that there."),
    "join-needs-history": N_(
        "This scene has begun, and you can't read this channel's history. "
        "Ask a moderator for access, and then join."
    ),
    "scene-here-already": N_(
        "A scene is open here already. Join it, or open yours in a thread with `thread`."
    ),
    "scene-closed": N_("This scene is closed. Its game master can use `/scene reopen`."),
    "scene-resting": N_("This scene is resting. Anyone in it can use `/scene reopen`."),
    "scene-is-open": N_("This scene is open. `/scene status` shows whose post it is."),
    "title-length": N_("A title has 1 to {limit} characters. Change it, and try again."),
    "free-has-no-deadline": N_(
        "In free order nobody has a turn to be late for. Leave `deadline` out, or change `order`."
    ),
    "scene-thread-refused": N_(
        "Discord would not make that thread. Make one yourself, and open the scene in it."
    ),
    "may-not-make-threads": N_(
        "You can't create threads here, so I won't for you. Leave `thread` out."
    ),
    "not-the-scenes-master": N_(
        "Only the scene's game master, {user}, or a moderator can do that. Ask them."
    ),
    "scene-has-no-master": N_("This scene has no game master now. Ask a moderator."),
    "only-the-cast": N_(
        "This scene has no game master, so that is for its cast or a moderator. Join it first."
    ),
    "needs-a-master": N_(
        "That takes a game master, and this scene has none. Ask a moderator, or offer to be one "
        "under **Manage** in `/scene status`."
    ),
    "leaderless-needs-character": N_(
        "With no game master, you join the scene as your active character, and you have none. "
        "Make one with `/sheet create story`, and try again."
    ),
    "turn-not-stalled": N_("This turn can be skipped {when}. Wait for their post until then."),
    "not-the-master-now": N_("You are not this scene's game master. Its card says who is."),
    "scene-has-master": N_("{user} is this scene's game master. They would have to step down."),
    "chapter-follows-campaign": N_(
        "A chapter has its campaign's game masters. Change them in `/campaign show`."
    ),
    "volunteered-already": N_(
        "You have offered already. Ask another of the cast to press **Agree** on your offer."
    ),
    "offer-lapsed": N_("That offer no longer stands. `/scene status` lets you make another."),
    "own-offer": N_("You can't agree to your own offer. Ask another of the cast."),
    "summary-length": N_("A summary has {limit} characters at most. Shorten it, and try again."),
    "summary-changed": N_(
        "The summary was changed while you wrote. Read it in `/scene recap`, and then press "
        "**Pin a summary** again. Your words are kept."
    ),
    "recap-unseen": N_(
        "You can't read the history of that scene's channel. Ask a moderator for access."
    ),
    "master-stays": N_("A game master can't be removed. `/scene close` ends their scene."),
    "not-in-scene": N_("You are not in this scene's order. `/scene join` brings you in."),
    "not-in-cast": N_("{user} is not in this scene. They can use `/scene join`."),
    "not-removed": N_("{user} has not been removed. They can use `/scene join`."),
    "removed-from-scene": N_(
        "You were removed from this scene. Ask its game master to let you back."
    ),
    "in-scene-already": N_(
        "{name} is in this scene already. To bring another, name them in `/scene join`."
    ),
    "too-many-roles": N_(
        "You have {limit} characters in the party, which is the most. You can still post as any."
    ),
    "scene-full": N_("A scene holds {limit} people at most. Someone has to leave first."),
    "scene-worn-out": N_(
        "{limit} characters have been through this scene, which is the most. Open a new one."
    ),
    "in-story-already": N_("That post is in the story already. Write a new one."),
    "not-your-roles-name": N_(
        "That was posted as “{typed}”, and here you play {names}. Choose a post under such a name."
    ),
    "no-party": N_("Nobody has a character in this scene. They can use `/scene join`."),
    "who-unknown": N_(
        "Nobody in the party is called “{typed}”. Choose from these, with commas between: {names}."
    ),
    "none-in-party": N_("{user} has no character in the party. They can use `/scene join`."),
    "party-changed": N_("Someone whom you chose has left the party. Choose again."),
    "nobody-can-check": N_(
        "None of them has a sheet of a system with checks. They can add one with "
        "`/sheet create` under the same name, or use `/roll`."
    ),
    "check-not-yours": N_("This check asks for no character of yours. For your own, use `/check`."),
    "check-rolled": N_("Your roll for this check has been made. It stands, and the post shows it."),
    "check-left": N_("Your character has left the scene. To roll, come back with `/scene join`."),
    "check-done": N_("Nobody is left to roll this check. `/scene check` asks for another."),
    "check-gone": N_(
        "Whoever asked for this check has deleted their data. `/scene check` asks for another."
    ),
    "scene-xp-amount": N_("Give an `amount` from 1 to {limit}, or a negative one to take XP back."),
    "scene-xp-range": N_(
        "{name} has {xp} XP in this scene, and must stay from 0 to {limit}. "
        "Change `amount` or `who`."
    ),
    "grant-is-whole": N_(
        "`grant` settles the whole scene's XP. Leave `who` and `reason` out, or give an `amount`."
    ),
    "scene-xp-changed": N_("This scene's XP has changed since then. Press **Grant XP** again."),
    "scene-moved-on": N_("The turn has moved on since then. `/scene status` shows whose it is."),
    "scene-is-free": N_("This scene has no turns. Post whenever you like."),
    "scene-fighting": N_("A fight is under way in this scene. Finish it first."),
    "nobody-to-pass-to": N_("Nobody else is here to take the turn. Post, or wait for them."),
    "writer-away": N_("{user} is away, and comes back {when}. Choose someone else."),
    "writer-barred": N_("{user} can't post in character for now. Choose someone else."),
    "name-another": N_("You can't name yourself. Choose someone else."),
    "next-already": N_("{user} is next already. Wait for their post, or choose someone else."),
    "order-is-fixed": N_(
        "This scene goes in rotation. To pass your own turn, use `/scene next` with no member."
    ),
    "not-your-post-yet": N_("The turn is not yours to pass. Wait for it, or ask the game master."),
}
