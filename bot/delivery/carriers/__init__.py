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
from bot.delivery.carriers.base import Carrier
from bot.model import posts

CARRIERS: dict[type[posts.News], Carrier[Any, Any]] = {
    posts.Card: challenges.CardCarrier(),
    posts.OwnThread: challenges.ThreadCarrier(),
    posts.Turn: fights.TurnCarrier(),
    posts.PromptAgain: fights.PromptCarrier(),
    posts.Notice: fights.NoticeCarrier(),
    posts.Proposed: fights.ProposalCarrier(),
    posts.Reminder: deadlines.ReminderCarrier(),
    posts.Absence: deadlines.AbsenceCarrier(),
    posts.InCharacter: prose.ProseCarrier(),
    posts.LogEntry: staff.LogCarrier(),
    posts.Typed: prose.TypedCarrier(),
    posts.RemoveOriginal: prose.RemovalCarrier(),
    posts.Illustrate: illustrations.IllustrationCarrier(),
    posts.Retraction: prose.RetractionCarrier(),
    posts.Revision: revisions.RevisionCarrier(),
    posts.Requote: revisions.RequoteCarrier(),
    posts.ChannelCleanup: revisions.CleanupCarrier(),
    posts.SceneCard: scenes.SceneCardCarrier(),
    posts.NextUp: scenes.NextUpCarrier(),
    posts.Happened: scenes.HappenedCarrier(),
    posts.CheckPost: checks.CheckCarrier(),
    posts.XpPost: checks.XpCarrier(),
    posts.ResultLine: arena.ResultCarrier(),
    posts.RoleChange: arena.RolesCarrier(),
    posts.RoleReview: arena.ReviewCarrier(),
    posts.MoreMatches: arena.MatchesCarrier(),
    posts.SignUp: arena.SignUpCarrier(),
    posts.Bulletin: arena.BulletinCarrier(),
    posts.NewSeason: arena.SeasonCarrier(),
    posts.Letters: account.LetterCarrier(),
}
