"""The controls that list, show, edit and delete a bestiary's monsters and groups."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play import limits
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.bestiary import entries, groups
from bot.text.language import _
from bot.text.markup import bold
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.bestiary import forms, monster_card, pages


class BestiaryControls(Cog):
    @control(BestiaryIds.PAGE)
    async def page(
        self, interaction: discord.Interaction, campaign_id: int, page: int, search: str = ""
    ) -> None:
        found = await self.play(interaction, entries.page, campaign_id, page, search)
        await replies.reply(interaction, pages.monsters(found, search))

    @control(BestiaryIds.ASK_SEARCH)
    async def ask_search(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.play(interaction, campaign_lookup.to_run, campaign_id)
        await self.open_form(interaction, forms.search(campaign_id))

    @control(BestiaryIds.SEARCH)
    async def search(self, interaction: discord.Interaction, campaign_id: int) -> None:
        typed = inputs.filled(interaction).get("search", "")
        await self.page(interaction, campaign_id, 0, limits.visible_name(typed))

    @control(BestiaryIds.OPEN)
    async def chosen(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.show(interaction, int(inputs.chosen(interaction)))

    @control(BestiaryIds.SHOW)
    async def show(self, interaction: discord.Interaction, monster_id: int) -> None:
        profile = await self.play(interaction, entries.profile, monster_id)
        await replies.reply(interaction, monster_card.card(profile))

    @control(BestiaryIds.ASK_NEW)
    async def ask_new(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.play(interaction, campaign_lookup.to_change, campaign_id)
        await self.open_form(interaction, forms.new(campaign_id))

    @control(BestiaryIds.NEW)
    async def new(self, interaction: discord.Interaction, campaign_id: int) -> None:
        wanted = await self._edit_from(interaction)
        profile = await self.play(interaction, entries.create, campaign_id, wanted)
        await replies.reply(interaction, monster_card.card(profile, _("It is in the bestiary.")))

    @control(BestiaryIds.ASK_EDIT)
    async def ask_edit(self, interaction: discord.Interaction, monster_id: int) -> None:
        monster, house = await self.play(interaction, entries.to_edit, monster_id)
        await self.open_form(interaction, forms.edit(monster, house))

    @control(BestiaryIds.EDIT)
    async def edit(self, interaction: discord.Interaction, monster_id: int, seen: int) -> None:
        wanted = await self._edit_from(interaction)
        profile = await self.play(interaction, entries.edit, monster_id, seen, wanted)
        note = _("Saved. Copies that are already in a lobby or a fight stay as they were.")
        await replies.reply(interaction, monster_card.card(profile, note))

    @control(BestiaryIds.ASK_DELETE)
    async def ask_delete(self, interaction: discord.Interaction, monster_id: int) -> None:
        monster = await self.play(interaction, entries.to_change, monster_id)
        await replies.reply(interaction, monster_card.ask_delete(monster))

    @control(BestiaryIds.DELETE)
    async def delete(self, interaction: discord.Interaction, monster_id: int) -> None:
        monster = await self.play(interaction, entries.delete, monster_id)
        found = await self.play(interaction, entries.page, monster.campaign_id, 0, "")
        note = _("{name} is no longer in the bestiary.", name=bold(monster.name))
        await replies.reply(interaction, pages.monsters(found, note=note))

    @control(BestiaryIds.GROUPS)
    async def group_page(
        self, interaction: discord.Interaction, campaign_id: int, page: int
    ) -> None:
        await self._show_groups(interaction, campaign_id, page)

    @control(BestiaryIds.ASK_GROUP)
    async def ask_group(self, interaction: discord.Interaction, campaign_id: int) -> None:
        group_id = int(inputs.chosen(interaction) or 0)
        group = await self.play(interaction, groups.to_change, campaign_id, group_id)
        await self.open_form(interaction, forms.group(group))

    @control(BestiaryIds.CHOOSE_GROUP)
    async def choose_group(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.ask_group(interaction, campaign_id)

    @control(BestiaryIds.SAVE_GROUP)
    async def save_group(
        self, interaction: discord.Interaction, campaign_id: int, group_id: int
    ) -> None:
        form = inputs.filled(interaction)
        if "delete" in form:
            await self.play(interaction, groups.delete, campaign_id, group_id)
            note = _("The group is deleted. Its monsters stay in the bestiary.")
        else:
            wanted = groups.GroupRequest(
                name=form.get("name", ""),
                members=form.get("members", ""),
                autopilot="autopilot" in form,
            )
            await self.play(interaction, groups.save, campaign_id, group_id, wanted)
            note = _("The group is saved.")
        await self._show_groups(interaction, campaign_id, 0, note)

    async def _show_groups(
        self, interaction: discord.Interaction, campaign_id: int, page: int, note: str = ""
    ) -> None:
        saved = await self.play(interaction, groups.listed, campaign_id)
        await replies.reply(interaction, pages.groups(campaign_id, saved, page, note))

    async def _edit_from(self, interaction: discord.Interaction) -> entries.MonsterEdit:
        form = inputs.filled(interaction)
        typed = (form.get(key, "") for key in ("name", "numbers", "description"))
        errors.hand_back_on_error(interaction, "\n\n".join(typed).strip())
        return entries.MonsterEdit(
            name=form.get("name", ""),
            numbers=form.get("numbers"),
            description=form.get("description", ""),
            portrait=await self.portrait_from(
                interaction, inputs.uploaded(interaction, "portrait")
            ),
            remove_portrait="remove_portrait" in form,
        )
