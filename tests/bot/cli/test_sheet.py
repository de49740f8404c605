import json

from tests.support.cli import riposte


def test_a_windows_roster_is_printed_as_json_with_notes_apart(tmp_path):
    file = tmp_path / "table.csv"
    file.write_bytes("Nome;Força;Habilidade\r\nZé;1;2\r\n".encode("cp1252"))
    result = riposte(tmp_path, "sheet", str(file), "--json")
    [sheet] = json.loads(result.stdout)
    assert (sheet["name"], sheet["system"], sheet["stats"]["skill"]) == ("Zé", "3dt", 2)
    assert "so I used 0" in result.stderr


def test_the_system_is_not_guessed(tmp_path):
    file = tmp_path / "either.txt"
    file.write_text("Ana: Strength 1")
    result = riposte(tmp_path, "sheet", str(file))
    assert result.returncode == 2
    assert "--system" in result.stderr
