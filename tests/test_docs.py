import re
from pathlib import Path

from tools import commands

ROOT = Path(__file__).parent.parent


async def test_the_command_reference_is_that_of_the_real_commands():
    assert commands.PAGE.read_text(encoding="utf-8") == await commands.reference(), (
        "run: uv run python -m tools.commands"
    )


def test_every_link_to_a_file_leads_to_one():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
