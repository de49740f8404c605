"""`/campaign give`, and the controls for a campaign's items, money and loot."""

import discord
from discord import app_commands
from discord.app_commands import Namespace

from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.model.items import PARTY
from bot.play.campaigns.items import giving, history, inventories, kinds, loot, potions
from bot.play.campaigns.items.giving import HandingRequest
from bot.play.context import Caller, Context
from bot.play.fights.abilities import AbilityRequest
from bot.text.language import _
from bot.ui.campaigns.items import forms, panels
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.fights.loot import LootIds
from bot.ui.scenes import casting
from rules import belongings
from rules.errors import Refusal
from rules.items import Tie


@autocomplete.suggester
def _who(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    return [*giving.recipients(ctx, who), _("The party")]


@autocomplete.suggester
def _item(ctx: Context, who: Caller, options: Namespace) -> list[str]:
    return [_("Money"), *giving.suggestions(ctx, who, options.who or "", options.item or "")]


class ItemCommands(Cog):
    campaign = groups.campaign()

    @campaign.command(description="Give an item or money to a character, or to the party")
    @app_commands.describe(
        who="Who gets it",
        item="An item's name, or Money",
        amount="How many; by default one. A game master takes away with a negative amount",
    )
    @app_commands.autocomplete(who=_who, item=_item)
    async def give(
        self, interaction: discord.Interaction, who: str, item: str, amount: int | None = None
    ) -> None:
        campaign_id, holder = await self.play(interaction, giving.give_typed, who, item, amount)
        await self.inventory(interaction, campaign_id, holder, 0)

    @control(ItemIds.OVERVIEW)
    async def overview(self, interaction: discord.Interaction, campaign_id: int) -> None:
        seen = await self.play(interaction, inventories.gather, campaign_id)
        await replies.reply(interaction, panels.overview(seen))

    @control(ItemIds.OWN)
    async def own(self, interaction: discord.Interaction, campaign_id: int) -> None:
        campaign = await self.play(interaction, inventories.to_see, campaign_id)
        own = (each.id for each in campaign.played_by(interaction.user.id))
        await self.inventory(interaction, campaign_id, next(own, PARTY), 0)

    @control(ItemIds.CHOOSE_HOLDER)
    async def choose_holder(
        self, interaction: discord.Interaction, campaign_id: int, menu: int = 0
    ) -> None:
        await self.inventory(interaction, campaign_id, int(inputs.chosen(interaction)), 0)

    @control(ItemIds.INVENTORY)
    async def inventory(
        self, interaction: discord.Interaction, campaign_id: int, holder: int, page: int
    ) -> None:
        seen = await self.play(interaction, inventories.gather, campaign_id, holder)
        await replies.reply(interaction, panels.inventory(seen, holder, page))

    @control(ItemIds.CHOOSE_ITEM)
    async def choose_item(
        self, interaction: discord.Interaction, campaign_id: int, holder: int
    ) -> None:
        await self._show_item(interaction, campaign_id, int(inputs.chosen(interaction)), holder)

    @control(ItemIds.KINDS)
    async def every_kind(
        self, interaction: discord.Interaction, campaign_id: int, page: int
    ) -> None:
        campaign, found = await self.play(interaction, kinds.page, campaign_id, page)
        await replies.reply(interaction, panels.every_kind(campaign, found, page))

    @control(ItemIds.CHOOSE_KIND)
    async def choose_kind(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self._show_item(interaction, campaign_id, int(inputs.chosen(interaction)), None)

    async def _show_item(
        self, interaction: discord.Interaction, campaign_id: int, item_id: int, holder: int | None
    ) -> None:
        seen = await self.play(interaction, inventories.look_at, campaign_id, item_id, holder)
        await replies.reply(interaction, panels.item(seen))

    @control(ItemIds.ASK_GIFT)
    async def ask_gift(
        self, interaction: discord.Interaction, campaign_id: int, holder: int
    ) -> None:
        campaign, after = await self.play(interaction, giving.to_give, campaign_id)
        await self.open_form(interaction, forms.gift(campaign, holder, after))

    @control(ItemIds.GIVE)
    async def save_gift(
        self, interaction: discord.Interaction, campaign_id: int, after: int
    ) -> None:
        holder, things = _given_in(interaction)
        await self.play(interaction, giving.give, campaign_id, holder, things, after)
        await self.inventory(interaction, campaign_id, holder, 0)

    @control(ItemIds.ASK_HAND)
    async def ask_hand(
        self, interaction: discord.Interaction, campaign_id: int, item_id: int, holder: int
    ) -> None:
        campaign, held, after = await self.play(
            interaction, giving.to_hand, campaign_id, holder, item_id
        )
        runs = interaction.user.id in campaign.game_masters
        await self.open_form(interaction, forms.handing(campaign, held, after, runs=runs))

    @control(ItemIds.HAND)
    async def hand(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        item_id: int,
        holder: int,
        after: int,
    ) -> None:
        form = inputs.filled(interaction)
        if (amount := belongings.sum_in(form.get("amount", ""), any_coin=True)) is None:
            raise Refusal("not-a-number", typed=form.get("amount", ""))
        chosen = form.get("holder", PARTY)
        target = None if chosen == forms.NOBODY else int(chosen)
        request = HandingRequest(holder=holder, item_id=item_id, amount=amount, target=target)
        await self.play(interaction, giving.hand, campaign_id, request, after)
        await self.inventory(interaction, campaign_id, holder, 0)

    @control(ItemIds.ASK_USE)
    async def ask_use(
        self, interaction: discord.Interaction, campaign_id: int, item_id: int, holder: int
    ) -> None:
        caster, ability, after = await self.play(
            interaction, potions.to_use, campaign_id, holder, item_id
        )
        form = casting.form(caster, ability)
        form.custom_id = ItemIds.USE.id(campaign_id, item_id, holder, after)
        await self.open_form(interaction, form)

    @control(ItemIds.USE)
    async def use(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        item_id: int,
        holder: int,
        after: int,
    ) -> None:
        form = inputs.filled(interaction)
        post, targets = form.pop("post", None), inputs.all_chosen(interaction, "targets")
        wanted = AbilityRequest(targets=list(map(int, targets)), choices=form)
        await self.play(interaction, potions.use, campaign_id, holder, item_id, wanted, post, after)

    @control(ItemIds.EDIT)
    async def edit(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        item_id: int,
        holder: int | None = None,
    ) -> None:
        item = await self.play(interaction, kinds.to_edit, campaign_id, item_id)
        await self.open_form(interaction, forms.details(item, holder))

    @control(ItemIds.SAVE)
    async def save(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        item_id: int,
        holder: int | None = None,
    ) -> None:
        form = inputs.filled(interaction)
        name, note = form.get("name", ""), form.get("note", "")
        await self.play(interaction, kinds.describe, campaign_id, item_id, name, note)
        await self._show_item(interaction, campaign_id, item_id, holder)

    @control(ItemIds.ASK_TIE)
    async def ask_tie(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        item_id: int,
        holder: int | None = None,
    ) -> None:
        item, system = await self.play(interaction, kinds.to_tie, campaign_id, item_id)
        await self.open_form(interaction, forms.tie(item, system, holder))

    @control(ItemIds.TIE)
    async def tie(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        item_id: int,
        holder: int | None = None,
    ) -> None:
        form = inputs.filled(interaction)
        written = Tie(form.get("ability", ""), used_up="used_up" in form)
        example = form.get("example", "")
        await self.play(interaction, kinds.tie, campaign_id, item_id, example, written)
        await self._show_item(interaction, campaign_id, item_id, holder)

    @control(ItemIds.LOOT)
    async def loot_here(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.ask_loot(
            interaction, await self.play(interaction, loot.fight_meant, campaign_id)
        )

    @control(LootIds.ASK)
    async def ask_loot(self, interaction: discord.Interaction, match_id: int) -> None:
        draft = await self.play(interaction, loot.draft, match_id)
        await self.open_form(interaction, forms.loot(draft))

    @control(LootIds.SAVE)
    async def save_loot(self, interaction: discord.Interaction, match_id: int) -> None:
        draft = await self.play(interaction, loot.set_loot, match_id, *_given_in(interaction))
        seen = await self.play(interaction, inventories.gather, draft.campaign.id)
        await replies.reply(interaction, panels.overview(seen, panels.loot_note(draft)))

    @control(ItemIds.HISTORY)
    async def changes(
        self, interaction: discord.Interaction, campaign_id: int, before: int
    ) -> None:
        seen = await self.play(interaction, history.page, campaign_id, before)
        await replies.reply(interaction, panels.history(seen))

    @control(ItemIds.UNDO)
    async def undo(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self.play(interaction, history.undo, campaign_id, int(inputs.chosen(interaction)))
        await self.changes(interaction, campaign_id, 0)


def _given_in(interaction: discord.Interaction) -> tuple[int, belongings.Belongings]:
    """Returns the recipient and the things in a form for a gift or for loot."""
    form = inputs.filled(interaction)
    return int(form.get("holder", PARTY)), kinds.typed(form.get("items", ""), form.get("money", ""))
