import re
from pathlib import Path

from bot.delivery.permissions import used
from bot.play.characters.imports import picture_hosts
from bot.settings import Settings
from bot.text.permissions import permission_name
from tools import commands

ROOT = Path(__file__).parent.parent


async def test_the_command_reference_is_that_of_the_real_commands():
    assert commands.PAGE.read_text(encoding="utf-8") == await commands.reference(), (
        "run: uv run python -m tools.commands"
    )


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading_in_it():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        text = page.read_text(encoding="utf-8")
        for target, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', text):
            file = page.parent / target if target else page
            assert file.exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors(file), f"{page.name}: {target}#{anchor}"


def test_every_setting_is_explained_and_reaches_the_container():
    settings = {name.upper() for name in Settings.model_fields}
    for file in (".env.example", "docs/reference/hosting.md"):
        assert settings <= set(re.findall(r"\w+", (ROOT / file).read_text(encoding="utf-8")))
    passed = re.findall(r"(\w+): \$\{\1", (ROOT / "compose.yaml").read_text(encoding="utf-8"))
    # It is one process, on its own volume, and a host's own addresses mean nothing inside it.
    kept_out = {"SHARD_IDS", "DATABASE_URL", "DISCORD_API_URL", "DISCORD_GATEWAY_URL"}
    assert set(passed) == settings - kept_out


def test_the_compose_file_for_postgresql_passes_on_the_same_settings():
    def passed(file):
        return set(re.findall(r"(\w+): \$\{\1", (ROOT / file).read_text(encoding="utf-8")))

    # That file sets the number of shards itself.
    assert passed("compose.yaml") - {"SHARD_COUNT"} <= passed("docs/reference/hosting.md")


def test_the_hosting_page_lists_every_permission_that_the_invite_asks_for():
    page = (ROOT / "docs/reference/hosting.md").read_text(encoding="utf-8")
    section = page.partition("## Permissions")[2].partition("\n## ")[0]
    listed = " ".join(re.findall(r"^\| ([^|]+)", section, re.MULTILINE))
    asked = [permission_name(key) for key, is_asked in used(typing=True) if is_asked]
    assert [name for name in asked if name not in listed] == []


def test_the_privacy_statement_lists_exactly_the_hosts_of_pictures():
    page = (ROOT / "docs/reference/privacy.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`(\w+\.\w+\.\w+)`", page)) == set(picture_hosts.ALL)
