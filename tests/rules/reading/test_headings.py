import pytest

from rules.reading import read

NUMBERS = "SPEED: +2\nSTRENGTH: 0\nSTAMINA: +1\nWEAPON: +1\nARMOR: 0"


def sheets(text):
    return [(each.sheet.name, *each.sheet.stats.values()) for each in read(text).characters]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Speedy McGee's Aspects might look like:", "Speedy McGee"),
        ("Speedy McGee’s Aspects might look like:", "Speedy McGee"),
        ("Speedy McGee's Aspects are:", "Speedy McGee"),
        ("Speedy McGee's Aspects would be", "Speedy McGee"),
        ("Speedy McGee's stats could look something like this...", "Speedy McGee"),
        ("**Speedy McGee's Aspects might look like:**", "Speedy McGee"),
        ("**Speedy McGee**'s Aspects are as follows:", "Speedy McGee"),
        ("Lil'Beasty's Aspects might look like:", "Lil'Beasty"),
        ("Lil’Beasty’s Aspects would be:", "Lil’Beasty"),
        ("Brutus' Aspects are:", "Brutus"),
        ("Brutus's character sheet is:", "Brutus"),
        ("Ana's Shadow's Aspects are:", "Ana's Shadow"),
        ("Os Aspectos de Ana seriam:", "Ana"),
        ("Os aspectos da Ana de Souza são:", "Ana de Souza"),
        ("Os Aspectos do João poderiam ser assim:", "João"),
        ("A ficha de Ana ficaria assim:", "Ana"),
        ("Ficha de Zé Jr.", "Zé Jr."),
        ("Aspectos de Ana São Paulo", "Ana São Paulo"),
        ("Ana's Shadow", "Ana's Shadow"),
        ("What Might Be", "What Might Be"),
    ],
)
def test_a_heading_gives_only_the_name(heading, name, gap):
    assert sheets(f"{heading}{gap}{NUMBERS}") == [(name, 2, 0, 1, 1, 0)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("description", ["", "\nDescription: Quick on land and in water."])
def test_each_heading_opens_its_own_sheet(gap, description):
    text = gap.join(
        [
            f"Speedy McGee's Aspects might look like:\n{NUMBERS}{description}",
            f"Sir Brawlsalot's Aspects might look something like this:\nSPEED: +1{description}",
            "Os Aspectos de Ana seriam:\nSPEED: -1\nVIGOR: +2",
        ]
    )
    assert sheets(text) == [
        ("Speedy McGee", 2, 0, 1, 1, 0),
        ("Sir Brawlsalot", 1, 0, 0, 0, 0),
        ("Ana", -1, 0, 2, 0, 0),
    ]
    assert not [note for note in read(text).notes if note.kind == "skipped"]


def test_a_heading_ends_the_description_even_above_other_stats():
    text = (
        "Ana\nSpeed 1\nDescription: Quick.\n\n"
        "Sir Brawlsalot's Aspects might look something like this:\nSTAMINA: +1"
    )
    assert sheets(text) == [("Ana", 1, 0, 0, 0, 0), ("Sir Brawlsalot", 0, 0, 1, 0, 0)]


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Weapon: +1 (quarter staff)\nArmor 2 (chain mail)", ["quarter staff", "chain mail"]),
        ("Arma: 2 (lança)", ["lança"]),
        ("Weapon 1 (spear)\nWeapon name: Sting", ["Sting"]),
        ("Weapon 0 (unarmed)\nStrength 1 (wiry)", []),
        ("Weapon 1 (was 2)", []),
        (f"Weapon 1 ({'very ' * 9}long)", []),
    ],
)
def test_a_bracket_after_gear_names_it(lines, names):
    (found,) = read(f"Ana\nSpeed 1\n{lines}").characters
    assert [each.name for each in found.sheet.traits] == names
