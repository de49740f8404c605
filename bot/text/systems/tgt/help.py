"""TGT's page of `/help`."""

from bot.text.language import N_
from bot.text.systems.wording import Example
from rules.actions import Attack

PAGE = (
    N_("TGT rules"),
    N_(
        "Spend up to five points on **Speed**, **Strength** and **Stamina** (-3 to +3), "
        "**Weapon** and **Armor** (0 to +3). HP is 30 + 7 × Stamina. "
        "Armor 2 caps Speed at +2, and Armor 3 at +1. `/sheet build` does the sums.\n\n"
        "The body part that you aim at decides the dice.\n"
        "**Attack** = die + half Speed + Strength + Weapon\n"
        "**Defence** = die + Speed + Armor\n"
        "**Severity** = die + Strength + Weapon - their Stamina - their Armor\n"
        "An attack that beats the defence deals its Severity as damage.\n\n"
        "A **double strike** is two attacks in a turn. A **disarm** needs a hit and a natural "
        "15 or more for Severity, and can be tried once on a weapon and once on armor. "
        "**Standard Dice** is the same fight with no sheets.\n\n"
        "**Terms:** `aspects` on a challenge says which count, and `double_strikes` how many each "
        "has. **Aspects or Standard Dice** on the card lets one fighter roll without theirs.\n"
        "**Bodies and gear:** `/sheet edit` names your weapon and armor, and says whether you "
        "have a tail or wings.\n\n"
        "**House rules, not the game's own:** most body parts' dice; ties go to the defender; "
        "initiative is 1d20 + Speed; no criticals; a negative Aspect gives no points back; "
        "a disarm also wounds; 30 HP in Standard Dice.\n\n"
        "-# The TGT Battle Dice System is by Weremagnus, with changes by Quietus Redux."
    ),
)
EXAMPLE = Example(
    [15, 4, 13, 6, 11, 3, 9], [Attack(0, 1, {"aim": "Head"}), Attack(1, 0, {"aim": "Ankle"})]
)
