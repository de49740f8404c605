"""A carrier for each kind of owed post, with all that is particular to that kind."""

from typing import Any

from bot.delivery.carriers import (
    account,
    arena,
    challenges,
    checks,
    deadlines,
    fights,
    illustrations,
    prose,
    revisions,
    scenes,
    staff,
)
from bot.delivery.carriers.base import PostHandler
from bot.model import posts

HANDLERS: dict[type[posts.Payload], PostHandler[Any, Any]] = {
    posts.CardPost: challenges.CardHandler(),
    posts.OwnThread: challenges.ThreadHandler(),
    posts.TurnPost: fights.TurnHandler(),
    posts.PromptAgain: fights.PromptHandler(),
    posts.Notice: fights.NoticeHandler(),
    posts.Proposed: fights.ProposalHandler(),
    posts.Reminder: deadlines.ReminderHandler(),
    posts.Absence: deadlines.AbsenceHandler(),
    posts.InCharacter: prose.ProseHandler(),
    posts.LogEntry: staff.LogHandler(),
    posts.TypedCopy: prose.TypedHandler(),
    posts.RemoveOriginal: prose.RemovalHandler(),
    posts.Illustrate: illustrations.IllustrationHandler(),
    posts.Retraction: prose.RetractionHandler(),
    posts.Revision: revisions.RevisionHandler(),
    posts.Requote: revisions.RequoteHandler(),
    posts.ChannelCleanup: revisions.CleanupHandler(),
    posts.SceneCard: scenes.SceneCardHandler(),
    posts.NextUp: scenes.NextUpHandler(),
    posts.HappeningPost: scenes.HappenedHandler(),
    posts.CheckPost: checks.CheckHandler(),
    posts.XpPost: checks.XpHandler(),
    posts.ResultLine: arena.ResultHandler(),
    posts.RoleChange: arena.RolesHandler(),
    posts.RoleReview: arena.ReviewHandler(),
    posts.MoreMatches: arena.MatchesHandler(),
    posts.SignUp: arena.SignUpHandler(),
    posts.Bulletin: arena.BulletinHandler(),
    posts.NewSeason: arena.SeasonHandler(),
    posts.Letters: account.LetterHandler(),
}
