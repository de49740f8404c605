import json
import random
from base64 import b64encode
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.model.characters import Secret, Tag
from bot.play.characters.portraits import make_portrait
from bot.storage.characters import characters
from bot.storage.schema import METADATA
from tests.support import exports
from tests.support.discord_limits import walk
from tests.support.exports import PICTURES, encoded, member, pluralkit, tupper, tupperbox
from tests.support.statements import statements
from tests.support.world import answers, attached, labels, private, text


async def offer(world, export, who=None, **options):
    data = export if isinstance(export, bytes) else encoded(export)
    asked = await world.do(who or world.alice, "sheet import", file=("all.json", data), **options)
    private(asked)
    return answers(asked)[-1]


async def move_in(world, export, who=None, button=0, **options):
    """Returns the preview as it was before the answer took its place."""
    preview = await offer(world, export, who, **options)
    assert preview.components, text(preview)
    files = [await each.read() for each in preview.attachments]
    shown = SimpleNamespace(text=text(preview), labels=labels(preview), files=files)
    saved = await world.press(who or world.alice, shown.labels[button], preview)
    assert "Saved" in text(saved.response)
    return shown


async def owned(world, who=None):
    user_id = (who or world.alice).id
    found = await world.bot.database.transact(
        lambda conn: characters.snapshot(conn, world.guild.id, user_id).characters
    )
    return {each.name: each for each in reversed(found)}


async def everything_stored(world):
    tables = [await world.sql(f"SELECT * FROM {table}") for table in METADATA.tables]
    # A row's own repr shortens long values.
    return repr([tuple(row) for rows in tables for row in rows])


async def exported(world, who):
    said = answers(await world.do(who, "sheet export"))
    assert all(each.ephemeral for each in said)
    return [await attached(each, ".json") for each in said]


def crowd(count):
    return tupperbox(*(tupper(n, f"Extra {n}", f"e{n}:", "") for n in range(1, count + 1)))


async def test_a_pluralkit_export_brings_all_that_posting_needs(world):
    preview = await move_in(world, exports.PLURALKIT)
    assert "3 characters from PluralKit" in preview.text
    assert "Unseen words" not in preview.text
    tansy, small, voice = (await owned(world)).values()
    assert (tansy.name, tansy.post_name, tansy.sheets) == ("Tansy", "Tansy Reed | TM", [])
    assert (tansy.pronouns, tansy.colour) == ("she/her", 0x3A7D44)
    assert (tansy.tags, tansy.avatar_url) == ((Tag("t:"), Tag("[", "]")), f"{PICTURES}/face.png")
    assert (small.name, small.tags, small.keeps_tags) == ("tansy", (Tag("", " -t"),), True)
    assert small.avatar_url == f"{PICTURES}/all.png"
    assert (voice.secrets, voice.sticks) == ((Secret.CHARACTER, Secret.DESCRIPTION), False)
    book = world.bot.engine.tag_cache.tags((world.guild.id, world.alice.id))
    assert (Tag("t:"), tansy.id) in book.with_sides("t:", "")


async def test_a_pluralkit_export_from_2019_has_its_tag_and_privacy_on_the_member(world):
    await move_in(world, exports.OLD_PLURALKIT)
    tansy, burr = (await owned(world)).values()
    assert (tansy.tags, tansy.public_name) == ((Tag("t:"),), "Miller")
    assert (burr.tags, burr.post_name, burr.secrets) == ((), "", ())


async def test_a_tupperbox_export_keeps_names_that_differ_only_in_their_letters(world):
    await move_in(world, exports.TUPPERBOX)
    tansy, fancy, plain = (await owned(world)).values()
    assert (tansy.posts_as, tansy.tags) == ("Tansy Reed [NPC] | Mill", (Tag("T> "), Tag("{", "}")))
    assert (fancy.name, fancy.keeps_tags, fancy.avatar_url) == ("𝐁𝐮𝐫𝐫", True, f"{PICTURES}/b.webp")
    assert (plain.name, plain.posts_as, plain.avatar_url) == ("Burr", "Burr", None)


async def test_an_older_tupperbox_export_has_no_nick_and_an_empty_picture(world):
    await move_in(world, exports.OLD_TUPPERBOX)
    (tansy,) = (await owned(world)).values()
    assert (tansy.posts_as, tansy.tags, tansy.avatar_url) == ("Tansy | Mill", (Tag("T: "),), None)


@pytest.mark.parametrize("shape", ["PLURALKIT", "OLD_PLURALKIT", "TUPPERBOX", "OLD_TUPPERBOX"])
async def test_what_is_not_needed_is_never_stored_and_a_second_import_changes_nothing(world, shape):
    export = getattr(exports, shape)
    preview = await offer(world, export)
    waiting = await everything_stored(world)
    await world.restart()
    await world.press(world.alice, "Save", preview)
    first = await owned(world)
    assert "Saving updates" in (await move_in(world, export)).text
    assert await owned(world) == first
    stored = waiting + await everything_stored(world)
    assert "Tansy" in waiting
    assert not [each for each in exports.UNNEEDED if each in stored]


async def test_a_pasted_export_that_is_refused_is_neither_kept_nor_handed_back(world):
    cut = encoded(exports.PLURALKIT).decode()[:-40]
    form = await world.do(world.alice, "sheet import")
    (box,) = [each["custom_id"] for each in walk(form.modal["components"]) if "custom_id" in each]
    said = private(await world.alice.submit_modal(form, {box: cut}))
    said += private(await world.do(world.alice, "sheet import", text=cut))
    assert said.count("That JSON breaks") == 2
    assert "hush-hush" not in said + await everything_stored(world)


async def test_cancelling_forgets_what_was_read(world):
    await world.press(world.alice, "Cancel", await offer(world, exports.PLURALKIT))
    assert "Tansy" not in await everything_stored(world)


async def test_renames_are_followed_even_when_two_swap_names(world):
    await move_in(world, tupperbox(tupper(1, "Ash", "a:", ""), tupper(2, "Elm", "e:", "")))
    before = await owned(world)
    swapped = tupperbox(tupper(1, "Elm", "x:", ""), tupper(2, "Ash", "e:", ""))
    assert "Elm loses the tags" in (await move_in(world, swapped)).text
    after = await owned(world)
    assert (after["Elm"].id, after["Ash"].id) == (before["Ash"].id, before["Elm"].id)
    assert after["Elm"].tags == (Tag("x:"),)


async def test_a_rename_onto_another_characters_name_is_numbered(world):
    await move_in(world, tupperbox(tupper(1, "Ash")))
    await world.do(world.alice, "sheet create tgt", name="Elm", speed=1)
    await move_in(world, tupperbox(tupper(1, "Elm")))
    after = await owned(world)
    assert (list(after), after["Elm 2"].posts_as) == (["Elm 2", "Elm"], "Elm")


async def test_a_character_of_the_same_name_keeps_their_sheet_and_career(world):
    await world.do(world.alice, "sheet create tgt", name="Tansy", weapon=2)
    (before,) = (await owned(world)).values()
    preview = await move_in(world, exports.PLURALKIT)
    after = (await owned(world))["Tansy"]
    assert (after.id, after.sheets, after.pronouns) == (before.id, before.sheets, "she/her")
    assert preview.labels == ["Save and overwrite", "Cancel"]


async def test_moving_from_both_bots_doubles_nobody_and_follows_either(world):
    await move_in(world, exports.PLURALKIT)
    await move_in(world, exports.TUPPERBOX)
    await move_in(world, pluralkit(member("aaaaa", "Tansy Reed", ("t:", None))))
    after = await owned(world)
    assert list(after) == ["Tansy Reed", "tansy", "Voice", "𝐁𝐮𝐫𝐫", "Burr"]
    assert {each.prefix for each in after["Tansy Reed"].tags} == {"t:", "[", "T> ", "{"}


async def test_namesakes_are_numbered_and_a_shared_tag_is_noted(world):
    twins = pluralkit(*(member(key, "Ash", ("a:", None)) for key in "ab"), member("c", "Ash 2"))
    preview = await move_in(world, twins)
    await move_in(world, twins)
    assert "Ash and Ash 3 have the same tag, a:text" in preview.text
    after = {name: each.posts_as for name, each in (await owned(world)).items()}
    assert after == {"Ash": "Ash", "Ash 3": "Ash", "Ash 2": "Ash 2"}


async def test_a_tag_that_marks_talk_out_of_character_is_noted(world):
    preview = await offer(world, tupperbox(tupper(1, "Ash", "((", "))")))
    assert "((text)) will not work" in text(preview)


async def test_the_preview_writes_a_tag_in_the_readers_language(world):
    world.locales[world.alice.id] = "pt-BR"
    assert "Ash · a:texto" in text(await offer(world, tupperbox(tupper(1, "Ash", "a:", ""))))


async def test_an_imported_tag_posts_at_once_under_the_old_name(world):
    await world.allow_typing()
    await move_in(world, exports.TUPPERBOX)
    await world.alice.send(world.channel, "T> The wheel turns.")
    (post,) = world.in_character()
    assert (post.author.name, post.content) == ("Tansy Reed [NPC] | Mill", "The wheel turns.")


async def test_a_later_file_makes_nothing_public_again(world):
    hidden = exports.private("description_privacy", "visibility")
    await move_in(world, pluralkit(member("a", "Ash", description="Mine", privacy=hidden)))
    await move_in(world, pluralkit(member("a", "Ash")))
    assert (await owned(world))["Ash"].secrets == (Secret.CHARACTER, Secret.DESCRIPTION)


async def test_numbers_in_a_description_become_a_sheet_only_if_chosen_and_legal(world):
    export = tupperbox(
        tupper(1, "Ash", description="A miller.\nSpeed +2, Stamina +1"),
        tupper(2, "Elm", description="Speed 40, Weapon 90"),
        tupper(3, "Oak", description="Age 31. Has armor 2 sizes too big."),
    )
    preview = await move_in(world, export, button=1)
    assert preview.labels == ["Save", "Save with 1 sheet", "Cancel"]
    assert "Elm make no legal sheet" in preview.text
    ash, elm, oak = (await owned(world)).values()
    assert (ash.sheets[0].stats["speed"], elm.sheets, oak.sheets) == (2, [], [])


async def test_one_bad_entry_keeps_the_whole_file_out(world):
    said = text(await offer(world, tupperbox(tupper(1, "Ash"), tupper(2, "Elm", "e:"))))
    assert "“brackets”" in said
    assert "2" in said
    assert not await owned(world)


async def test_a_thousand_fit_a_phone_and_take_few_statements(world):
    members = [
        member(f"m{n}", f"*Extra* {n} " + "x" * 60, ("e:", None), description="Speed 1, Weapon 1")
        for n in range(1_000)
    ]
    data = encoded(pluralkit(*members, switches=100_000))
    assert len(data) > 6 << 20
    with statements() as sent:
        preview = await move_in(world, data, button=1)
    assert len(sent) < 100
    assert len(preview.text) < 1_500
    assert "*Extra* 999" in preview.files[0].decode()
    assert sum(len(each.sheets) for each in (await owned(world)).values()) == 1_000


async def test_too_many_are_refused_with_a_way_to_take_some(world):
    assert "5000 characters" in text(await offer(world, crowd(5_000)))
    await move_in(world, crowd(5_000), only="4001-4999")
    assert next(iter(await owned(world))) == "Extra 4001"
    assert "room for 1." in text(await offer(world, crowd(2)))
    assert "ends at position 2" in text(await offer(world, crowd(2), only="3-4"))
    assert "like 1-200" in text(await offer(world, crowd(2), only="2-1"))


async def test_a_namesake_in_another_range_is_not_overwritten(world):
    twins = tupperbox(tupper(1, "Ash"), tupper(2, "Ash"))
    for position in "1212":
        await move_in(world, twins, only=position)
    assert list(await owned(world)) == ["Ash", "Ash 2"]


async def test_only_json_may_pass_one_mebibyte(world):
    assert "over 1 MiB" in text(await offer(world, b"Ana: Speed 1\n" * 100_000))
    assert "over 10 MiB" in text(await offer(world, b"[" + b" " * (10 << 20)))


async def test_a_sheet_of_another_system_is_added_and_everything_exports(world):
    await move_in(world, exports.PLURALKIT, button=1)
    await move_in(world, b"Tansy\nF1, H2, R1, A0, PdF0; Voo")
    (file,) = await exported(world, world.alice)
    await move_in(world, file, world.bob)
    assert await exported(world, world.bob) == [file]
    theirs = await owned(world, world.bob)
    assert [each.system for each in theirs["Tansy"].sheets] == ["tgt", "3dt"]
    for name, each in (await owned(world)).items():
        apart = {"id": 0, "user_id": 0, "sheets": len(each.sheets)}
        assert vars(each) | apart == vars(theirs[name]) | apart


async def test_an_ordinary_export_has_only_the_keys_that_it_always_had(world):
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=2)
    (file,) = map(json.loads, await exported(world, world.alice))
    assert (list(file), file["version"]) == (["version", "characters"], 1)
    assert list(file["characters"][0]) == ["name", "system", "stats", "description", "portrait"]


def noise(seed):
    picture = BytesIO()
    Image.frombytes("RGBA", (256, 256), random.Random(seed).randbytes(1 << 18)).save(picture, "PNG")
    return b64encode(make_portrait(picture.getvalue())).decode()


async def test_a_large_export_comes_in_parts_that_each_import_alone(world):
    drawn = [{"name": f"Face {n}", "system": None, "portrait": noise(n)} for n in range(40)]
    for half in (drawn[:20], drawn[20:], drawn[20:]):
        await move_in(world, half)
    assert await world.sql("SELECT count(*) FROM portraits") == [(40,)]
    parts = await exported(world, world.alice)
    assert len(parts) == 2
    assert max(map(len, parts)) <= 10 << 20
    for part in parts:
        await move_in(world, part, world.bob)
    again = [json.loads(part)["characters"] for part in await exported(world, world.bob)]
    assert [each["portrait"] for part in again for each in part] == [e["portrait"] for e in drawn]


async def test_a_waiting_card_follows_an_imported_rename(world):
    await world.tgt_pair()
    await move_in(world, tupperbox(tupper(1, "Lil'Beasty")))
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    await move_in(world, tupperbox(tupper(1, "Big Beast")))
    assert (await world.stored()).seats[0].name == "Big Beast"
