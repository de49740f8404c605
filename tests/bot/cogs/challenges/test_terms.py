"""Terms for one TGT match, each played to its end with every sum checked."""

import re

import pytest

from tests.support.world import attached, labels, private, text

ANA = {"speed": 2, "strength": 1, "stamina": 1, "weapon": 1, "armor": 0}
REX = {"speed": 0, "strength": 1, "stamina": 2, "weapon": 1, "armor": 1}
NATURAL = dict.fromkeys(ANA, 0)
_ROLL = re.compile(r"(\S+) rolls 1d\d+ (attacking|defending|for Severity on) \w+ & gets (\d+)\.")


@pytest.fixture
async def world(world):
    await world.do(world.alice, "sheet create tgt", name="Ana", **ANA)
    await world.do(world.bob, "sheet create tgt", name="Rex", **REX)
    return world


def only(sheet, *counted):
    return {key: value * (key in counted) for key, value in sheet.items()}


def modifier(kind, own, other):
    return {
        "attacking": own["speed"] / 2 + own["strength"] + own["weapon"],
        "defending": own["speed"] + own["armor"],
        "for Severity on": own["strength"] + own["weapon"] - other["stamina"] - other["armor"],
    }[kind]


def check_sums(post, sheets, hp):
    """Works the post out again from its faces, and takes the damage off `hp`."""
    said = post.embeds[0].description.replace("\\", "")
    rolls, totals = list(_ROLL.finditer(said)), []
    for roll, end in zip(rolls, [*(each.start() for each in rolls[1:]), None], strict=True):
        name, kind, face = roll.groups()
        (foe,) = sheets.keys() - {name}
        total = int(face) + modifier(kind, sheets[name], sheets[foe])
        shown = re.search(r"= (-?[\d.]+)", said[roll.end() : end])
        assert float(shown[1] if shown else face) == total, said
        if kind == "defending":
            assert ("hits" in said[roll.end() : end]) == (totals[-1] > total), said
        elif kind != "attacking":
            hp[foe] = max(0, hp[foe] - max(0, int(total)))
        totals.append(total)
    assert rolls
    for name, left in hp.items():
        assert f"{name} · HP {left}/" in text(post)


async def play_out(world, sheets, channel=None, moves=()):
    channel, moves = channel or world.channel, list(moves)
    hp = {name: 30 + 7 * sheet["stamina"] for name, sheet in sheets.items()}
    while "Final scores" not in text(world.last(channel)):
        move = {"move": moves.pop()} if moves else {}
        await world.do(world.awaited(channel), "attack", channel=channel, **move)
        check_sums(world.last(channel), sheets, hp)
    assert sorted(hp.values())[0] == 0


def odds(card):
    return re.findall(r"[\d.]+%", text(card))


@pytest.mark.parametrize("typed", ["speed, weapon", "Weapon and SPD", "velocidade e arma"])
async def test_only_the_agreed_aspects_count(world, typed):
    await world.do(world.alice, "duel challenge", opponent=world.bob, aspects=typed)
    card = world.prompt()
    assert "Only these count: **Speed** and **Weapon**" in text(card)
    assert "Stamina" not in text(card)
    await world.do(world.carol, "sheet create tgt", name="One", speed=2, weapon=1)
    await world.do(world.carol, "sheet create tgt", name="Two", weapon=1)
    same = (await world.do(world.carol, "odds", first="One", second="Two")).response
    assert odds(card)[0] == odds(same)[0]
    await world.press(world.bob, "Accept", card)
    await play_out(
        world, {"Ana": only(ANA, "speed", "weapon"), "Rex": only(REX, "speed", "weapon")}
    )


async def test_extra_double_strikes_are_for_that_match_alone(world):
    await world.do(world.alice, "duel challenge", opponent=world.bob, double_strikes=2)
    assert "Double strikes in a match: **2**" in text(world.prompt())
    await world.press(world.bob, "Accept")
    world.dice.load(*[1, 12] * 8)
    await play_out(world, {"Ana": ANA, "Rex": REX}, moves=["double"] * 4)
    assert world.story().count("goes for a double strike") == 4
    await world.duel()
    assert (await world.stored(2)).rules.double_strikes == 1


async def test_one_uses_aspects_and_the_other_standard_dice(world):
    await world.do(world.alice, "duel challenge", opponent=world.bob)
    before = odds(world.prompt())
    await world.press(world.bob, "Aspects or Standard Dice")
    assert "Rex\nHP 30 · Standard Dice" in text(world.prompt())
    assert odds(world.prompt()) != before
    await world.press(world.bob, "Accept")
    assert (await world.stored()).state is None
    await world.press(world.alice, "Accept")
    await play_out(world, {"Ana": ANA, "Rex": NATURAL})
    assert "Rex: +" in text(world.last())
    story = await attached((await world.do(world.bob, "duel log")).response, ".md")
    assert b"Standard Dice" in story


async def test_switching_back_restores_the_sheet(world):
    await world.do(world.alice, "duel challenge", opponent=world.bob, standard_dice=True)
    assert "Switch to Aspects" in private(await world.press(world.alice, "Gear"))
    await world.press(world.alice, "Aspects or Standard Dice")
    await world.press(world.bob, "Accept")
    await play_out(world, {"Ana": ANA, "Rex": REX})


async def test_a_regulated_match_takes_a_new_player_with_no_sheet(world):
    await world.do(world.admin, "mod host", first=world.alice, second=world.carol, aspects="speed")
    picker = await world.press(world.carol, "Accept")
    await world.carol.click(picker.response, label="Roll Standard Dice, with no sheet")
    await world.press(world.alice, "Accept")
    await play_out(world, {"Ana": only(ANA, "speed"), "Carol": NATURAL})


@pytest.mark.parametrize("template", [None, "Kaede"])
async def test_someone_on_standard_dice_is_offered_characters_with_no_tgt_sheet(world, template):
    kind, options = ("3dt", {"template": template}) if template else ("story", {})
    await world.do(world.carol, f"sheet create {kind}", name="Wren", **options)
    await world.do(
        world.carol, "duel challenge", opponent=world.bob, mode="aspects", standard_dice=True
    )
    picker = await world.press(world.carol, "Fighter")
    await world.carol.select(picker.response, ["Wren"])
    assert "Wren" in text(world.last())


async def test_a_lobby_has_terms_and_styles_too(world):
    await world.do(world.dave, "duel open", aspects="stamina, armor")
    for member in (world.alice, world.bob):
        await world.press(member, "Join")
    await world.press(world.alice, "Aspects or Standard Dice")
    await world.press(world.bob, "Accept")
    await world.press(world.dave, "Start")
    await play_out(world, {"Ana": NATURAL, "Rex": only(REX, "stamina", "armor")})


async def test_a_tournament_forces_nobody_to_use_aspects(world):
    await world.do(
        world.admin, "tournament create", name="Cup", aspects="strength", double_strikes=0
    )
    await world.press(world.alice, "Join")
    await world.press(world.bob, "Join with Standard Dice")
    assert "rolls Standard Dice" in private(await world.press(world.carol, "Join"))
    assert "Only these count: **Strength**" in text(world.prompt())
    await world.do(world.admin, "tournament start")
    semi = world.channel.threads[0]
    refused = await world.do(world.awaited(semi), "attack", move="double", channel=semi)
    assert "the limit is 0" in private(refused)
    await play_out(world, {"Rex": NATURAL, "Carol": NATURAL}, semi)
    winner = "Rex" if "Rex wins" in world.last(semi).content else "Carol"
    await play_out(world, {"Ana": only(ANA, "strength"), winner: NATURAL}, world.channel.threads[1])
    assert "is the champion" in world.last().content


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"aspects": "speed, luck"}, "“luck” is not on this sheet"),
        ({"aspects": "speed", "mode": "3dt"}, "not used in 3D&T"),
        ({"aspects": "speed", "mode": "standard"}, "not used in TGT Standard Dice"),
        ({"double_strikes": 11}, "0–10"),
        ({"double_strikes": 2, "mode": "3dt"}, "not used in 3D&T"),
        ({"standard_dice": True, "mode": "3dt"}, "not used in 3D&T"),
    ],
)
async def test_terms_that_cannot_be_are_refused(world, options, said):
    assert said in private(
        await world.do(world.alice, "duel challenge", opponent=world.bob, **options)
    )
    assert await world.stored() is None


async def test_aspects_are_suggested_one_after_another(world):
    offered = await world.alice.autocomplete(world.channel, "duel open", "aspects", "speed, w")
    assert [each["value"] for each in offered] == ["Speed, Weapon"]


async def test_all_with_an_exception_is_refused_and_not_taken_for_all(world):
    asked = await world.do(
        world.alice, "duel challenge", opponent=world.bob, aspects="all but armor"
    )
    assert "Speed" in private(asked)
    assert not world.posts()


async def test_a_new_player_named_first_takes_nobodys_aspects_away(world):
    await world.do(world.admin, "mod host", first=world.carol, second=world.alice)
    assert "Aspects or Standard Dice" in labels(world.prompt())
