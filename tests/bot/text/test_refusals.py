"""Every refusal in the source has words, and every fact that the words need."""

import ast
from collections import Counter
from pathlib import Path
from string import Formatter
from types import ModuleType

from bot.text import refusals
from bot.text.refusals import MESSAGES

ROOT = Path(__file__).parents[3]


def sources():
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]:
        if "refusals" not in path.parts:
            yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_every_refusal_is_worded_from_the_facts_it_carries():
    calls = [
        n for n in sources() if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "Refusal"
    ]
    assert len(calls) > 50
    for call in calls:
        code = call.args[0]
        for each in [code.body, code.orelse] if isinstance(code, ast.IfExp) else [code]:
            if isinstance(each, ast.Constant):
                needed = {name for _, name, _, _ in Formatter().parse(MESSAGES[each.value]) if name}
                assert needed <= {keyword.arg for keyword in call.keywords}, each.value


def test_no_wording_is_left_over():
    assert set(MESSAGES) <= {node.value for node in sources() if isinstance(node, ast.Constant)}


def test_no_code_is_worded_twice():
    parts = [each for each in vars(refusals).values() if isinstance(each, ModuleType)]
    codes = Counter(code for part in parts for code in getattr(part, "MESSAGES", ()))
    assert set(codes) == set(MESSAGES)
    assert [code for code, times in codes.items() if times > 1] == []
