"""The pages of `/help`, in Discord's markup."""

from bot.text.language import N_

PAGES = {
    "start": (
        N_("Getting started"),
        N_(
            "I keep your characters' sheets and run their fights, over minutes or weeks.\n\n"
            "**1. Make a character** with `/sheet create tgt` or `/sheet create 3dt`. "
            "Set `template` to start from a stock fighter.\n"
            "**2. Try them out** with `/duel practice`.\n"
            "**3. Fight someone** with `/duel challenge`. They choose a fighter on the card.\n\n"
            "When it's your turn I ping you, and the buttons on that post do the rest. "
            "If it has scrolled away, `/duel status` brings them back."
        ),
    ),
    "writing": (
        N_("Writing and keeping track"),
        N_(
            "**Write and attack** posts your prose under your character's name and portrait, and "
            "I roll beneath it. So does the `post` option of `/attack`, and `/say` needs no move.\n"
            "Hold or right-click a message, then **Apps**, to edit or delete a post, see who wrote "
            "it, or use a message of your own as your move.\n\n"
            "A turn has 48 hours unless the challenge says otherwise. `/reminders` sets how I "
            "remind you, and `/away` stops your clocks.\n\n"
            "`/duel mine` lists your matches, `/duel undo` asks to take a move back, and "
            "`/duel log` gives you the story. `/duel open` starts a fight for up to eight."
        ),
    ),
    "moderating": (
        N_("For moderators"),
        N_(
            "Casual play needs no set-up. `/arena setup` names the Battle Moderator role and sets "
            "the server's defaults, and `/arena check` finds missing permissions.\n\n"
            "**A regulated match:** `/mod host` sets the terms, and both fighters accept.\n"
            "**Rulings** such as `/mod pause`, `/mod undo`, `/mod hp` and `/mod end` work on any "
            "match that you don't fight in. Each is announced, and kept in `/mod audit`.\n"
            "**A tournament:** `/tournament create` opens sign-up, and `/tournament start` does "
            "the rest.\n"
            "**Your own table:** `/arena rules` takes house rules, `/arena rewards` ties titles "
            "and roles to levels, and `/arena season` starts the ladder anew."
        ),
    ),
    "tgt": (
        N_("TGT rules"),
        N_(
            "Spend up to five points on **Speed**, **Strength** and **Stamina** (-3 to +3), "
            "**Weapon** and **Armor** (0 to +3). HP is 30 + 7 × Stamina. "
            "Armor 2 caps Speed at +2, and Armor 3 at +1.\n\n"
            "The body part that you aim at decides the dice.\n"
            "**Attack** = die + half Speed + Strength + Weapon\n"
            "**Defence** = die + Speed + Armor\n"
            "**Severity** = die + Strength + Weapon - their Stamina - their Armor\n"
            "An attack that beats the defence deals its Severity as damage.\n\n"
            "A **double strike** is two attacks in a turn. A **disarm** needs a hit and a natural "
            "15 or more for Severity, and can be tried once on a weapon and once on armor. "
            "**Standard Dice** is the same fight with no sheets.\n\n"
            "**House rules, not the game's own:** most body parts' dice; ties go to the defender; "
            "initiative is 1d20 + Speed; no criticals; a negative Aspect gives no points back; "
            "a disarm deals no damage; 30 HP in Standard Dice.\n\n"
            "-# The TGT Battle Dice System is by Weremagnus, with changes by Quietus Redux."
        ),
    ),
    "3dt": (
        N_("3D&T rules"),
        N_(
            "A sheet has **Strength**, **Skill**, **Constitution**, **Armor** and **Firepower**. "
            "0 is an ordinary person and heroes have 1 to 5. HP is 5 × Constitution.\n\n"
            "**Initiative** = 1d + Skill\n"
            "**AF** = Skill + Strength (melee) or Firepower (ranged) + 1d\n"
            "**DF** = Skill + Armor + 1d\n"
            "Damage is AF - DF. A 6 is a **critical**: it doubles Strength, Firepower or Armor.\n\n"
            "With more Skill than the attacker you may **dodge**: roll the difference or less on "
            "1d. If that fails, your DF has no Skill. A **check** passes when 1d is at most the "
            "characteristic; a 6 always fails.\n\n"
            "**House rules, not the game's own:** you see the AF before choosing to dodge; the "
            "surprised and the helpless can't dodge; 0 HP is a defeat for everyone, never a death."
            "\n\n-# 3D&T is Defensores de Tóquio, 3ª edição."
        ),
    ),
}
