"""Checks and lists a server's file of custom abilities, and writes an example to start from."""

from textwrap import fill

from bot.text.language import N_, _
from bot.text.markup import bold
from bot.text.systems.defenders.lookup import KINDS, price
from rules.defenders import catalogue, custom_abilities

# Each pair holds a comment to translate, and the TOML that goes beneath it.
_EXAMPLE = (
    (
        N_(
            "A server's own abilities, in TOML. Each begins with a short key in square brackets. "
            "Lines that start with # are ignored. Using the key or the name of one of Riposte's "
            "replaces it."
        ),
        "",
    ),
    (
        N_("An advantage that always counts: Armor +1 a level, against melee attacks."),
        """\
[couro-grosso]
name = "Couro Grosso"
aliases = ["Thick Hide"]
points = 1
levels = 2
bonuses = [{ to = "armor", add = 1, per = "level", when = ["defence", "melee"] }]
""",
    ),
    (
        N_(
            "A spell for 1 to 4 MP, with an AF of Skill + 1d + the MP. Whoever it hits tests "
            "Constitution, or has Skill -1 for two turns."
        ),
        """\
[sopro-de-geada]
name = "Sopro de Geada"
aliases = ["Frost Breath"]
kind = "spell"
[[sopro-de-geada.actions]]
does = "attack"
damage_type = "frio"
most = 4
mp = 1
mp_per = "amount"
bonuses = [{ to = "attack", add = 1, per = "amount" }]
effect = { bonuses = [{ to = "skill", add = -1 }], resisted = true, turns = 2 }
""",
    ),
    (
        N_("Something that only the story plays. Players can look up its `about`."),
        """\
[endividado]
name = "Endividado"
aliases = ["In Debt"]
kind = "disadvantage"
points = -1
about = "{about}"
""",
    ),
)


def accepted(text: str) -> str:
    """Checks a file and returns the text to store, without any no-break spaces from a web page."""
    custom_abilities.check(text := text.replace("\N{NO-BREAK SPACE}", " "))
    return text


def example() -> str:
    about = _("You owe money to dangerous people.")
    return "\n".join(
        fill(_(comment), 90, initial_indent="# ", subsequent_indent="# ")
        + "\n"
        + toml.replace("{about}", about)
        for comment, toml in _EXAMPLE
    )


def listed(text: str) -> list[str]:
    """Returns a line for each ability in the file, in Discord's markup."""
    lines, own = [], catalogue.parse(text)
    for key, place in catalogue.places_of(own).items():
        ability, former = own[key], catalogue.BUILT_IN.abilities.get(place)
        replaces = _("replaces {name}", name=former.name) if former else ""
        unplayed = "" if ability.enters_fights else _("nothing to play in a fight")
        parts = (bold(ability.name), _(KINDS[ability.kind]), price(ability), replaces, unplayed)
        lines.append(" · ".join(filter(None, parts)))
    return lines
