"""Refusals about prose, deadlines, undoing moves and lobbies."""

from bot.text.language import N_

MESSAGES = {
    # Prose
    "post-empty": N_("That post has no words in it. Write something, then try again."),
    "post-too-long": N_("That post has {length} characters. Shorten it to {limit}."),
    "may-not-speak": N_(
        "You can't send messages here, so neither can your character. Ask a moderator."
    ),
    "slow-mode": N_(
        "This channel is in slow mode, which holds for characters too. You can post again {when}."
    ),
    "channel-behind": N_(
        "{limit} posts are waiting to reach this channel, so I took no more. Try again once they "
        "are out, or ask a moderator to check my permissions here."
    ),
    "writer-behind": N_(
        "{limit} of your posts are waiting to reach this channel, so I took no more. Try again "
        "once they are out."
    ),
    "post-has-many-messages": N_(
        "A move's post can be made of {limit} messages, and yours has that many. Make your move."
    ),
    "not-a-post": N_("That isn't an in-character post of mine. Choose one that is."),
    "not-your-post": N_("{user} wrote that post, and only they can change it. Ask them."),
    "not-your-message": N_(
        "Only a message of your own can be your move. Write one, and choose it."
    ),
    "not-your-fighters-name": N_(
        "That was posted as “{typed}”, and your fighter is {name}. Choose a post under their name."
    ),
    "may-not-attach": N_(
        "You can't attach files here, so neither can your character. Leave the picture out."
    ),
    "not-a-picture": N_("“{typed}” is not a picture. Choose a PNG, JPEG, GIF or WebP file."),
    "picture-large": N_("That picture is over {limit} MiB. Choose a smaller one."),
    "too-many-speakers": N_("One message holds {limit} speakers at most. Send it as two."),
    "too-many-tagged-lines": N_(
        "One message holds {limit} lines with a tag at most. Send it as two, or tag only the "
        "first line of each speaker."
    ),
    "nothing-to-discard": N_("You have no post waiting for a move, so nothing was discarded."),
    "post-on-its-way": N_("Your post is still on its way to the channel. Try again in a moment."),
    "typed-lacks": N_(
        "I lack {permissions} there, so I can't post it in character. Ask a moderator to give me "
        "that, and use `/say` until then."
    ),
    "typed-no-webhook": N_(
        "I could not get a webhook there. If the channel has 15 already, ask a moderator to "
        "remove one. `/say` works without."
    ),
    "typed-attachments-large": N_(
        "I can only upload files of {each} MiB there, and {limit} MiB in all. Send smaller ones, "
        "or send them apart from the text."
    ),
    "typed-attachments-lost": N_("I could not fetch its attachments. Send it again."),
    "typed-refused": N_(
        "Discord refused my copy of it, perhaps for its words, its files or the character's name. "
        "Change those and send it again, or use `/say`."
    ),
    "typed-late": N_("I could not post it in time. Send it again to have it posted in character."),
    "message-used": N_("That message has been a move already. Write a new one."),
    "edit-too-long": N_(
        "An edit has to fit in the messages that the post already has: about {limit} characters. "
        "Shorten it, and add the rest with `/say`."
    ),
    "edit-refused": N_(
        "Discord would not let me change that post. Its thread may be archived, or my webhook "
        "gone. Post it again with `/say`, or ask a moderator to delete it."
    ),
    "cannot-delete-post": N_(
        "The webhook that made that post is gone, and without it I need Manage Messages here. "
        "Ask a moderator to delete the message."
    ),
    "no-post-here": N_("You have no post in this channel to edit. Write one with `/say`."),
    "edit-own-message": N_("That is a message of your own, so edit it as you would any other."),
    "edit-out-of-reach": N_(
        "You can't reach that post from here any more. Use `/edit` in its channel."
    ),
    "correction-empty": N_(
        "Put the new words after `r;edit`, or a character's name after `r;as`. `/edit` opens a "
        "form."
    ),
    "speaker-of-roll": N_(
        "That post rolled dice, so it stays as {name}. Its speaker can change only within "
        "{minutes} minutes, and while it is the last post here. You can still edit its words."
    ),
    "speaker-of-move": N_(
        "That post is part of {name}'s move, so it keeps its speaker. You can still change its "
        "words, or delete it."
    ),
    "called-lately": N_("That post's writer was called a moment ago. You can ring again {when}."),
    "npc-not-master": N_(
        "Only the game master of this channel's scene or match can speak as an NPC. Open a scene "
        "with `/scene open`, or make a character with `/sheet create story`."
    ),
    "npc-and-character": N_("A post has one speaker. Give either `character` or `npc`."),
    "npc-name-taken": N_(
        "“{typed}” could be taken for a player's character. Give your NPC another name."
    ),
    "nothing-to-erase": N_("None of those posts are left, so there is nothing more to erase."),
    "log-elsewhere": N_("That match was held in {channel}. Ask for its log there."),
    "history-closed": N_(
        "You can't read this channel's history, so its stories are closed to you. "
        "Ask a moderator for access."
    ),
    # Time
    "duration-unreadable": N_("I can't read “{typed}” as a time. Try `10m`, `2h` or `3 days`."),
    "deadline-range": N_(
        "“{typed}” is out of range. A turn has from 1 minute to 14 days, or `none`."
    ),
    "date-unreadable": N_(
        "I can't tell when “{typed}” is. Write `5 days`, a date as year-month-day, or `back`."
    ),
    "date-range": N_("“{typed}” is not within the coming year. Choose a date that is."),
    "not-waiting": N_("That is for the other side to decide. The late player can still move."),
    "nothing-to-undo": N_("There is no move to take back. Carry on from here."),
    "too-long-to-undo": N_(
        "Nothing can be taken back once a match has {limit} steps. "
        "Play on, or have a moderator settle it with `/mod end`."
    ),
    "player-erased": N_("A player has deleted their data, so nothing here can be taken back."),
    # Lobbies
    "already-joined": N_("You are in this lobby already. **Fighter** changes who you fight as."),
    "not-joined": N_("You aren't in this lobby yet. Press **Join** first."),
    "game-master-joins": N_(
        "You can't fight in a scene that you set. First use **Set up** to remove your own "
        "characters, wounds and ambushes."
    ),
    "match-in-thread": N_("Your match is in {channel}. Make your move there."),
    "lobby-full": N_("A match holds {limit} fighters at most. Someone has to leave first."),
    "lobby-changed": N_("Someone has left the lobby since then. Press **Set up** again."),
    "lobby-empty": N_("Nobody is in this lobby yet. Join it, or add a fighter."),
    "fighter-missing": N_(
        "{user} has not chosen a fighter. Wait for them, or remove them with **Set up**."
    ),
    "not-a-number": N_("“{typed}” is not a whole number. Write one like 12."),
}
