"""A class's name must be enough to tell a reader which class is meant."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_class_name_is_used_twice():
    places = defaultdict(list)
    for file in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{file.relative_to(ROOT)}:{node.lineno}")
    assert "HouseRules" in places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
