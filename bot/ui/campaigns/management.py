"""The pages and forms for a campaign's name, players, game masters and new chapters."""

from collections.abc import Collection, Iterable, Sequence

import discord
from discord import ButtonStyle

from bot.model.campaigns import Campaign, CampaignMember
from bot.model.scenes import Scene
from bot.play import limits
from bot.text.language import _
from bot.text.markup import mention
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.message import Message


def page(campaign: Campaign, note: str = "") -> Message:
    key = campaign.id
    text = _(
        "Closing the campaign closes its chapters and loses nothing. You can reopen it at any time."
    )
    masters = controls.button(_("Game masters"), CampaignIds.GAME_MASTERS.id(key))
    embed = card.heading(
        campaign, "\n".join([*card.terms(campaign), *([] if campaign.closed else [text])])
    )
    if campaign.closed:
        reopen = controls.button(_("Reopen"), CampaignIds.REOPEN.id(key), ButtonStyle.primary)
        return Message(note, embed, controls.rows([reopen, masters, card.back_button(key)]))
    buttons = [
        controls.button(_("Name and points"), CampaignIds.EDIT.id(key)),
        masters,
        controls.button(_("Bring a character"), CampaignIds.JOIN.id(key)),
        controls.button(_("Close the campaign"), CampaignIds.CLOSE.id(key), ButtonStyle.danger),
    ]
    removed = (each for each in campaign.members if each.removed)
    view = controls.rows(
        buttons,
        _players_menu(_("Remove a player"), CampaignIds.REMOVE_PLAYER.id(key), campaign.party),
        _players_menu(_("Let a player back"), CampaignIds.READMIT_PLAYER.id(key), removed),
        [card.back_button(key)],
    )
    return Message(note, embed, view)


def game_masters(campaign: Campaign, user_id: int) -> Message:
    key = campaign.id
    text = _(
        "Every game master can run the chapters and read all of the screen, notes and bestiary "
        "included. Handing over makes someone else the game master in your place. The table is "
        "told of each change."
    )
    options = [
        controls.option(name, str(each)) for each, name in campaign.names_of_game_masters.items()
    ]
    remove = controls.menu(
        _("Remove a game master"), CampaignIds.REMOVE_GAME_MASTER.id(key), options
    )
    hand_over = controls.member_menu(_("Hand the campaign over to"), CampaignIds.HAND_OVER.id(key))
    view = controls.rows(
        [controls.member_menu(_("Add a game master"), CampaignIds.ADD_GAME_MASTER.id(key))],
        [remove] if options[1:] else [],
        [hand_over] if user_id in campaign.game_masters else [],
        [card.back_button(key)],
    )
    return Message("", card.heading(campaign, f"{card.game_masters(campaign)}\n\n{text}"), view)


def details_form(campaign: Campaign | None = None) -> discord.ui.Modal:
    """Asks for the name and the point limit of a new campaign, or of the one that is given."""
    points = "" if campaign is None or campaign.points is None else str(campaign.points)
    name = controls.text_box("name", limits.NAME, campaign.name if campaign else "")
    fields = [
        controls.field(_("What it is called"), name),
        controls.field(
            _("Point limit"),
            controls.text_box("points", 4, points, required=False),
            _("What a sheet may cost before XP. Leave it empty for no limit"),
        ),
    ]
    if campaign:
        return controls.form(_("Name and points"), CampaignIds.SAVE.id(campaign.id), fields)
    return controls.form(_("Open a campaign"), CampaignIds.OPEN.id(), fields)


def chapter_form(
    campaign: Campaign, last_chapter: int, *, splits: bool, has_threads: bool
) -> discord.ui.Modal:
    fields = [controls.field(_("What it is called"), controls.text_box("title", limits.TITLE))]
    if splits:
        options = [controls.option(e.name, str(e.id), e.player) for e in campaign.party]
        menu = controls.menu(_("Choose who goes"), "who", options, most=len(options))
        fields.append(controls.field(_("Who goes"), menu, _("The others stay where they are")))
    if has_threads:
        fields.append(controls.checkbox(_("Hold it in a thread of its own"), "thread", splits))
    title = _("Next chapter") if last_chapter else _("First chapter")
    title = _("Split the party") if splits else title
    return controls.form(title, CampaignIds.OPEN_CHAPTER.id(campaign.id, last_chapter), fields)


def ask_who_joins(campaign_id: int, names: Sequence[str]) -> Message:
    options = (controls.option(each, each) for each in names)
    menu = controls.menu(_("Choose a character"), CampaignIds.JOIN.id(campaign_id), options)
    text = _("Who joins? For one who is not listed, make them your active character first.")
    return Message(text, view=controls.rows([menu]))


def ask_who_leaves(campaign_id: int, own: Sequence[CampaignMember]) -> Message:
    options = (controls.option(each.name, str(each.id)) for each in own)
    menu = controls.menu(_("Choose a character"), CampaignIds.LEAVE.id(campaign_id), options)
    text = _("Who leaves the campaign? If they join again, they have all that they left with.")
    return Message(text, view=controls.rows([menu], [card.back_button(campaign_id)]))


def _players_menu(
    placeholder: str, custom_id: str, members: Iterable[CampaignMember]
) -> list[controls.Item]:
    players = {each.user_id: each for each in members if each.user_id}
    options = [controls.option(e.player, str(user_id), e.name) for user_id, e in players.items()]
    return [controls.menu(placeholder, custom_id, options)] if options else []


def stayed_behind(chapter: Scene, user_ids: Collection[int]) -> Message:
    return Message(
        _(
            "Anyone who cannot see {channel} has stayed behind: {players}. Once you let them in, "
            "they can press **Join** there.",
            channel=f"<#{chapter.channel_id}>",
            players=", ".join(map(mention, sorted(user_ids))),
        )
    )
