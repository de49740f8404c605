"""The text of a character's tags, and the labels of the details that can be made private."""

from collections.abc import Iterable

from bot.model.characters import Group, Secret, Tag
from bot.play.characters import tags
from bot.text.language import N_, _

SECRETS = {
    Secret.CHARACTER: N_("The whole character"),
    Secret.NAME: N_("Name"),
    Secret.DESCRIPTION: N_("Description"),
    Secret.PRONOUNS: N_("Pronouns"),
    Secret.PORTRAIT: N_("Portrait"),
    Secret.TAGS: N_("Tags"),
    Secret.BIRTHDAY: N_("Birthday"),
}
SECRET_HINTS = {
    Secret.CHARACTER: N_("Hidden from other people's lists and suggestions"),
    Secret.NAME: N_("Others see the name for posts instead"),
    Secret.PORTRAIT: N_("Left off their card. Posts still show it"),
}


def group(shown: Group) -> str:
    name = f"🔒 {shown.name}" if shown.private else shown.name
    return f"{name} · {shown.tag}" if shown.tag else name


def pattern(tag: Tag) -> str:
    return tags.written(tag, _("text"))


def patterns(listed: Iterable[Tag]) -> str:
    return " · ".join(map(pattern, listed))
