"""Refusals about moderating, rewards and tournaments."""

from bot.text.language import N_

MESSAGES = {
    "not-a-moderator": N_(
        "Only a Battle Moderator, or someone with Manage Server, can do that. Ask one of them."
    ),
    "not-the-game-master": N_(
        "Only the game master, {user}, a Battle Moderator or someone with Manage Server can do "
        "that. Ask one of them."
    ),
    "not-a-manager": N_("Only someone with Manage Server can do that. Ask one of them."),
    "not-an-arena": N_("This server holds its matches in {channels}. Start yours there."),
    "posting-not-here": N_("This server does not allow posting in character in this channel."),
    "posting-there": N_("Post in {channels}."),
    "posting-nowhere": N_(
        "No channel is open for it. Ask the staff to choose one with `/arena posting`."
    ),
    "barred": N_(
        "A moderator has barred you from posting in character in this server. In a match, you can "
        "still write under your own name and choose **Use as my move**."
    ),
    "bar-ends": N_("You can post in character again {when}."),
    "bar-whom": N_("Choose the `member` whom that is for. It has to be a person, not a bot."),
    "bar-or-lift": N_("Give `for` to set a bar's length, or `lift` to end it now, but not both."),
    "bar-range": N_(
        "“{typed}” is out of range. A bar lasts from 1 minute to a year; leave `for` out for one "
        "with no end."
    ),
    "not-barred": N_("{user} is not barred. `/mod bar` lists who is."),
    "own-bar": N_("Nobody sets or lifts a bar on themselves. Ask another moderator."),
    "own-match": N_("Nobody runs or rules on a match that they fight in. Ask another moderator."),
    "own-tournament": N_("Nobody rules on a tournament that they entered. Ask another moderator."),
    "own-character": N_("Nobody rules on their own character. Ask another moderator."),
    "same-fighter-twice": N_("A match needs two different people. Name another."),
    "not-approved": N_(
        "{name} is not approved for regulated play. "
        "Ask a moderator to use `/mod approve`, or take a stock fighter."
    ),
    "gear-not-approved": N_(
        "{name} is approved with {stat} {value}, and can bring no more to a regulated match. "
        "For more, put it on a sheet of your own and ask a moderator to approve that."
    ),
    "sheet-changed": N_("That sheet has changed or gone since then. Use `/mod approve` again."),
    "nobodys-character": N_("Nobody here has a character called “{typed}”. Pick a suggestion."),
    "whose-character": N_("Several people have a character called “{typed}”. Set `member` too."),
    # Regulated matches
    "word-limits": N_(
        "`min_words` goes from 0 to {limit}, and `max_words` must not be lower. Change one."
    ),
    "too-few-words": N_(
        "A post in this match needs at least {limit} words, and that has {count}. "
        "Nothing was rolled. Use **Write and attack** to add to it."
    ),
    "too-many-words": N_(
        "A post in this match has at most {limit} words, and that has {count}. "
        "Nothing was rolled. Shorten it and try again."
    ),
    "not-in-regulated": N_("That is not allowed in a regulated match. Ask a moderator."),
    "paused": N_("This match is paused. It goes on when a moderator uses `/mod resume`."),
    "ruling-stands": N_("That would overturn a ruling. Ask a moderator to undo it."),
    # Rulings
    "which-match": N_(
        "No match has been held here. Name one with `match`; `/mod matches` lists them."
    ),
    "several-matches": N_("That could mean several matches. Name one with `match`."),
    "candidate-offered": N_("Match {number} ({typed}) is waiting to begin in {channel}."),
    "candidate-live": N_("Match {number} ({typed}) is under way in {channel}."),
    "candidate-over": N_("Match {number} ({typed}) ended in {channel}."),
    "several-cards": N_("You are on several cards here. Press **Gear** on the one that you mean."),
    "result-changed": N_("That match has changed in the meantime. Look at it, and rule again."),
    "not-begun": N_("That match has not begun. To call it off, use the button on its card."),
    "undo-first": N_("That match is over. Reopen it with `/mod undo` first."),
    "undo-range": N_("That match has {limit} to undo. Choose from 1 to {limit}."),
    "undo-at-once": N_("One undo takes back from 1 to {limit} moves. Undo again to go further."),
    "autopilot-playing": N_(
        "The autopilot is playing that move already. Wait for its post, or use `/mod pause`."
    ),
    "no-deadline": N_("No clock is running in that match, so there is nothing to extend."),
    "extension-range": N_("“{typed}” is out of range. Extend by 1 minute to 14 days."),
    "outcome-unknown": N_(
        "“{typed}” is not an outcome. Choose `draw`, `void` or a winner: {names}."
    ),
    "reason-too-long": N_("That reason has {length} characters. Shorten it to {limit}."),
    "gear-never-had": N_("That fighter brought no {stat}. Choose the other item."),
    "no-lobby": N_("No lobby is open here. Open one with `/duel open`."),
    "xp-range": N_("That correction must be from {low} to {high}. Choose a number in between."),
    "xp-zero": N_(
        "A correction of 0 would change nothing. Give the XP to add, or below 0 to take some away."
    ),
    # Game masters
    "lobby-unaccepted": N_(
        "The lobby has changed since {names} agreed to it. "
        "They must press **Accept** on the card first, unless you remove them with **Set up**."
    ),
    "lobby-accepted": N_("You have accepted this lobby as it stands. The host starts the match."),
    "no-reinforcements": N_(
        "Nobody joins a regulated match. For a fight with monsters, use `/duel open`."
    ),
    "copies-range": N_("There is room for {limit} more. Choose from 1 to {limit} copies."),
    "side-unknown": N_(
        "“{typed}” is not a side. Give a team from 1 to {limit}, or pick a suggestion."
    ),
    "monster-which": N_("Choose a fighter or paste a stat line, and leave the other empty."),
    "stat-line-too-long": N_("That stat line has {length} characters. Shorten it to {limit}."),
    "monster-pool": N_("A monster's {pool} must be from {low} to {high}. Change that number."),
    "effect-half": N_(
        "An effect that changes a number needs both which one and by how much. "
        "Give both, or neither for a name alone."
    ),
    "term-not-in-mode": N_("{option} is not used in {mode}. Leave it out and try again."),
    "term-needs-game-master": N_(
        "{option} needs a game master, who does not fight. "
        "Either leave it off, or stay out of the fight."
    ),
    "nothing-to-switch": N_(
        "No fighter of yours here has a trait that depends on the story. "
        "For another's, ask their player or the game master."
    ),
    "seats-changed": N_("Someone has left the lobby since then. Press **Story traits** again."),
    # Set-up
    "chosen-channel-closed": N_(
        "I can't post in {channel} without the {permissions} permission, so nothing was changed. "
        "Allow it for me under **Edit Channel**, **Permissions**, and choose the channel again."
    ),
    "chosen-channel-gone": N_("I can't find that channel. Choose another."),
    "server-unavailable": N_(
        "Discord has not told me this server's channels yet. Try again in a minute."
    ),
    "role-everyone": N_("Everyone has that role. Choose another."),
    "role-managed": N_("That role belongs to a bot or an integration. Choose another."),
    "role-powerful": N_(
        "That role carries moderation powers, so it can't be a reward. Choose another."
    ),
    "role-above-bot": N_("That role is not below mine, so I can't give it. Move my role above it."),
    "role-above-you": N_("That role is not below your own highest. Ask someone above it."),
    "level-range": N_("Rewards go with levels 2 to {limit}. Choose one of those."),
    "value-needed": N_("Give both `setting` and its new `value`."),
    "season-over": N_("That season has ended already, and season {season} is under way."),
    "ratings-pending": N_(
        "The ratings are still being worked out, and a ladder can only be archived once they are. "
        "Try again in a minute."
    ),
    "season-unknown": N_("This server's seasons go from 1 to {limit}. Choose one of those."),
    # Tournaments
    "no-tournament": N_(
        "No tournament is under way. A moderator starts one with `/tournament create`."
    ),
    "which-tournament": N_(
        "Several tournaments are under way. Use this in one's channel: {channels}."
    ),
    "tournament-elsewhere": N_("This channel's tournament is over. Use this in {channels}."),
    "tournament-busy": N_(
        "This channel has a tournament already. Finish it, or use another channel."
    ),
    "tournament-in-thread": N_(
        "A tournament makes threads, which this place cannot have. Create it in a text channel."
    ),
    "tournament-full": N_("This tournament holds {limit} entrants, and is full. Try the next one."),
    "tournament-not-started": N_("That tournament has not started. Use `/tournament start`."),
    "tournament-moved-on": N_("That match is no longer part of its tournament, and stays closed."),
    "sign-up-closed": N_("Sign-up is closed. `/tournament show` has the standings."),
    "too-few-entrants": N_(
        "A tournament needs {limit} entrants, and this has {count}. Wait for more."
    ),
    "not-entered": N_("{user} is not in this tournament. `/tournament show` lists who is."),
    "round-unfinished": N_(
        "This round still has matches under way: {count}. Wait, or settle them with `/mod end`."
    ),
    "next-match-played": N_(
        "That would change who fights in match {number}, which has begun. Void that one first."
    ),
}
