"""Lets a member fill in a character's profile and send it to the staff."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.model.applications import Review, ReviewStatus
from bot.model.arena import Arena
from bot.model.characters import DETAILS, Character
from bot.play import limits
from bot.play.characters import creation, profiles, public_view, roster
from bot.play.characters.applications import answers, material_changes
from bot.play.characters.profiles import Profile
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.characters import applications, characters
from bot.storage.characters.characters import Listed
from rules import names
from rules.errors import Refusal
from rules.reading import pasted_profiles

MOST_WAITING = 10
# No label holds a line break, so these keys cannot clash with a server's own fields.
_NAME, _PRONOUNS = "\nname", "\npronouns"
_NAME_LABELS = (
    *("name", "full name", "character name", "character's name"),
    *("nome", "nome completo", "nome do personagem"),
)
_PRONOUN_LABELS = ("pronouns", "pronomes")


@dataclass(frozen=True)
class Application:
    arena: Arena
    # This is None for someone who has no character yet.
    profile: Profile | None
    roster: Sequence[Listed]


def begin(ctx: Context, caller: Caller, name: str | None) -> Application:
    character = roster.find(ctx, caller, name) if name else roster.active(ctx, caller)
    return _application(ctx, caller, character)


def of(ctx: Context, caller: Caller, character_id: int) -> Application:
    return _application(ctx, caller, roster.own(ctx, caller, character_id))


def _application(ctx: Context, caller: Caller, character: Character | None) -> Application:
    profile = profiles.profile(ctx, character) if character else None
    return Application(ctx.arena(caller.guild_id), profile, roster.listed(ctx, caller))


def fill_in(
    ctx: Context, caller: Caller, character_id: int, page: int, seen: int, form: Mapping[str, str]
) -> Application:
    """Saves one form of answers, whose boxes are numbered. An empty box is missing from `form`."""
    character = roster.own(ctx, caller, character_id)
    fields = ctx.arena(caller.guild_id).profile_fields
    if answers.checksum(asked := answers.in_form(fields, page)) != seen:
        raise Refusal("profile-fields-changed")
    given = {each.label: form.get(str(number), "") for number, each in enumerate(asked)}
    answers.put(character, fields, given)
    return _saved(ctx, caller, character)


def paste(ctx: Context, caller: Caller, character_id: int, text: str) -> Application:
    """Reads a pasted form into the character that it names, who is made if they are new.

    A form with no name is for the character with this id. Words under no known label become the
    description.
    """
    fields = ctx.arena(caller.guild_id).profile_fields
    labels = dict.fromkeys(_NAME_LABELS, _NAME) | dict.fromkeys(_PRONOUN_LABELS, _PRONOUNS)
    labels |= {each.label: each.label for each in fields}
    pasted = pasted_profiles.read(text.replace("\0", ""), labels)
    given = {key: said for key, said in pasted.answers.items() if said}
    name, _break, after_name = given.pop(_NAME, "").partition("\n")
    if not (name or (given and character_id)):
        raise Refusal("form-unreadable")
    character = _named(ctx, caller, name) if name else roster.own(ctx, caller, character_id)
    if pronouns := limits.visible_name(given.pop(_PRONOUNS, "")):
        if len(pronouns) > (longest := DETAILS["pronouns"].longest or 0):
            raise Refusal("pronouns-too-long", length=len(pronouns), limit=longest)
        character.pronouns = pronouns
    if rest := f"{after_name}\n{pasted.rest}".strip():
        if len(rest) > limits.DESCRIPTION:
            raise Refusal("form-rest-too-long", length=len(rest), limit=limits.DESCRIPTION)
        character.description = rest
    answers.put(character, fields, given)
    return _saved(ctx, caller, character)


def _named(ctx: Context, caller: Caller, typed: str) -> Character:
    name = limits.clean_name(typed.strip("*_` "))
    if known := names.find(name, roster.listed(ctx, caller), lambda each: each.name):
        return roster.own(ctx, caller, known.id)
    return creation.create_story(ctx, caller, name).character


def _saved(ctx: Context, caller: Caller, character: Character) -> Application:
    roster.save(ctx, character)
    ctx.signal(CharacterChanged(character))
    return _application(ctx, caller, character)


def may_be_sent(character: Character) -> bool:
    return character.standing in (ReviewStatus.UNREVIEWED, ReviewStatus.CHANGES_ASKED)


def send(ctx: Context, caller: Caller, character_id: int) -> Application:
    """Puts a character in the queue. One who is past that point is only shown as they stand."""
    character, arena = roster.own(ctx, caller, character_id), ctx.arena(caller.guild_id)
    if not arena.takes_applications:
        raise Refusal("applications-closed")
    if may_be_sent(character):
        if public_view.is_hidden(character):
            raise Refusal("application-hidden", name=character.name)
        if missing := answers.missing(character, arena.profile_fields):
            raise Refusal("application-incomplete", names=missing)
        if applications.count_owned(ctx.conn, *caller.member, ReviewStatus.WAITING) >= MOST_WAITING:
            raise Refusal("too-many-applications", limit=MOST_WAITING)
        character.standing, character.review = ReviewStatus.WAITING, Review()
        characters.save(ctx.conn, character)
        material_changes.post_for_review(ctx, character)
    return _application(ctx, caller, character)
