"""Refusals about challenges and matches."""

from bot.text.language import N_

MESSAGES = {
    # Where
    "server-only": N_(
        "Characters and matches belong to a server. Use this in a channel of one that I'm in."
    ),
    "missing-permissions": N_(
        "I can't do that here without the {permissions} permission. "
        "Ask a moderator to give it to me, or use another channel."
    ),
    "post-delayed": N_(
        "That is saved, but I could not post it. I'll keep trying, and `/duel status` tries at "
        "once. If it lasts, ask a moderator to check that I have {permissions} here."
    ),
    "post-outage": N_(
        "That is saved, but Discord is having trouble, so I could not post it. "
        "I'll keep trying, and nobody loses their turn over it."
    ),
    "post-left-out": N_(
        "That is saved, but I am not in this private thread, so I could not post it. "
        "Mention me here to add me, and I'll catch up."
    ),
    "ended-unposted": N_("The match is over. {verdict}"),
    "left-out-of-thread": N_(
        "I can't post in a private thread until I'm in it. Mention me here, then try again."
    ),
    "form-too-late": N_("I was too slow to open that form. Try again."),
    "post-rejected": N_(
        "That is saved, but Discord refused to show it, perhaps because of this server's AutoMod. "
        "`/duel status` shows where things stand."
    ),
    "channel-busy": N_(
        "A match is already running here. Wait for it to end, or start afresh in another channel."
    ),
    "practice-stalemate": N_(
        "No roll could let {name} or {foe} hurt the other, so the match would be a draw at once. "
        "Name another `foe` in `/duel practice`."
    ),
    "no-match-here": N_(
        "No match is running here. Start one with `/duel challenge` or `/duel practice`."
    ),
    "match-unknown": N_("I don't know that match in this server. Pick one of the suggestions."),
    "control-unknown": N_("That control no longer works. Use `/duel status` for fresh ones."),
    "too-fast": N_("You are sending things too quickly. Wait for my answers, then try again."),
    "still-working": N_("I am still working on your last big request. Ask again once it is done."),
    "queue-full": N_(
        "Too many big requests are waiting, so nothing was done. Try again in a minute."
    ),
    "restarting": N_("I am restarting, so nothing was done. Try again in a minute."),
    "database-busy": N_("My database is busy, so nothing was done. Try again in a moment."),
    "database-full": N_(
        "I can't write to my disk, which may be full, so nothing was done. Tell my host."
    ),
    # Challenges
    "challenge-self": N_("You can't challenge yourself. To fight alone, use `/duel practice`."),
    "challenge-bot": N_("Bots can't accept challenges. To fight me, use `/duel practice`."),
    "no-fighter": N_(
        "You have no character who can fight in {mode}. Make one with `/sheet create`, "
        "or set `character` to a stock fighter: {names}."
    ),
    "not-invited": N_("This challenge isn't for you. Make your own with `/duel challenge`."),
    "not-the-host": N_("Only {user}, who started this, can do that. Ask them."),
    "already-accepted": N_("You have already accepted. The match begins when the other side does."),
    "already-begun": N_("That match has already begun. `/duel status` shows where it stands."),
    "challenge-closed": N_("That challenge is closed. Make a new one with `/duel challenge`."),
    "card-changed": N_("The sheets have changed since then. Look at the card, and accept again."),
    "choose-fighter-first": N_("You have no fighter in this match yet. Choose one first."),
    "one-side": N_("A match needs at least two sides. Add an opponent first."),
    # Turns
    "not-in-match": N_(
        "You aren't fighting in this match. Start your own elsewhere with `/duel challenge`."
    ),
    "not-your-turn": N_("It's not your turn: {name} is next. I'll ping you when it is."),
    "moves-untold": N_(
        "The autopilot is still playing. Wait for its post. If it has your fighter, `/duel auto` "
        "takes them back."
    ),
    "out-of-turn": N_("That fighter can't act now. `/duel status` shows who can."),
    "stale-control": N_(
        "That was for an earlier turn, so nothing has changed. "
        "Use the latest post, or `/duel status`."
    ),
    "already-done": N_("That has already been done, and counts once. See `/duel status`."),
    "match-over": N_("That match is over. Start another with `/duel challenge`."),
    "fighter-out": N_("That fighter is out of the match. `/duel status` shows who is left."),
    "fighter-unknown": N_("“{typed}” can't be chosen here. Choose from: {names}."),
    "name-ambiguous": N_("“{typed}” could be any of: {names}. Type more of the name."),
    "not-a-foe": N_("That fighter is not a foe who is still standing. Choose another target."),
    "no-change": N_("That is how things already stand, so there is nothing to change."),
    "log-disordered": N_("A match begins exactly once, and this log does not."),
    # Attacks
    "part-unknown": N_("“{typed}” is not a body part here. Aim at one of: {parts}."),
    "choice-unknown": N_("“{typed}” is not a choice right now. Choose from: {names}."),
    "option-not-in-mode": N_("{option} is not used in {mode}. Leave it out and try again."),
    "second-aim-alone": N_("A second aim is only for a double strike. Leave it out."),
    "move-spent": N_(
        "You have no attempt left at {choice} (the limit is {limit} a match). Make a plain attack."
    ),
    "nothing-to-disarm": N_("Your target has no {stat} to lose. Choose another move."),
    "ability-unknown": N_("You cannot use {choice} just now. `/duel status` shows what you can."),
    "ability-targets": N_(
        "{choice} takes up to {limit} of the targets that its menu lists. Choose again."
    ),
    "cannot-pay": N_("That costs {cost} {pool}, and you have {left}. Choose another move."),
    "cannot-pay-hp": N_(
        "That costs {cost} HP, and nobody pays with their last. Choose another move."
    ),
    "must-attack": N_("A fighter in a rage must attack. Choose an attack."),
    "spend-unknown": N_("{choice} cannot be used for {value} {pool}. It can be for: {names}."),
    "spend-alone": N_("Say what the MP are for: set `power`, or `bonus` for an improvised move."),
    "not-an-attack": N_("{choice} is not an attack. Use it with `/use`."),
    "bonus-with-power": N_("{choice} has its own effect. Leave `bonus` out, or improvise instead."),
    "guarding-a-foe": N_("That would defend a foe. Choose yourself or an ally as the target."),
    "no-improvising": N_(
        "Improvised moves need a game master, or a challenge with `improvise`. Choose another move."
    ),
    "bonus-unreadable": N_(
        "Write the bonus as one number up to {most}, with no dice, and a name of up to {limit} "
        "characters, such as `+2 Spin` or `F+2 Spin`."
    ),
    "defend-first": N_("An attack is coming at you. Answer it with `/defend` first."),
    "nothing-to-defend": N_(
        "No attack is waiting for your defence. Unless there is a choice, I roll it for you."
    ),
    # Gear and stances
    "no-gear": N_("Gear can't be changed in {mode}. Describe it in your posts instead."),
    "no-gear-natural": N_("Gear does not count in Standard Dice. Switch to Aspects first."),
    "gear-which": N_("Say what to change: set `weapon` or `armor`."),
    "gear-missing": N_("You have no {stat} in this match. Fight on without it."),
    "gear-once": N_("You can change one piece of gear a turn. Change the other on your next."),
    "gear-fixed": N_(
        "You brought {stat} {value} to this match. "
        "Choose 0 to put it away, or {value} to take it up."
    ),
    "no-stance": N_("{mode} has no stances: I roll every defence for you."),
    "no-conditions": N_("{mode} has no such condition. Describe it in your posts instead."),
    "surprise-stays": N_(
        "Surprise can't be shaken off. It ends with the next attack or your turn."
    ),
    "no-pool": N_("Fighters in this {mode} match have no MP. Rule on their HP instead."),
    "pool-range": N_("That fighter's {pool} must be from 0 to {high}. Choose a number in between."),
    "no-effects": N_("This {mode} match has no effects. Describe it in your posts instead."),
    "effect-range": N_("An effect changes a number by up to {limit}, for 1 to {limit} turns."),
    "too-many-effects": N_("That fighter is under {limit} effects already. End one first."),
    "effect-unknown": N_("That fighter is not under “{typed}”. Pick one of the suggestions."),
    "switch-unknown": N_(
        "That fighter has no “{typed}” that depends on the story. Pick one of the suggestions."
    ),
    "too-many-fighters": N_("A match has at most {limit} fighters. Start another for the rest."),
    "hp-range": N_("That fighter's HP must be from {low} to {high}. Choose a number in between."),
    # Odds
    "odds-need-two": N_("Odds are for one against one. Ask again when two fighters are left."),
    "odds-of-whom": N_("No match is running here. Name two fighters with `first` and `second`."),
    "odds-systems": N_(
        "{first} and {second} have sheets of different systems. Name two fighters of the same one."
    ),
    "odds-unknown-system": N_("I can't work out odds for {system}. Try `/duel practice` instead."),
    "odds-unknown": N_(
        "No character or stock fighter here is called “{typed}”. Pick a suggestion."
    ),
    "odds-ambiguous": N_(
        "Several people have a character called “{typed}”. Challenge the one you mean: "
        "the card shows the odds."
    ),
    # Proposals
    "already-agreed": N_("You have already agreed. It is up to the other players now."),
    "proposal-gone": N_("That offer no longer stands. Anyone in the match can make a new one."),
}
