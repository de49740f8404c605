"""Words what the reader of sheets found and assumed."""

from bot.text.language import _, all_of
from bot.text.markup import clip
from bot.text.systems import stat_name, system_name
from rules.reading.drafts import Note
from rules.sheet import Sheet


def summary(sheet: Sheet) -> str:
    numbers = ", ".join(f"{stat_name(key)} {value}" for key, value in sheet.stats.items())
    return f"{sheet.name} · {system_name(sheet.system)} · {numbers}"


def note(note: Note) -> str:
    typed = clip(" ".join(note.text.split()), 80)
    if note.kind == "zero":
        stats = all_of([stat_name(key) for key in note.stats])
        return _("{name} has no number for {stats}, so I used 0.", name=typed, stats=stats)
    if note.kind == "unused":
        return _("I left out “{typed}”, which is not kept on a sheet.", typed=typed)
    return _("I skipped line {line}: “{typed}”.", line=note.line, typed=typed)
