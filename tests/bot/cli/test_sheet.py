import json

from tests.support import exports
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


def test_json_has_a_3dt_sheets_pools_scale_and_traits_and_reads_back(tmp_path):
    (tmp_path / "boi.txt").write_text(
        "Boi, 40S\nF3, H2, R2; 30 PVs; PM Extra x2, Atroz (à noite)", "utf-8"
    )
    printed = riposte(tmp_path, "sheet", "boi.txt", "--json").stdout
    (entry,) = json.loads(printed)
    assert (entry["hp"], entry["mp"], entry["scale"]) == (30, 30, "sugoi")
    assert entry["traits"] == [
        {
            "key": "pontos-de-magia-extras",
            "name": "Pontos de Magia Extras",
            "level": 2,
            "details": "",
        },
        {"key": None, "name": "Atroz", "level": 1, "details": "à noite"},
    ]
    (tmp_path / "boi.json").write_text(printed)
    assert riposte(tmp_path, "sheet", "boi.json", "--json").stdout == printed


def test_a_roster_too_large_for_one_server_is_read_a_range_at_a_time(tmp_path):
    crowd = exports.tupperbox(*(exports.tupper(n, f"Extra {n}") for n in range(1, 5_001)))
    (tmp_path / "all.json").write_bytes(exports.encoded(crowd))
    printed = riposte(tmp_path, "sheet", "all.json", "--only", "4999-5000").stdout
    assert printed.splitlines() == ["Extra 4999", "Extra 5000"]


def test_another_bots_export_is_printed_with_tags_and_no_system_and_reads_back(tmp_path):
    (tmp_path / "all.json").write_bytes(exports.encoded(exports.PLURALKIT))
    printed = riposte(tmp_path, "sheet", "all.json", "--json").stdout
    tansy, small, _voice = json.loads(printed)
    assert (tansy["system"], tansy["offered"]["stats"]["speed"]) == (None, 2)
    tags = [{"prefix": "", "suffix": " -t"}]
    nothing = {"system": None, "stats": {}, "group": None, "items": [], "money": None}
    assert small == {"name": "tansy", "tags": tags, **nothing}
    (tmp_path / "again.json").write_text(printed)
    assert json.loads(riposte(tmp_path, "sheet", "again.json", "--json").stdout)[1] == small
