"""Refusals about moderating, rewards and tournaments."""

from bot.text.language import N_

MESSAGES = {
    "not-a-moderator": N_(
        "Only a Battle Moderator, or someone with Manage Server, can do that. Ask one of them."
    ),
    "not-a-manager": N_("Only someone with Manage Server can do that. Ask one of them."),
    "not-an-arena": N_("This server holds its matches in {channels}. Start yours there."),
    "own-match": N_("Nobody runs or rules on a match that they fight in. Ask another moderator."),
    "own-tournament": N_("Nobody rules on a tournament that they entered. Ask another moderator."),
    "own-character": N_("Nobody rules on their own character. Ask another moderator."),
    "same-fighter-twice": N_("A match needs two different people. Name another."),
    "not-approved": N_(
        "{name} is not approved for regulated play. "
        "Ask a moderator to use `/mod approve`, or take a stock fighter."
    ),
    "sheet-changed": N_("That sheet has changed or gone since then. Use `/mod approve` again."),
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
    "not-begun": N_("That match has not begun. To call it off, use the button on its card."),
    "undo-first": N_("That match is over. Reopen it with `/mod undo` first."),
    "undo-range": N_("That match has {limit} to undo. Choose from 1 to {limit}."),
    "no-deadline": N_("No clock is running in that match, so there is nothing to extend."),
    "extension-range": N_("“{typed}” is out of range. Extend by 1 minute to 14 days."),
    "outcome-unknown": N_(
        "“{typed}” is not an outcome. Choose `draw`, `void` or a winner: {names}."
    ),
    "reason-too-long": N_("That reason has {length} characters. Shorten it to {limit}."),
    "gear-never-had": N_("That fighter brought no {stat}. Choose the other item."),
    "no-lobby": N_("No lobby is open here. Open one with `/duel open`."),
    "xp-range": N_("That correction must be from {low} to {high}. Choose a number in between."),
    # Set-up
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
    "season-unknown": N_("This server's seasons go from 1 to {limit}. Choose one of those."),
    # Tournaments
    "no-tournament": N_(
        "No tournament is under way. A moderator starts one with `/tournament create`."
    ),
    "which-tournament": N_(
        "Several tournaments are under way. Use this in one's channel: {channels}."
    ),
    "tournament-busy": N_(
        "This channel has a tournament already. Finish it, or use another channel."
    ),
    "tournament-in-thread": N_("A tournament makes threads, so create it in an ordinary channel."),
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
