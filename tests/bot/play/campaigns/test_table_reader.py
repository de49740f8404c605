"""Random tables are read as people write them, and a doubtful one is refused."""

import pytest

from bot.play.campaigns.screen import entry_dice, table_reader
from rules.errors import Refusal
from tests.support.world import LoadedDice

GOBLINS_OR_WOLVES = [
    "1-3 Goblins\n4 Wolves",
    "1\N{EN DASH}3: Goblins\r\n\r\n4: Wolves\r\n",
    "01 - 03 - Goblins\n04 - Wolves",
    "4) Wolves\n1 a 3) Goblins",
    "- **1-3** Goblins\n- **4.** Wolves",
    "Forest\n1 to 3\tGoblins\n4\tWolves",
    "| d4 | Encounter |\n|:--|---|\n| 1-3 | Goblins |\n| 4 | Wolves |",
    'Roll,Result,\n"1-3","Goblins",\n,,\n4,Wolves,',
    "Goblins\t1-3\nWolves\t4",
    "3x Goblins\nWolves",
    "Goblins (weight 3)\n• Wolves",
]


@pytest.mark.parametrize("pasted", GOBLINS_OR_WOLVES)
def test_ranges_and_weights(pasted):
    table = table_reader.read(pasted)
    entries = [(each.low, each.high, each.text) for each in table.entries]
    assert (table.dice, entries) == ("1d4", [(1, 3, "Goblins"), (4, 4, "Wolves")])


@pytest.mark.parametrize(
    ("pasted", "dice"),
    [
        ("01-95 Calm\n96-00 Storm", "1d100"),
        ("00-94 Calm\n95-99 Storm", "1d100-1"),
        ("70% Calm\n30% Storm", "1d100"),
        ("2-7 Calm\n8-12 Storm", "2d6"),
        ("Weather (2d3)\n2-4 Calm\n5-6 Storm", "2d3"),
        ("11-36 Calm\n41-66 Storm", "1d6*10+1d6"),
        ("d6\n1-4 Calm\n5+ Storm", "1d6"),
        ("1 Calm\n2 Storm", "1d2"),
    ],
)
def test_the_dice_follow_from_the_numbers(pasted, dice):
    table = table_reader.read(pasted)
    assert (table.dice, [each.text for each in table.entries]) == (dice, ["Calm", "Storm"])


@pytest.mark.parametrize(
    "pasted", ["3 goblins\n2 wolves", "1d6 rats\n2d4 bats", "A dragon\n1 orc\n2 wolves\n1,000 bees"]
)
def test_amounts_stay_in_their_entries(pasted):
    assert [each.text for each in table_reader.read(pasted).entries] == pasted.splitlines()


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("Goblins", "table-too-short"),
        ("x\n" * 201, "table-too-long"),
        ("1-3 Goblins\n3-6 Wolves", "table-overlap"),
        ("1-3 Goblins and\ntheir king\n4-6 Wolves", "table-unnumbered"),
        ("3-1 Goblins\n4-6 Wolves", "table-range-backwards"),
        ("d20\n1-3 Goblins\n4-6 Wolves", "table-dice"),
        ("0x Goblins\nWolves", "table-weight-zero"),
        ("2d0 goblins\nWolves", "roll-sides"),
        ("[[1d+H]] goblins\nWolves", "table-entry-stat"),
    ],
)
def test_a_doubtful_table_is_refused(pasted, code):
    with pytest.raises(Refusal) as refused:
        table_reader.read(pasted)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("entry", "rolled"),
    [
        ("2d6+1 rats and d4 bats", "5 rats and 2 bats"),
        ("1d6 x 1,000 gold, 2d6gp", "2000 gold, 4gp"),
        ("1d+2 kobolds", "4 kobolds"),
        ("1d4 +1 arrows", "2 +1 arrows"),
        ("[[4d6kh3]] feet, for `1d6` damage", "6 feet, for 1d6 damage"),
        ("R2D2 plays 3D&T in room D4", "R2D2 plays 3D&T in room D4"),
    ],
)
def test_the_dice_in_an_entry(entry, rolled):
    dice = LoadedDice()
    dice.load(*[2] * 4)
    assert entry_dice.roll(entry, dice)[0] == rolled
