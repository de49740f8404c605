"""Which program an export is from, how it writes names on posts, and what is not kept of it."""

import json

import pytest

from bot.play.characters.imports import import_reader
from bot.text.characters.imports import note
from bot.text.refusals import MESSAGES
from rules.errors import Refusal
from tests.support.exports import encoded, member, pluralkit, tupper, tupperbox
from tests.support.world import private

ASH = {"_id": "1", "uid": "u", "name": "Ash", "desc": "", "private": True}


def read(export):
    return import_reader.read(json.dumps(export), None)


def told(export):
    return " ".join(map(note, read(export).notes))


@pytest.mark.parametrize(
    ("name_format", "tag", "posts_as"),
    [
        (None, "| TM", "Ash {tag} | TM"),
        ("{tag} {name}", "[TM]", "[TM] Ash {tag}"),
        ("{name}{tag}", "★", "Ash {tag}★"),
        ("{name}", "| TM", "Ash {tag}"),
        ("{tag} ~{name}~ {0} {name.__class__}", None, "~Ash {tag}~ {0} {name.__class__}"),
    ],
)
def test_pluralkits_name_format_is_followed(name_format, tag, posts_as):
    ash = member("a", "Ash", display_name="Ash {tag}")
    (read_as,) = read(pluralkit(ash, tag=tag, config={"name_format": name_format})).characters
    assert read_as.post_name == posts_as


@pytest.mark.parametrize(
    ("export", "listed"),
    [
        (tupperbox(tupper(1, "Ash")), "group details and usage statistics"),
        (
            pluralkit(member("a", "Ash", tts=True, avatar_url="a", webhook_avatar_url="b")),
            "banners, second avatars, group details, switches, linked accounts, "
            "the system's profile, settings and usage statistics",
        ),
        ({"tuppers": [{"name": "Ash", "brackets": [], "mood": "grim"}]}, "“mood”"),
    ],
)
def test_whatever_is_not_kept_is_listed(export, listed):
    assert f"Not kept: {listed}." in told(export)


def test_what_the_file_does_not_have_is_not_listed():
    bare = tupper(1, "Ash", birthday=None, posts=0, created_at=None)
    assert told({"tuppers": [bare], "groups": []}) == ""


async def test_the_preview_lists_it_however_many_notes_there_are(world):
    export = tupperbox(*(tupper(n, "Ash", avatar_url="nowhere") for n in range(9)))
    asked = await world.do(world.alice, "sheet import", file=("all.json", encoded(export)))
    assert "Not kept: group details" in private(asked)


@pytest.mark.parametrize(
    "export",
    [
        {"users": [{"uid": "u"}], "frontHistory": [], "members": [ASH]},
        {"users": [], "frontHistory": []},
        {"members": [ASH]},
        {"members": [ASH], "switches": []},
    ],
)
def test_a_simply_plural_export_is_refused_by_name(export):
    with pytest.raises(Refusal) as refused:
        read(export)
    assert "Simply Plural" in MESSAGES[refused.value.code]


@pytest.mark.parametrize(
    "export",
    [
        {"members": [{"name": "Ash", "hidden": True}]},
        {"tuppers": [{"name": "Ash"}]},
        {"switches": []},
    ],
)
def test_no_format_is_guessed_from_one_key(export):
    with pytest.raises(Refusal, match="import-unknown-export"):
        read(export)


def test_an_export_that_was_cut_down_to_its_characters_is_still_known():
    assert read({"members": [member("a", "Ash")]}).bot == "PluralKit"
    assert read({"tuppers": [tupper(1, "Ash")]}).bot == "Tupperbox"


def test_a_sheet_with_one_of_those_keys_is_still_a_sheet():
    (ash,) = read({"name": "Ash", "stats": {"speed": 1}, "switches": 2}).characters
    assert ash.sheets[0].stats["speed"] == 1
