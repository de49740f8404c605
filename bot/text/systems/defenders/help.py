"""3D&T's page of `/help`."""

from bot.text.language import N_
from bot.text.systems.wording import Example
from rules.actions import Attack, Defend

PAGE = (
    N_("3D&T rules"),
    N_(
        "A sheet has **Strength**, **Skill**, **Constitution**, **Armor** and **Firepower**. "
        "0 is an ordinary person and heroes have 1 to 5. HP and MP are 5 × Constitution. "
        "`/sheet build` makes a hero by menus, `/sheet import` reads a sheet as you wrote it, and "
        "`/lookup` explains each trait.\n\n"
        "**Initiative** = 1d + Skill\n"
        "**AF** = Skill + Strength (melee) or Firepower (ranged) + 1d\n"
        "**DF** = Skill + Armor + 1d\n"
        "Damage is AF - DF. A 6 is a **critical**: it doubles Strength, Firepower or Armor.\n\n"
        "With more Skill than the attacker you may **dodge**: roll the difference or less on "
        "1d, up to Skill times a round. If that fails, your DF has no Skill. The surprised and "
        "the helpless have Armor alone. A **check** passes when 1d is at most the "
        "characteristic; a 6 always fails.\n\n"
        "**Use an ability** lists the advantages and spells that you can pay for now; so do "
        "`/use` and `power` on `/attack`. With a game master, an **improvised move** spends any "
        "MP for a bonus that you name. In a scene, spells can be cast between fights too.\n\n"
        "**House rules, not the game's own:** you see the AF before choosing to dodge; an area "
        "strikes whom you name; 0 HP is a defeat, with a death test only if a game master wants it."
        "\n\n-# 3D&T Alpha is Jambô's Defensores de Tóquio. Its numbers here come from players' "
        "transcriptions, not from the manual."
    ),
)
EXAMPLE = Example(
    [5, 2, 3, 2, 6, 2],
    [Attack(0, 1, {"style": "melee"}), Attack(1, 0, {"style": "melee"}), Defend(0, "dodge")],
)
