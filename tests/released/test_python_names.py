"""The only Python names that other programs may rely on. All others can change freely."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.cli import main
from bot.settings import Settings
from rules.house import HouseRules
from rules.odds import between, win_chances
from rules.registry import stock_fighter

ODDS_PAGE = Path(__file__).parents[2] / "docs/reference/odds.md"
HOUSE_KEYWORDS = [
    "round_limit",
    "deadline",
    "xp_from_round",
    "xp_repeat_matches",
    "xp_repeat_days",
    "body",
    "defender_wins_ties",
    "negatives_refund",
    "double_strikes",
    "standard_hp",
    "tgt_xp_win",
    "tgt_xp_draw",
    "tgt_xp_loss",
    "tgt_xp_level",
    "point_limit",
    "defenders_xp_win",
    "defenders_xp_point",
    "abilities",
    "others",
]


def test_the_examples_in_the_manual_run():
    page = ODDS_PAGE.read_text(encoding="utf-8")
    examples = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert examples
    for example in examples:
        names = {}
        exec(example, names)
        odds = names["odds"]
        assert 0 < odds.first < 1
        assert odds.first + odds.second + odds.draw == pytest.approx(1)


def test_house_rules_take_every_released_keyword():
    usual = HouseRules()
    assert HouseRules(**{name: getattr(usual, name) for name in HOUSE_KEYWORDS}) == usual


def test_both_ways_of_asking_for_odds_follow_the_house_rules():
    stats = {"speed": 2, "weapon": 1}, {"strength": 2}
    sheets = [replace(stock_fighter("Fagulha"), system="tgt", stats=s, traits=()) for s in stats]
    short = HouseRules(round_limit=2)
    odds = win_chances("tgt", *stats, house=short)
    assert odds.first == between(*sheets, house=short).first
    assert odds.first != win_chances("tgt", *stats).first


async def test_a_program_can_build_the_bot_from_its_own_settings(tmp_path):
    settings = Settings(database_url=f"sqlite:///{tmp_path / 'riposte.db'}")
    async with create_bot(settings) as bot:
        assert bot.settings is settings


def test_a_program_can_run_the_command_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["riposte", "--help"])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 0
    assert "odds" in capsys.readouterr().out
