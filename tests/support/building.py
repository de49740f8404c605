"""Uses the sheet builder as a person does, by what its panel shows, and counts the steps."""

from bot.storage.characters import characters
from tests.support.world import controls, labels, text

NUMBERS, TRAITS, OFFERS = "Raise or lower a number", "Add or change traits", "Choose one to add"


class Builder:
    def __init__(self, world, member=None):
        self.world, self.member = world, member or world.alice
        self.steps, self.panel, self.result = 0, None, None

    @property
    def text(self):
        return text(self.result)

    @property
    def labels(self):
        return labels(self.panel)

    def menu(self, placeholder):
        return next(each for each in controls(self.panel) if each.get("placeholder") == placeholder)

    def options(self, placeholder):
        return [each["label"] for each in self.menu(placeholder)["options"]]

    async def take(self, doing):
        self.steps, self.result = self.steps + 1, await doing
        if self.result.response and not self.result.followups:
            self.panel = self.result.response
        return self

    async def open(self, system=None, **options):
        await self.take(self.world.do(self.member, "sheet build", **options))
        return await self.press(f"New {system} character") if system else self

    async def press(self, label):
        return await self.take(self.member.click(self.panel, label=label))

    async def choose(self, placeholder, *words):
        """Chooses the first option that has each of the words in its label."""
        menu = self.menu(placeholder)
        values = [next(o["value"] for o in menu["options"] if w in o["label"]) for w in words]
        return await self.take(self.member.select(self.panel, values, custom_id=menu["custom_id"]))

    async def raise_(self, *stats):
        for stat in stats:
            await self.choose(NUMBERS, f"⬆️ {stat}")
        return self

    async def add(self, section, name):
        if TRAITS not in self.labels:
            await self.press("Done" if "Done" in self.labels else "Go back")
        await self.choose(TRAITS, section)
        while not any(name in each for each in self.options(OFFERS)):
            await self.press("Next")
        return await self.choose(OFFERS, name)

    async def save_as(self, name):
        await self.press("Save")
        return await self.take(self.member.submit_modal(self.result, {"name": name}))

    async def saved(self, name, system="3dt"):
        (found,) = await self.world.bot.database.transact(
            lambda conn: characters.named(conn, self.world.guild.id, name)
        )
        return found.sheet_for(system)
