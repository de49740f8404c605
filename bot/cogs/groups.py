"""The command groups that several cogs add to.

Each function returns a new, empty group. A cog declares its subcommands on one of its own, and
`Tree.add_command` joins the groups of the same name when the cogs are added to a bot.
"""

from discord import Permissions
from discord.app_commands import Group


def sheet() -> Group:
    return Group(name="sheet", description="Your characters")


def scene() -> Group:
    return Group(name="scene", description="Write a story together, in turn")


def campaign() -> Group:
    return Group(name="campaign", description="A party that lasts from one scene to the next")


def mod() -> Group:
    return Group(name="mod", description="For Battle Moderators and game masters")


def arena() -> Group:
    # A server can override this default, so the use cases check for Manage Server too.
    return Group(
        name="arena",
        description="Set this server up. Needs Manage Server",
        default_permissions=Permissions(manage_guild=True),
    )
