"""Reading many blocks at once, where a bad one must cost no other its numbers or its traits."""

import pytest

from rules.reading import forgiving_reader

GOBLIN, TROLL = "F1 H1 R1 A0 PdF0", "F4 H1 R4 A2 PdF0"
STATS = '"stats": {"F": %s, "H": 1, "R": 1, "A": 0, "PdF": 0}'


@pytest.mark.parametrize(
    "text",
    [
        f"Goblin: {GOBLIN}\nOgre: F3 Hbig\nVantagens: Voo\nTroll: {TROLL}",
        f"Goblin\n{GOBLIN}\n\nOgre\nF3 Hbig\n\nVantagens: Voo\n\nTroll\n{TROLL}",
        f"Goblin\n{GOBLIN}\nOgre\nF3 H1 R3 A1 PdF0; Voo (alto\nTroll\n{TROLL}",
        "Goblin\nStrength 1\nSpeed 1\n\nOgre\nSpeed x2\nArmor 3\n\nTroll\nStrength 4\nSpeed 1",
        "Name,F,H,R,A,PdF\nGoblin,1,1,1,0,0\nOgre,x,1,1,1,1\nTroll,4,1,4,2,0",
        "[{}]".format(
            ",".join(
                f'{{"name": "{name}", {STATS % strength}}}'
                for name, strength in (("Goblin", 1), ("Ogre", '"x"'), ("Troll", 4))
            )
        ),
    ],
)
def test_a_bad_block_is_named_and_leaves_its_neighbours_as_they_are(text):
    blocks = forgiving_reader.read(text)
    sheets = [sheet for each in blocks.good for sheet in each.sheets]
    read = [(each.name, each.stats["strength"], each.traits) for each in sheets]
    assert read == [("Goblin", 1, ()), ("Troll", 4, ())]
    assert [each.name for each in blocks.bad] == ["Ogre"]


def test_a_name_with_no_numbers_does_not_take_those_of_the_next_block():
    voice, troll = forgiving_reader.read(f"Nome: Bento\n\nTroll\n{TROLL}").good
    assert (voice.name, voice.sheets) == ("Bento", ())
    assert troll.name == "Troll"
