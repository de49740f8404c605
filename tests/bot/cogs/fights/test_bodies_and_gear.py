"""Optional body parts, named gear, aims that follow the prose, and disarms that wound."""

import json

import pytest

from tests.support.discord_limits import walk
from tests.support.world import attached, controls, labels, private, text


async def knight_and(world, **rex):
    await world.do(world.alice, "sheet create tgt", name="Ana", speed=2, strength=2)
    await world.do(world.bob, "sheet create tgt", name="Rex", **rex)
    await world.duel()


def aims(message):
    return {option["value"] for each in controls(message) for option in each.get("options", [])}


def form_options(result):
    menus = (each for each in walk(result.modal["components"]) if "options" in each)
    return {each["custom_id"]: each["options"] for each in menus}


@pytest.mark.parametrize(
    ("rex", "optional"),
    [
        ({}, set()),
        ({"body": "wings"}, {"Wing"}),
        ({"body": "cauda e asas"}, {"Tail", "Wing"}),
        ({"template": "Lil'Beasty"}, {"Tail"}),
    ],
)
async def test_menus_go_by_the_targets_body(world, rex, optional):
    await knight_and(world, **rex)
    assert aims(world.prompt()) & {"Tail", "Wing"} == optional
    offered = await world.alice.autocomplete(world.channel, "attack", "aim", "")
    assert {each["value"] for each in offered} == aims(world.prompt())


async def test_the_autopilot_never_hits_a_tail_that_is_not_there_and_a_typed_aim_is_obeyed(world):
    await knight_and(world)
    for _ in range(15):
        world.dice.load(1, 12)
        await world.press(world.alice, "Attack")
        await world.press(world.bob, "Pass")
    assert "attacking Neck" in world.story()
    assert "Tail" not in world.story()
    await world.do(world.alice, "attack", aim="Tail")
    assert "attacking Tail" in text(world.last())


async def test_a_part_that_is_not_on_the_table_is_kept_and_said_to_be_no_target(world):
    made = await world.do(world.bob, "sheet create tgt", name="Rex", body="wings, tail, horns")
    assert "Body parts: Wing, Tail, horns" in text(made)
    assert "never aimed at: horns." in text(made)
    edited = await world.edit_sheet(world.bob, "Rex", "Speed 1\nBody parts: wings, tail, fins")
    assert "never aimed at: fins." in text(edited)
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await world.duel()
    assert aims(world.prompt()) & {"Wing", "Tail", "fins"} == {"Wing", "Tail"}


async def test_a_servers_table_marks_its_own_optional_parts(world):
    table = "Head: d16 d16 d20; Horn (optional): d12 d12 d20; Tail (always): d12 d12 d20"
    assert "Horn†" in private(
        await world.do(world.admin, "arena rules", setting="body", value=table)
    )
    mistyped = await world.do(world.carol, "sheet create tgt", name="Rix", body="hron")
    assert "never aimed at: hron. The optional parts here are: Horn." in text(mistyped)
    await knight_and(world, body="horns")
    assert aims(world.prompt()) == {"Head", "Horn", "Tail"}
    await world.press(world.alice, "Pass")
    assert aims(world.prompt()) == {"Head", "Tail"}


@pytest.mark.parametrize("locale", ["en-US", "pt-BR"])
async def test_gear_names_and_parts_go_through_the_edit_form_and_an_export(world, locale):
    world.locales[world.alice.id] = locale
    await world.do(
        world.alice, "sheet create tgt", name="Ana", weapon_name="quarter staff", body="tail"
    )
    form = await world.do(world.alice, "sheet edit")
    numbers = next(e for e in walk(form.modal["components"]) if e.get("custom_id") == "numbers")[
        "value"
    ]
    await world.alice.submit_modal(form, {"name": "Ana", "numbers": numbers + ", wings"})
    export = await attached((await world.do(world.alice, "sheet export")).response, ".json")
    details = {"weapon_name": "quarter staff", "armor_name": "", "body": "Tail, Wing"}
    assert json.loads(export)["characters"][0]["details"] == details
    preview = await world.do(world.bob, "sheet import", file=("ana.json", export))
    await world.bob.click(preview.response, label="Save")
    card = text(await world.do(world.bob, "sheet show"))
    assert "Weapon name: quarter staff\nBody parts: Tail, Wing" in card


async def test_a_line_left_out_of_the_form_stays_and_an_empty_one_is_cleared(world):
    await world.do(world.alice, "sheet create tgt", name="Ana", weapon_name="axe", body="tail")
    card = private(await world.edit_sheet(world.alice, "Ana", "Speed 1\nBody parts:"))
    assert "axe" in card
    assert "Tail" not in card


async def test_named_gear_shows_in_a_disarm_and_the_story_and_not_in_the_rolls_or_the_record(world):
    await knight_and(world, weapon=1, weapon_name="*quarter* staff")
    world.dice.load(20, 1, 15)
    await world.do(world.alice, "attack", aim="Torso", move="disarm-weapon")
    said = text(world.last())
    assert r"Rex loses their \*quarter\* staff" in said
    assert "Ana rolls 1d20 attacking Torso & gets 20." in said
    log = (await world.do(world.bob, "duel log")).response
    assert (await attached(log, ".html")).count(b"*quarter* staff") == 3
    assert b"staff" not in await attached(log, ".json")


@pytest.mark.parametrize(("setting", "hp"), [("yes", 15), ("no", 30)])
async def test_a_disarm_wounds_against_the_armor_as_it_was(world, setting, hp):
    await world.do(world.admin, "arena rules", setting="disarm_wounds", value=setting)
    await knight_and(world, armor=2)
    world.dice.load(20, 1, 15)
    await world.do(world.alice, "attack", aim="Torso", move="disarm-armor")
    assert f"Rex · HP {hp}/30" in text(world.last())
    assert "armor lost" in text(world.last())


async def test_the_special_move_form_shows_each_chance_and_chooses_no_part(world):
    await knight_and(world, weapon=1)
    options = form_options(await world.press(world.alice, "Special move"))
    # 3 ahead on d12s, 99 of 144 pairs of faces hit; 6 of 20 then disarm.
    assert [each["description"].split(" to ")[0] for each in options["move"]] == [
        "Two attacks: 90.2%",
        "20.6%",
    ]
    writing = form_options(await world.press(world.alice, "Write and attack"))
    assert not [o for menu in (*options.values(), *writing.values()) for o in menu if o["default"]]


@pytest.mark.parametrize(
    ("post", "part"),
    [
        ("She steps back and strikes at the ankle.", "Ankle"),
        ("Ela golpeia os tornozelos dele.", "Ankle"),
        ("A kick to his *feet*!", "Foot"),
        ("She aims at Rex's broad back.", "Back"),
        ("Her tail lashes at his head.", "Head"),
        ("She turns to face him, and punches him in the face.", "Head"),
        ("Espada em punho, ela mira na garganta.", "Neck"),
        ("Rapier in hand, she shakes her head and strikes at the ankle.", "Ankle"),
    ],
)
@pytest.mark.parametrize("way", ["command", "form", "message"])
async def test_a_post_that_names_one_of_the_targets_parts_is_one_tap(world, post, part, way):
    await knight_and(world)
    if way == "command":
        asked = await world.do(world.alice, "attack", post=post)
    elif way == "form":
        form = await world.press(world.alice, "Write and attack")
        asked = await world.alice.submit_modal(form, {"post": post})
    else:
        message = await world.alice.send(world.channel, post)
        asked = await world.menu(world.alice, "Use as my move", message)
    assert (await world.stored()).log.step == 0
    await world.alice.click(asked.response, label=f"Aim at: {part}")
    assert f"attacking {part}" in text(world.last())


@pytest.mark.parametrize(
    "post",
    [
        "She armours up, heading in.",
        "A six-foot staff in her right hand, she charges head-on.",
        "She pulls the blade back, and heads straight for him.",
        "Ela balança a cabeça e avança com as mãos nuas.",
    ],
)
async def test_any_other_post_is_asked_about(world, post):
    await knight_and(world)
    asked = await world.do(world.alice, "attack", post=post)
    assert not [label for label in labels(asked.response) if label.startswith("Aim at")]
    await world.alice.select(asked.response, ["Knee"])
    assert "attacking Knee" in text(world.last())


async def test_the_attack_button_asks_again_about_a_move_draft(world):
    await knight_and(world)
    await world.do(world.alice, "attack", post="The head, or the knee?")
    assert "Where do you aim?" in private(await world.press(world.alice, "Attack"))
    await world.do(world.alice, "attack", post="Twice at the wrist.", move="double")
    asked = await world.press(world.alice, "Attack")
    await world.alice.click(asked.response, label="Aim at: Wrist")
    assert text(world.last()).count("attacking Wrist") == 2


async def test_the_preset_is_taken_and_put_back(world):
    assert "d16 / d20 / d24" in private(
        await world.do(world.admin, "arena rules", preset="trade-offs")
    )
    await knight_and(world)
    assert "Severity 1d24" in str(controls(world.prompt()))
    assert "✎" not in private(await world.do(world.admin, "arena rules", preset="default"))


async def test_a_turn_reads_in_story_order_under_a_small_ping(world):
    await knight_and(world)
    await world.press(world.alice, "Attack")
    said = text(world.last())
    assert world.last().content.startswith(f"-# {world.bob.mention}, your turn · Round 1 · Due <t:")
    assert world.pinged(world.last()) == [world.bob.id]
    assert said.index("attacking") < said.index("Rex · HP")


async def test_a_one_tap_button_rolls_the_part_on_its_label(world):
    await knight_and(world)
    first = await world.do(world.alice, "attack", post="At the ankle.")
    await world.do(world.alice, "attack", post="At the neck.")
    await world.alice.click(first.response, label="Aim at: Ankle")
    assert "attacking Ankle" in text(world.last())


async def test_a_double_strikes_second_blow_is_asked_for_if_the_prose_names_another_part(world):
    await knight_and(world)
    post = "She slashes at his head, then at his knee."
    asked = await world.do(world.alice, "attack", post=post, move="double", aim="Head")
    assert "second blow" in private(asked)
    await world.restart()
    await world.alice.click(asked.response, label="Aim at: Knee")
    assert text(world.last()).index("attacking Head") < text(world.last()).index("attacking Knee")


async def test_among_several_foes_the_aim_is_asked_for_and_goes_by_the_target(world):
    await world.do(world.carol, "sheet create tgt", name="Drake", body="a tail and wings")
    await world.do(world.alice, "sheet create tgt", name="Ana")
    await world.do(world.bob, "sheet create tgt", name="Rex")
    await world.do(world.alice, "duel open", mode="aspects")
    for player in (world.alice, world.bob, world.carol):
        await world.press(player, "Join")
    world.dice.load(20, 2, 1)
    await world.press(world.alice, "Start")
    form = await world.alice.select(world.prompt(), ["1"])
    assert "Wing" not in str(form_options(form)["aim"])
    asked = await world.do(world.alice, "attack", post="She stabs his wing.", target="Drake")
    await world.alice.click(asked.response, label="Aim at: Wing")
    assert "Drake rolls 1d16 defending Wing" in text(world.last())


@pytest.mark.parametrize("name", ["*Sting*", "~~old~~ new"])
async def test_an_untouched_form_leaves_a_gear_name_as_it_was(world, name):
    await world.do(world.alice, "sheet create tgt", name="Ana", weapon_name=name)
    card = private(await world.edit_sheet(world.alice, "Ana", f"Speed 1\nWeapon name: {name}"))
    assert name in card.replace("\\", "")
