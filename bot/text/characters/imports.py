"""The text of an import's preview: the characters found, and what was assumed or left out."""

from bot.text.characters import belongings, careers
from bot.text.language import N_, _, all_of, ngettext, number
from bot.text.markup import clip
from bot.text.systems import name_in, stat_name, system_name, trait_list
from rules import current_house
from rules.reading.drafts import MAX_DESCRIPTION, Note
from rules.reading.imported_characters import ImportedCharacter
from rules.registry import SYSTEMS
from rules.sheet import Sheet

# These notes have no markup, since a note quotes the file and so is escaped whole.
_NOTES = {
    "skipped": N_("I skipped line {line}: “{typed}”."),
    "unused": N_("I left out “{typed}”, which is not kept on a sheet."),
    "no-belonging": N_("I left out “{typed}”, which I cannot keep as an item or as money."),
    "no-trait": N_("I left out “{typed}”, which stands in a list and is not a trait."),
    "no-name": N_("I left out “{typed}”, which is too long for a trait's name."),
    "no-type": N_("I left out “{typed}”, which is not a damage type."),
    "no-scale": N_("I left out “{typed}”, which is neither a scale nor a number of points."),
    "aside": N_("In “{typed}”, I left out what is in brackets."),
    "shortened": N_("I shortened the details of “{typed}” to {value} characters."),
    "range": N_("“{typed}” is a range, so I took the low end, {value}."),
    "two-values": N_(
        "“{typed}” has two numbers, so I took the first, {value}. The other is for the game master."
    ),
    "current": N_(
        "In “{typed}”, I kept the maximum, {value}. What is left is not part of a sheet."
    ),
    "figured": N_("I read “{typed}” as {value}."),
    "abbreviated": N_("I wrote out “{typed}” as the one name in the catalogue that fits."),
    "level": N_("From its cost, I took “{typed}” to be of level {value}."),
    "price": N_("I count “{typed}” at the catalogue's price, {value}."),
    "style": N_("{typed} does not say F or PdF, so I used {stat}."),
    "untyped": N_("{typed} names no damage type that I know, so it does nothing in a fight."),
    "exception": N_("I play “{typed}” with no exception. That part is for the game master."),
    "types-in-order": N_("In “{typed}”, I gave the first type to F, and any second one to PdF."),
    "misprint": N_("In the numbers on line {line}, I read O as 0, and l or I as 1."),
    "title": N_("I read the end of “{typed}” as a scale or a race."),
    "by-name": N_("Kept by name, and not in the catalogue: {typed}."),
    "specialisations": N_("I read these as specialisations, at 1 point for any three: {typed}."),
    "by-hand": N_(
        "The sheet of {typed} gives {value} {pool}. I kept the stated {pool}, as set by hand."
    ),
    "numbered": N_("“{typed}” has a namesake, so I added that number. It is not shown on posts."),
    "nameless": N_("The name of character {value} has nothing to show, so I used {typed}."),
    "description-cut": N_("I shortened the description of {typed} to {value} characters."),
    "line-cut": N_("I shortened “{typed}” to {value} characters."),
    "tags-cut": N_("I left out {value} of the tags of {typed}, for being too long or too many."),
    "rolls-cut": N_(
        "I left out {value} of the saved rolls of {typed}, for being unusable or too many."
    ),
    "one-group": N_("{typed} is in {value} groups. A character has one here, so I kept the first."),
    "tag-aside": N_(
        "The tag {typed} will not work, since a message that starts so is out of character here. "
        "Change it with /sheet tag."
    ),
    "tags-lost": N_("{typed} loses the tags that the file does not have."),
    "offer-private": N_(
        "The description of {typed} is private, and a sheet is not, so its numbers stay as text."
    ),
    "alias-kept": N_(
        "{typed} keeps their name for posts, since the file would show their private name."
    ),
    "no-address": N_("I left out the picture of {typed}, which is not an http or https address."),
    "no-colour": N_("I left out the colour of {typed}, which is not six hex digits."),
    "offers-stopped": N_(
        "I stopped looking for sheets in descriptions at {typed}. For the rest, import again with "
        "“only”, from position {value}."
    ),
    "offer-illegal": N_(
        "The numbers in the description of {typed} make no legal sheet here, so they stay as text."
    ),
}
_NOT_KEPT = {
    "banners": N_("banners"),
    "second-avatars": N_("second avatars"),
    "group-details": N_("group details"),
    "switches": N_("switches"),
    "accounts": N_("linked accounts"),
    "profile": N_("the system's profile"),
    "settings": N_("settings"),
    "statistics": N_("usage statistics"),
}
_LISTS = ("by-name", "specialisations")


def overview(character: ImportedCharacter) -> str:
    """Returns a line for each of the character's sheets, or a single line if they have none."""
    first, *others = [summary(each) for each in character.sheets] or [character.name]
    post_name = character.post_name and _("posts as {name}", name=character.post_name)
    tags = "  ".join(_pattern(*each) for each in character.tags or ())
    group = character.group and _("in the group {name}", name=character.group)
    lock = "🔒" if character.secrets or character.group_private else ""
    owned = clip(belongings.listed(character.belongings), 200) if character.belongings else ""
    line = " · ".join(filter(None, [first, owned, tags, post_name, group, lock]))
    return "\n".join([line, *others])


def _pattern(prefix: str, suffix: str) -> str:
    return " ".join((prefix + _("text") + suffix).splitlines())


def offer(sheet: Sheet) -> str:
    return _("Offered as a sheet: {sheet}", sheet=summary(sheet))


def summary(sheet: Sheet) -> str:
    numbers = ", ".join(
        f"{stat_name(key, sheet.system)} {value}" for key, value in sheet.stats.items()
    )
    traits = trait_list(sheet.system, sheet.traits)
    return " · ".join([sheet.name, system_name(sheet.system), numbers, *_pools(sheet), *traits])


def _pools(sheet: Sheet) -> list[str]:
    """Lists the pools that a sheet can set by hand, unless its stats alone decide them."""
    system = SYSTEMS[sheet.system]
    if not (system.hand_set and (sheet.traits or sheet.pools)):
        return []
    maxima = {**system.following(sheet.stats, sheet.traits, current_house.get()), **sheet.pools}
    return [f"{name_in('pools', p.key, sheet.system)} {maxima[p.key]}" for p in system.hand_set]


def note(note: Note) -> str:
    typed = clip(" ".join(note.text.split()), 400 if note.kind in _LISTS else 80)
    if note.kind == "left-out":
        return _not_kept(note)
    if note.kind == "zero":
        stats = all_of([stat_name(key) for key in note.stats])
        return _("{name} has no number for {stats}, so I used 0.", name=typed, stats=stats)
    if note.kind == "guessed":
        return _("I read “{typed}” as {stat}.", typed=typed, stat=stat_name(note.stats[0]))
    if note.kind == "misstated":
        return f"{typed}: {careers.misstated(int(note.stats[0]), note.value)}"
    if note.kind == "tag-shared":
        return _(
            "{names} have the same tag, {tag}. Change one with /sheet tag.",
            names=all_of(note.stats),
            tag=typed,
        )
    if note.kind == "cut":
        return _(
            "A description can have {limit} characters, so I ended one before line {line}: "
            "“{typed}”.",
            limit=number(MAX_DESCRIPTION),
            line=note.line,
            typed=typed,
        )
    key = next(iter(note.stats), "")
    return _(
        _NOTES[note.kind],
        typed=typed,
        line=note.line,
        value=note.value,
        stat=stat_name(key),
        pool=name_in("pools", key),
    )


def _not_kept(note: Note) -> str:
    """Lists what is not kept from another bot's export."""
    things = [_(_NOT_KEPT[each]) if each in _NOT_KEPT else f"“{each}”" for each in note.stats]
    if note.value:
        things.append(ngettext("{n} other field", "{n} other fields", note.value))
    return _("Not kept: {things}.", things=all_of(things))
