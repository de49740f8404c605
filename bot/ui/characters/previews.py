"""Writes an import's preview. It can run to megabytes, so callers make it off the event loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import indent

from bot.model.characters import ANONYMOUS
from bot.play import limits
from bot.play.characters import public_view
from bot.play.characters.imports.import_plan import ImportChange, ImportPlan
from bot.play.text_files import MAX_IMPORT_BYTES
from bot.text.characters import imports
from bot.text.language import _, ngettext, number
from bot.text.markup import clip, escape
from bot.ui.message import DESCRIPTION, Upload
from rules.names import fold
from rules.reading.bots import left_out
from rules.reading.drafts import MAX_CHARACTERS
from rules.reading.imported_characters import ImportedCharacter

_DESCRIPTION_LENGTHS = (limits.DESCRIPTION, 1_000, 400, 150, 50)
# Each pair gives a number of lines and their length, so that a phone shows the preview of a roster
# without scrolling.
_NAMES, _OFFERS, _NOTES = (6, 70), (2, 130), (3, 150)


@dataclass(frozen=True)
class Preview:
    question: str
    shown: str
    uploads: list[Upload]


def of(plan: ImportPlan, bot: str | None) -> Preview:
    listed = [each.source for each in plan.changes]
    notes = [imports.note(each) for each in plan.notes if each.kind != left_out.NOTE]
    is_roster = len(listed) > MAX_CHARACTERS or not all(each.sheets for each in listed)
    shown, is_cut = _roster_summary(listed, notes) if is_roster else _in_full(listed, notes)
    overwritten = [_renamed(each.old.name, each.new.name) for each in plan.changes if each.old]
    names = clip(escape(", ".join(overwritten)), 100 if is_roster else 1_200)
    lines = [_question(len(listed), bot)]
    if overwritten:
        lines.append(_warning(plan.changes, names, is_roster))
    if any(each.secrets for each in listed):
        lines.append("🔒 " + _("What was private stays private."))
    if anonymous := sum(public_view.lacks_alias(each.new) for each in plan.changes):
        lines.append("⚠️ " + _anonymous(anonymous))
    lines += [escape(imports.note(each)) for each in plan.notes if each.kind == left_out.NOTE]
    if not (is_cut or names.endswith("…")):
        return Preview("\n".join(lines), shown, [])
    lines.append(_("Not all of it fits here. The attached file has everything."))
    return Preview("\n".join(lines), shown, [_whole(listed, notes, overwritten)])


def _anonymous(count: int) -> str:
    return ngettext(
        "{n} character has a private name and no name for posts that hides it. They will post as "
        "{name} until you give them one, or make their name public, on their card.",
        "{n} characters have a private name and no name for posts that hides it. They will post as "
        "{name} until you give them one, or make their names public, on their cards.",
        count,
        name=ANONYMOUS,
    )


def _renamed(old: str, new: str) -> str:
    return new if fold(old) == fold(new) else f"{old} → {new}"


def _question(count: int, bot: str | None) -> str:
    if not bot:
        return ngettext(
            "I read {n} character. Save it?", "I read {n} characters. Save them?", count
        )
    return ngettext(
        "I read {n} character from {bot}. Save it?",
        "I read {n} characters from {bot}. Save them?",
        count,
        bot=bot,
    )


def _warning(changes: Sequence[ImportChange], names: str, is_roster: bool) -> str:
    if is_roster:
        count = number(sum(each.old is not None for each in changes))
        return "⚠️ " + _(
            "Saving updates {count} of yours: {names}. Their XP, records and other sheets are "
            "kept.",
            count=count,
            names=names,
        )
    warning = "⚠️ " + _("Saving overwrites {names}. XP and records are kept.", names=names)
    if any(map(_keeps_traits, changes)):
        warning += " " + _("Where a sheet here has only numbers, its old traits are kept too.")
    return warning


def _keeps_traits(change: ImportChange) -> bool:
    saved = (change.new.sheet_for(each.system) for each in change.source.sheets if not each.traits)
    return any(each and each.traits for each in saved)


def _roster_summary(listed: Sequence[ImportedCharacter], notes: Sequence[str]) -> tuple[str, bool]:
    offers = [imports.summary(each.offered) for each in listed if each.offered]
    parts = [
        _first([imports.overview(each).partition("\n")[0] for each in listed], *_NAMES),
        _first(offers, *_OFFERS),
        _first(notes, *_NOTES),
    ]
    names, offered, told = (text for text, _is_cut in parts)
    if offered:
        offered = _("**Numbers in descriptions, which can become sheets:**") + f"\n{offered}"
    is_cut = any(cut for _text, cut in parts) or any(len(each.sheets) > 1 for each in listed)
    return "\n\n".join(filter(None, [names, offered, told])), is_cut


def _first(lines: Sequence[str], count: int, length: int) -> tuple[str, bool]:
    shown = [escape(clip(each, length)) for each in lines[:count]]
    if (rest := len(lines) - count) > 0:
        shown.append(ngettext("…and {n} more.", "…and {n} more.", rest))
    return "\n".join(shown), rest > 0 or any(len(each) > length for each in lines)


def _in_full(listed: Sequence[ImportedCharacter], notes: Sequence[str]) -> tuple[str, bool]:
    shown = _joined(_sheets(listed, limits.DESCRIPTION), notes)
    return (shown, False) if len(shown) <= DESCRIPTION else (_abridged(listed, notes), True)


def _sheets(listed: Sequence[ImportedCharacter], description_length: int) -> str:
    lines = []
    for each in listed:
        lines.append(escape(imports.overview(each)))
        quoted = escape(clip(_description(each), description_length)).splitlines()
        lines += [f"> {line}" for line in quoted]
    return "\n".join(lines)


def _description(character: ImportedCharacter) -> str:
    """Returns the description unless it is private, as people share screenshots of previews."""
    return "" if "description" in (character.secrets or ()) else character.description or ""


def _joined(sheets: str, notes: Sequence[str]) -> str:
    return "\n".join([sheets, "", *map(escape, notes)]).strip()


def _abridged(listed: Sequence[ImportedCharacter], notes: Sequence[str]) -> str:
    """Shortens a preview to fit an embed.

    Descriptions shrink first. The notes keep their own room, since the person needs to check them.
    """
    told = clip(_joined("", notes), DESCRIPTION // 3)
    room = DESCRIPTION - len(told) - len("\n\n")
    for length in _DESCRIPTION_LENGTHS:
        if len(sheets := _sheets(listed, length)) <= room:
            break
    return f"{clip(sheets, room)}\n\n{told}".strip()


def _whole(
    listed: Sequence[ImportedCharacter], notes: Sequence[str], overwritten: Sequence[str]
) -> Upload:
    lines = []
    for each in listed:
        lines.append(imports.overview(each))
        if each.offered:
            lines.append(f"    {imports.offer(each.offered)}")
        if description := _description(each):
            lines.append(indent(description, "    "))
    lines += ["", *notes, *(_("Overwrites {name}", name=name) for name in overwritten)]
    whole = "\n".join(lines).encode()
    return Upload("import.txt", whole[:MAX_IMPORT_BYTES].decode(errors="ignore").encode())
