"""The three wishes and the pages of `/help`, in Discord's markup."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.model.arena import WRITING, Arena
from bot.text.language import N_


@dataclass(frozen=True, kw_only=True)
class Wish:
    """One of the things that people come for, by which `/start` and `/help` are arranged."""

    # The home's page for this wish has this name.
    key: str
    emoji: str
    label: str
    promise: str
    # These pages of the help belong to the wish, and its button opens the first.
    topics: tuple[str, ...]
    is_offered: Callable[[Arena], bool]


def has_fights(arena: Arena) -> bool:
    return bool(arena.systems)


WISHES = (
    Wish(
        key="write",
        emoji="✍️",
        label=N_("Write"),
        promise=N_("post under your character's name and portrait."),
        topics=("typing",),
        is_offered=lambda arena: arena.offers(WRITING),
    ),
    Wish(
        key="duel",
        emoji="⚔️",
        label=N_("Duel"),
        promise=N_("fight by buttons, while I roll the dice."),
        topics=("duels", "writing"),
        is_offered=has_fights,
    ),
    Wish(
        key="scenes",
        emoji="🎭",
        label=N_("Run a game"),
        promise=N_("open a scene or a campaign, and be its game master."),
        topics=("scenes", "campaigns", "screen", "bestiary", "items", "advancement"),
        is_offered=lambda arena: True,
    ),
)

INTRODUCTION = N_(
    "`/start` is the one command to remember. It shows what waits on you, and has a button for "
    "everything else. These pages explain more."
)
BUILDING = N_("`/sheet build` makes a fighter by menus, with no rules to learn first.")

UNMODERATED = N_(
    "**AutoMod does not see** text that comes through my commands and forms, such as posts, names "
    "and descriptions. I keep to a channel's slow mode, and **Who wrote this?** names any post's "
    "writer. If this server requires 2FA for moderation, my owner's account needs it too, or I "
    "can neither post as characters nor give roles."
)

TYPING_IS_OFF = N_(
    "⚠️ I can't read typed messages yet. My host must turn on **Message Content Intent** in "
    "Discord's developer portal, and set `MESSAGE_CONTENT=true`. Until then, use `/say`."
)

PAGES = {
    "duels": (
        N_("Duels"),
        N_(
            "**1. Build a fighter** with `/sheet build`. Its menus explain each choice and count "
            "your points. Come back to it to spend what you earn.\n"
            "**2. Try them out** with `/duel practice`.\n"
            "**3. Fight someone** with `/duel challenge`. They choose a fighter on the card. Name "
            "no opponent, and anyone can take it.\n"
            "`/start` has a button for each.\n\n"
            "When it's your turn I ping you, and the buttons on that post do the rest. "
            "If it has scrolled away, `/duel status` brings them back. `/lookup` explains the "
            "rules' words."
        ),
    ),
    "writing": (
        N_("Prose and deadlines in a fight"),
        N_(
            "**Write and attack** posts your prose under your character's name and portrait, and "
            "I roll beneath it. So does the `post` option of `/attack`, and `/say` needs no move.\n"
            "Hold or right-click a message, then **Apps**, to edit or delete a post, see who wrote "
            "it, or use a message of your own as your move.\n\n"
            "A turn has 48 hours unless the challenge says otherwise. `/reminders` sets how I "
            "remind you, and `/away` stops your clocks.\n\n"
            "`/duel mine` lists your matches, `/duel undo` asks to take a move back, and "
            "`/duel log` gives you the story. `/duel open` starts a fight for up to 16."
        ),
    ),
    "typing": (
        N_("Typing in character"),
        N_(
            "**Make a character** in `/start`, or with `/sheet create story`: a name, a tag and a "
            "portrait. Or give `/sheet import` your Tupperbox or PluralKit export.\n\n"
            "With the tag `w:text`, type `w: hello` and I post it as them. Start each line with a "
            "tag for several speakers. Replies and attachments come along.\n"
            "`/speak` posts your untagged messages too. Start one with `((` or `//` to write as "
            "yourself.\n\n"
            "**On your turn in a fight**, what your fighter posts is that turn's prose. Then "
            "choose the move.\n\n"
            "Typing works where my host has turned it on. `/say` and **Reply in character**, "
            "under a message's **Apps**, work everywhere. `/sheet bring` copies your characters "
            "from another server.\n\n"
            "**Groups** are set in **Details**, on a character's card. **Group** there gives one a "
            "tag, or makes it private.\n\n"
            "`/sheet apply` fills in a server's profile fields, and sends a character to its staff."
        ),
    ),
    "posts": (
        N_("Editing, reactions and replies"),
        N_(
            "**React to a post.** ❌ deletes your own, and 📝 offers to edit it. ❓ tells you "
            "privately who wrote it, and 🔔 pings its writer in your name.\n\n"
            "`/edit` changes the words or the speaker of your last post here. Where typing works, "
            "so do `r;edit new words` and `r;as Name`, also as a reply to an older post. If you "
            "forgot your tag, edit it into your latest message.\n\n"
            "A reply to your character pings you. `/reminders` has a button that turns this off."
            "\n\n"
            "A game master gives a passer-by a line with the `npc` option of `/say`."
        ),
    ),
    "scenes": (
        N_("Scenes and adventures"),
        N_(
            "`/scene open` starts a scene for up to 25 people, and `/scene join` brings you in "
            "at any time. Post in character and the turn moves on; one short line says who is "
            "next. Whoever is late is skipped, and whoever is `/away` is passed over.\n"
            "`/scene next` passes the turn, `/scene status` shows the party, and `/scene log` "
            "gives you the story. `/scene recap` catches you up.\n\n"
            "**The game master** is whoever opened it, and can step down under **Manage**. "
            "Write as the narrator with `/say`, start "
            "a fight with `/scene fight`, and use `/scene check`, `/scene rest`, `/scene set` and "
            "`/scene xp`. Wounds and conditions carry from fight to fight, and between them "
            "`/use` heals and casts spells. "
            "Nothing in a scene changes a sheet."
        ),
    ),
    "library": (
        N_("Library"),
        N_(
            "`/library` lists the scenes, matches and campaigns that you can see, and those that "
            "are looking for writers. Give it `search` to look in their titles and posts, "
            "whatever the accents, or `character` to keep to one character's stories. A result "
            "links to its post, and **Read a story** sends the whole story.\n\n"
            "`/sheet find` finds anyone's character by name, group or description. Nothing "
            "private is ever found."
        ),
    ),
    "campaigns": (
        N_("Campaigns"),
        N_(
            "`/campaign open` starts a campaign with you as its game master, and players press "
            "**Join** on its card. A scene that you run there becomes its first chapter.\n\n"
            "**Chapters** are scenes. **Next chapter** opens one with the party in it, as hurt as "
            "they were, and **Split the party** runs several at once.\n\n"
            "`/campaign show` is your private panel. A player has their sheet, XP and items "
            "there, and a game master has the screen, from which everything is run. The campaign "
            "keeps its own copy of each sheet, so nothing in it touches a duel or another table."
        ),
    ),
    "bestiary": (
        N_("Monsters and fights in a campaign"),
        N_(
            "In a campaign, `/campaign show` gives a game master these:\n"
            "**Bestiary** keeps your monsters, with no point limit. Paste many at once, such as "
            "`Goblin: F1 H1 R1 A0 PdF0`, or upload a file. An entry with no numbers is a voice, "
            "and **Speak** or `/say npc` posts as any entry, with its portrait.\n"
            "**Foes** sends a monster or a saved group into the chapter's fight, and opens one if "
            "there is none.\n"
            "**Fight** makes any ruling on it, such as an undo, a change of HP or an ending. You "
            "need no moderator."
        ),
    ),
    "advancement": (
        N_("Advancing in a campaign"),
        N_(
            "A campaign plays with its own copy of each sheet, made when the character joins. "
            "Editing the server's sheet changes nothing there.\n\n"
            "**XP** comes from the game master, by `/scene xp` or **Award XP**, and needs no "
            "moderator. Press **Spend XP**, on the award or in `/campaign show`, and choose what "
            "to buy. In a chapter, `/sheet build` opens the same sheet.\n\n"
            "**Sheets and XP**, in `/campaign show`, has every sheet. There a game master corrects "
            "one, allows one that is over the campaign's limit, or chooses to approve each change "
            "first."
        ),
    ),
    "items": (
        N_("Items and money"),
        N_(
            "**Inventory**, in `/campaign show`, has what each character holds and what the party "
            "shares. Choose an item there to hand it over, spend it or use it. `/campaign give` "
            "hands over an item or money in one step. `Items:` and `Money:` on a sheet are what a "
            "character begins with.\n\n"
            "**Items and money** is the game master's side. **Give** makes things, and **Tie to an "
            "ability** makes a potion heal or a sword add to the roll. **Loot** is paid when the "
            "party wins a fight, and goes back if the fight is undone.\n\n"
            "Every change is told in the channel and in the story, and **Changes** undoes one."
        ),
    ),
    "foes": (
        N_("Hidden foes"),
        N_(
            "In a campaign's fights, players see the dice and how hurt a foe looks: unhurt, hurt, "
            "badly hurt or down. Its numbers and its unused traits are for the game masters.\n\n"
            "**As a game master,** play a foe from **Other moves**. `/duel status`, `/duel log` "
            "and `/odds` give you every number privately. **Reveal** shows you the foes' sheets, "
            "and lets you post them. **Hidden foes**, in `/campaign show`, reveals earlier fights "
            "or turns the hiding off.\n\n"
            "**The dice can still be checked.** Once a fight is over, `/duel log` gives anyone a "
            "record of them for `riposte verify`."
        ),
    ),
    "dice": (
        N_("Dice"),
        N_(
            "`/roll` takes dice, then a label if you like: `1d20+5 to hit`.\n\n"
            "**Keep or drop:** `4d6kh3`, `4d6d1`\n"
            "**Advantage:** `1d20+5 adv`, `1d20 dis`\n"
            "**Explode:** `3d6!`, or `3d6!5` on 5 or more\n"
            "**Reroll once:** `4d6r2`, on 2 or less\n"
            "**Count successes:** `6d10t7`, `6d10>=7`\n"
            "**Fate dice:** `4dF`\n"
            "**Repeat:** `3#1d20`\n"
            "**Your stats:** `1d+H+F`\n\n"
            "Put `#` before a label that could be read as dice.\n\n"
            "**In a post:** write `[[1d20+3]]`, `[[1d+H]]` or `[[Habilidade]]`. A real roll has a "
            "🎲 button that shows its faces, and no edit changes it.\n"
            "**Saved rolls:** `save` on `/roll` names a roll for your character. If you name one "
            "Sword, `Sword+2` then works in `/roll`, and `[[Sword]]` in a post."
        ),
    ),
    "screen": (
        N_("Secret rolls and the screen"),
        N_(
            "**`secret`** on `/roll` or `/check` keeps the result out of the channel and the "
            "story. If you play in a scene there, its game masters see it too. A game master's "
            "own is theirs alone, and `secret` on `/scene check` rolls for the party without "
            "their knowing.\n\n"
            "In a campaign, `/campaign show` gives a game master these:\n"
            "**Secret rolls** lists the latest, and makes more.\n"
            "**Whispers** writes to one player, who can read it again in their own panel.\n"
            "**Notes** are shared by the game masters.\n"
            "**Tables** takes a pasted list, such as `1-3 2d6 goblins` and `4-6 Wolves`. Roll on "
            "it in secret, and tell the chapter if you like.\n\n"
            "**Book** gives anyone in the campaign the chapters that they can see, as one work "
            "with none of those secrets."
        ),
    ),
    "moderating": (
        N_("For moderators"),
        N_(
            "Casual play needs no set-up. `/arena setup` is one panel for what this server plays, "
            "its channels and its staff. `/start` shows you what waits on a moderator.\n\n"
            "**A regulated match:** `/mod host` sets the terms, and both fighters accept.\n"
            "**Rulings** such as `/mod pause`, `/mod undo`, `/mod hp` and `/mod end` work on any "
            "match that you don't fight in. Each is announced, and kept in `/mod audit`.\n"
            "**Posts in character:** `/arena posting` sets where, and a log for staff. `/mod bar` "
            "bars a member, and **Delete post** works on anyone's.\n"
            "**Disputes:** players can **Call a moderator**. Their calls, and suspensions from "
            "rated play, are under **Moderate** in `/start`.\n"
            "**A tournament:** `/tournament create` opens sign-up, and `/tournament start` does "
            "the rest.\n"
            "**Belts:** `/arena rewards belt` makes a title that is won and lost in matches.\n"
            "**Your own table:** `/arena rules` takes house rules, `/arena rewards` ties titles "
            "and roles to levels, and `/arena season` starts the ladder anew."
        ),
    ),
}
