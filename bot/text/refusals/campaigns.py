"""Refusals about a campaign, its game masters, its party and its chapters."""

from bot.text.language import N_

MESSAGES = {
    "no-campaign": N_("You are in no campaign here. Open one with `/campaign open`."),
    "which-campaign": N_(
        "You are in several campaigns. Do that in a chapter's channel, or from `/campaign show`."
    ),
    "campaign-unknown": N_(
        "I don't know that campaign. `/campaign show` lists yours, and those that are held here."
    ),
    "campaign-closed": N_(
        "This campaign is closed. Its game master can reopen it from `/campaign show`."
    ),
    "campaign-is-open": N_("This campaign is open. `/campaign show` shows how it stands."),
    "campaign-name-taken": N_(
        "You already run a campaign called “{typed}”. Find it in `/campaign show`, or choose "
        "another name."
    ),
    "campaign-points": N_("A point limit is from 0 to {limit}. Leave it empty for no limit."),
    "too-many-campaigns": N_(
        "{user} can run {limit} open campaigns in a server, and {most} in all. One has to be "
        "closed or handed over first."
    ),
    "not-the-campaigns-master": N_("Only a game master of this campaign can do that. Ask {user}."),
    "foes-are-anothers": N_(
        "You play nobody in this fight. To take its foes, press **Game master** and then "
        "**Play the foes**."
    ),
    "campaign-has-no-master": N_(
        "This campaign has no game master now. Anyone in its party can press **Take over** in "
        "`/campaign show`."
    ),
    "game-master-already": N_("{user} is a game master already. Choose someone else."),
    "game-master-bot": N_("A bot can't be a game master. Choose a person."),
    "not-a-game-master": N_("{user} is no longer a game master here, so nothing has changed."),
    "last-game-master": N_("A campaign needs a game master. Add another one first."),
    "too-many-game-masters": N_("A campaign can have {limit} game masters. Remove one first."),
    "not-in-campaign": N_("You are not in this campaign's party. **Join** is on its card."),
    "in-campaign-already": N_(
        "{name} is in this campaign already. To bring another character, make one first."
    ),
    "removed-from-campaign": N_(
        "You were removed from this campaign. Ask its game master to let you back."
    ),
    "too-many-members": N_(
        "You can have {limit} characters in a campaign. Take one out with **Leave** in "
        "`/campaign show`."
    ),
    "party-full": N_("A campaign's party holds {limit} characters. One has to leave first."),
    "campaign-worn-out": N_(
        "A campaign holds {limit} characters over its life. Bring back one who left, or open a "
        "new campaign."
    ),
    "member-fighting": N_("{name}'s chapter is in a fight. Try again when the fight is over."),
    "chapter-fighting": N_("A fight is under way in {channel}. Finish it or end it first."),
    "too-many-chapters": N_(
        "A campaign can have {limit} chapters open at once, and {most} in all. Close one, or "
        "open a new campaign."
    ),
    "chapter-opened-meanwhile": N_(
        "Another chapter has been opened since that form was. Look at `/campaign show`, and open "
        "yours from there if you still want it."
    ),
}
