import pytest

from tests.support.cli import complaint, riposte

ANA = "Ana: F4, H2, R2, A0, PdF0"


def test_a_seed_gives_the_same_fight_to_its_final_scores(tmp_path):
    first, again, other = (
        riposte(tmp_path, "fight", "tgt", "lil’beasty", "Speedy McGee", "--seed", seed).stdout
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert "Lil'Beasty rolls 1d" in first
    assert "wins!\n\nFinal scores\nLil'Beasty: HP" in first


def test_a_sheet_may_be_a_line_or_a_file(tmp_path):
    (tmp_path / "ana.txt").write_text("Ana: strength 4, skill 2, constitution 2")
    printed = riposte(tmp_path, "fight", "3dt", ANA, "ana.txt").stdout.splitlines()
    stats = "Strength 4, Skill 2, Constitution 2, Armor 0, Firepower 0"
    assert printed[:2] == [f"Ana 1: {stats}", f"Ana 2: {stats}"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["dnd", ANA, ANA], "not one of"),
        (["3dt", ANA], "Missing argument"),
        (["3dt", ANA, "Nobody"], "Kaede"),
        (["tgt", "A: speed 4", "MinotaurGuy"], "out of range by 1"),
        (["3dt", ANA, "A: strength 2, luck 2"], "luck"),
    ],
)
def test_bad_input_exits_2_with_one_line(tmp_path, arguments, said):
    assert said in complaint(riposte(tmp_path, "fight", *arguments))
