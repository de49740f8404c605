"""The sentence that lists what is not kept from another bot's export."""

from bot.text.language import N_, _, all_of, ngettext
from rules.reading.drafts import Note

_KINDS = {
    "birthdays": N_("birthdays"),
    "banners": N_("banners"),
    "second-avatars": N_("second avatars"),
    "groups": N_("groups"),
    "switches": N_("switches"),
    "accounts": N_("linked accounts"),
    "profile": N_("the system's profile"),
    "settings": N_("settings"),
    "statistics": N_("usage statistics"),
}


def sentence(note: Note) -> str:
    things = [_(_KINDS[each]) if each in _KINDS else f"“{each}”" for each in note.stats]
    if note.value:
        things.append(ngettext("{n} other field", "{n} other fields", note.value))
    return _("Not kept: {things}.", things=all_of(things))
