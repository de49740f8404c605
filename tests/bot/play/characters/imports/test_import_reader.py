import asyncio
import json
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from bot.play import limits, text_files
from bot.play.characters.imports import import_portraits, import_reader
from rules.errors import Refusal
from rules.reading import sheets_in_descriptions
from tests.support.exports import encoded, member, pluralkit, tupper, tupperbox


def read(export):
    return asyncio.run(
        import_portraits.with_portraits(import_reader.read(json.dumps(export), None))
    )


def one(**fields):
    cast = read(pluralkit(member("a", **{"name": "Ash"} | fields)))
    return cast.characters[0], [each.kind for each in cast.notes if each.kind != "left-out"]


@pytest.mark.parametrize(
    ("description", "system"),
    [
        ("**Stats:** Speed 2 | Weapon 1\nLikes: tea, 3 cats", "tgt"),
        ("Name: Ash Reed\nAge: 31\nSpeed: 2\nStamina: 1", "tgt"),
        ("~~Dead~~ alive.\n+2 Speed, +1 Weapon", "tgt"),
        ("Uma barda.\nF1, H2, R1, A0, PdF0\nVantagens: Voo", "3dt"),
        ("Born in 1990, 2 m tall, with speed 3 times mine and strength 2 match.", None),
        ("Speed 2", None),
        ("Strength 1, Armor 1", None),
        ("Ash: Speed 1, Weapon 1\nElm: Speed 2, Weapon 1", None),
        ("Speed 1, Speed 2, Weapon 1", None),
        ("F1, H2 (((", None),
    ],
)
def test_only_plain_numbers_of_one_system_are_offered(description, system):
    character, _notes = one(description=description)
    assert (character.offered and character.offered.system) == system
    assert (character.description, character.sheets) == (description, ())


def test_a_sheet_found_in_a_description_has_its_traits():
    character, _notes = one(description="Uma barda.\nF1, H2, R1, A0, PdF0\nVantagens: Voo")
    assert [each.name for each in character.offered.traits] == ["Voo"]


def test_the_search_for_sheets_in_descriptions_is_bounded_and_says_where_it_stopped():
    story = "Speed 1, Weapon 1\n" + "!" * 1_900
    cast = read(tupperbox(*(tupper(n, f"Extra {n}", description=story) for n in range(40))))
    _left_out, note = cast.notes
    assert (note.kind, len(cast.characters)) == ("offers-stopped", 40)
    assert sum(bool(each.offered) for each in cast.characters) == note.value - 1


@pytest.mark.parametrize(
    "address",
    ["data:image/png;base64,AA", "javascript:x", "a.png", "https://", "https://a b", "http://["],
)
def test_only_web_addresses_are_kept(address):
    character, notes = one(avatar_url=address)
    assert (character.avatar_url, notes) == (None, ["no-address"])


def test_an_attachments_address_loses_its_signature():
    bare = "https://cdn.discordapp.com/attachments/1/2/a.png"
    assert one(avatar_url=f"{bare}?ex=1&hm=2")[0].avatar_url == bare


def test_what_another_bot_allows_is_mended_with_a_note():
    character, notes = one(
        name="\u3164",
        display_name="Half \ud83d",
        description="x" * (limits.DESCRIPTION + 1),
        color="green",
        proxy_tags=[{"prefix": " "}, {"prefix": "y" * 101}, {"prefix": " a: ", "suffix": None}],
    )
    assert (character.name, character.post_name, character.tags) == ("Anon", "Half", (("a: ", ""),))
    assert notes == ["no-colour", "nameless", "description-cut", "tags-cut"]


def test_a_private_list_of_members_hides_each():
    export = pluralkit(member("a", "Ash"), privacy={"member_list_privacy": "private"})
    assert read(export).characters[0].secrets == ("character",)


def test_a_file_that_was_saved_again_by_another_program_reads_the_same():
    (ash,) = read(tupperbox(tupper(1.0, "Ash", group_id=7.0))).characters
    assert (ash.origins, ash.group, ash.group_tag) == (("tupperbox:1",), "Mill", "| Mill")
    levels = {"name_privacy": " Public", "visibility": "friends"}
    assert one(privacy=levels)[0].secrets == ("character",)


def test_numbered_namesakes_fit_the_longest_name():
    name = "x" * limits.NAME
    _first, second = read(tupperbox(tupper(1, name), tupper(2, name))).characters
    assert (second.name, second.post_name) == (f"{name[:-2]} 2", name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_odd_line_ends_in_a_description_do_not_break_the_json(encoding):
    data = encoded(tupperbox(tupper(1, "Ash", description="a\u2028b\x85c")))
    text = text_files.decode_import(data.decode().encode(encoding))
    assert import_reader.read(text, None).characters[0].description == "a\u2028b\x85c"


@pytest.mark.parametrize(
    ("export", "code"),
    [
        (tupperbox(), "import-nobody"),
        ({"tuppers": 3, "groups": []}, "import-export-field"),
        (tupperbox("Ash"), "import-export-field"),
        ({"switches": [], "members": 3}, "import-export-field"),
        (pluralkit(member("a", "Ash", privacy="private")), "import-export-field"),
        (pluralkit(member("a", "x" * 101)), "name-too-long"),
        ([{"name": "Ash", "system": None, "secrets": ["age"]}], "import-export-field"),
        ([{"name": "Ash", "system": None, "speed": 2}], "import-stats-field"),
        ([{"name": "Ash", "system": None}] * 2, "import-name-twice"),
        (
            [{"name": "Ash", "stats": {"speed": 1}, "other_sheets": [{"stats": {"speed": 2}}]}],
            "import-system-twice",
        ),
    ],
)
def test_a_broken_file_is_refused(export, code):
    with pytest.raises(Refusal, match=code):
        read(export)


def test_another_tools_keys_of_the_same_name_are_only_noted():
    cast = read({"name": "Ash", "stats": {"speed": 1}, "tags": ["hero"], "secrets": "many"})
    assert (cast.characters[0].tags, cast.characters[0].secrets) == (None, None)
    assert {each.text for each in cast.notes if each.kind == "unused"} == {"tags", "secrets"}


def portraits(count, **options):
    picture = BytesIO()
    Image.new("RGBA", (256, 256), "teal").save(picture, "PNG", **options)
    portrait = b64encode(picture.getvalue()).decode()
    listed = [{"name": f"Face {n}", "system": None, "portrait": portrait} for n in range(count)]
    return picture.getvalue(), listed


def test_exported_portraits_are_kept_as_they_are():
    picture, listed = portraits(101, compress_level=1)
    assert {each.portrait for each in read(listed).characters} == {picture}


@pytest.mark.parametrize("kind", [b"tEXt", b"eXIf", b"prVt"])
@pytest.mark.parametrize("after_pixels", [False, True])
def test_metadata_is_dropped_wherever_it_stands_in_a_portrait(kind, after_pixels):
    picture, (listed,) = portraits(1)
    chunk = BytesIO()
    PngImagePlugin.putchunk(chunk, kind, b"II*\0\x08\0\0\0\0\0\0\0\0\0my street")
    at = picture.rindex(b"IEND" if after_pixels else b"IDAT") - 4
    listed["portrait"] = b64encode(picture[:at] + chunk.getvalue() + picture[at:]).decode()
    assert b"my street" not in read([listed]).characters[0].portrait


def test_whatever_follows_the_end_of_a_portrait_is_dropped():
    picture, (listed,) = portraits(1)
    listed["portrait"] = b64encode(picture + b"my street").decode()
    assert b"my street" not in read([listed]).characters[0].portrait


def test_a_picture_with_more_than_pixels_is_drawn_again_but_not_by_the_hundred():
    remarks = PngImagePlugin.PngInfo()
    remarks.add_text("Place", "my street")
    _picture, listed = portraits(101, pnginfo=remarks)
    assert b"my street" not in read(listed[:1]).characters[0].portrait
    with pytest.raises(Refusal, match="import-many-pictures"):
        read(listed)


@pytest.mark.parametrize(
    ("value", "count"), [('""', 750_002), ("[]", 250_000), ("{}", 100_001)], ids=str
)
def test_json_that_would_fill_the_memory_is_refused(value, count):
    with pytest.raises(Refusal, match="import-json-crowded"):
        import_reader.read(f"[{','.join([value] * count)}]", None)


def test_the_search_for_sheets_stops_after_so_many_different_lines(monkeypatch):
    monkeypatch.setattr(sheets_in_descriptions, "_MAX_LINES", 3)
    ages = [1, 1, 1, 2, 3, 4]
    members = (
        member(str(n), f"N{n}", description=f"Age: {age}\nSpeed 2, Armor 1")
        for n, age in enumerate(ages)
    )
    cast = read(pluralkit(*members))
    assert [bool(each.offered) for each in cast.characters] == [True] * 4 + [False] * 2
    assert [(each.kind, each.value) for each in cast.notes[1:]] == [("offers-stopped", 5)]
