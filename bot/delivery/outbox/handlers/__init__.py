"""The handler for each kind of owed post, which holds all that is particular to that kind."""

from typing import Any

from bot.delivery.outbox.handlers import (
    account,
    applications,
    arena,
    belts,
    campaign_sheets,
    campaigns,
    challenges,
    deadlines,
    disputes,
    fights,
    follow_ups,
    illustrations,
    items,
    prose,
    revisions,
    scene_checks,
    scenes,
    staff_log,
)
from bot.delivery.outbox.handlers.base import PostHandler
from bot.model import owed_posts, post_follow_ups, reveals
from bot.model.belts import BeltNews
from bot.model.campaign_sheets import CampaignXpPost, SheetReportPost
from bot.model.campaigns import CampaignCard
from bot.model.disputes import DisputeLogEntry, DisputePost
from bot.model.items import TransferLine
from bot.model.review_posts import ReviewPost

HANDLERS: dict[type[owed_posts.Payload], PostHandler[Any, Any]] = {
    owed_posts.CardPost: challenges.CardHandler(),
    owed_posts.OwnThread: challenges.ThreadHandler(),
    owed_posts.TurnPost: fights.TurnHandler(),
    owed_posts.PromptAgain: fights.PromptHandler(),
    owed_posts.Notice: fights.NoticeHandler(),
    owed_posts.Proposed: fights.ProposalHandler(),
    reveals.FoesRevealed: fights.RevealHandler(),
    owed_posts.Reminder: deadlines.ReminderHandler(),
    owed_posts.Absence: deadlines.AbsenceHandler(),
    owed_posts.InCharacter: prose.ProseHandler(),
    owed_posts.LogEntry: staff_log.LogHandler(),
    DisputePost: disputes.DisputeHandler(),
    DisputeLogEntry: disputes.DisputeLogHandler(),
    owed_posts.TypedCopy: prose.TypedHandler(),
    owed_posts.RemoveOriginal: prose.RemovalHandler(),
    owed_posts.Illustrate: illustrations.IllustrationHandler(),
    owed_posts.Retraction: prose.RetractionHandler(),
    owed_posts.Revision: revisions.RevisionHandler(),
    owed_posts.Requote: revisions.RequoteHandler(),
    post_follow_ups.Repost: follow_ups.RepostHandler(),
    post_follow_ups.WriterCall: follow_ups.WriterCallHandler(),
    owed_posts.DeletedRollsLine: follow_ups.DeletedRollsHandler(),
    owed_posts.ChannelCleanup: revisions.CleanupHandler(),
    owed_posts.SceneCard: scenes.SceneCardHandler(),
    owed_posts.NextUp: scenes.NextUpHandler(),
    owed_posts.HappeningPost: scenes.HappeningHandler(),
    owed_posts.CheckPost: scene_checks.CheckHandler(),
    owed_posts.XpPost: scene_checks.XpHandler(),
    CampaignCard: campaigns.CampaignCardHandler(),
    TransferLine: items.TransferLineHandler(),
    CampaignXpPost: campaign_sheets.CampaignXpHandler(),
    SheetReportPost: campaign_sheets.SheetReportHandler(),
    owed_posts.ResultLine: arena.ResultHandler(),
    owed_posts.RoleChange: arena.RolesHandler(),
    owed_posts.RoleReview: arena.ReviewHandler(),
    owed_posts.MoreMatches: arena.MatchesHandler(),
    owed_posts.SignUp: arena.SignUpHandler(),
    owed_posts.Bulletin: arena.BulletinHandler(),
    owed_posts.NewSeason: arena.SeasonHandler(),
    BeltNews: belts.BeltNewsHandler(),
    owed_posts.Welcome: arena.WelcomeHandler(),
    ReviewPost: applications.ReviewPostHandler(),
    owed_posts.Letters: account.LetterHandler(),
}
