package access

// who is a set of callers.
type who uint

const (
	// nobody is not signed in.
	nobody who = 1 << iota
	// guest owns whatever the request names: the seat, the table, the bot.
	guest
	// other is another player.
	other
	// bot is somebody else's bot.
	bot
	// organiser made the tournament that the request names, and otherOrganiser did not.
	organiser
	otherOrganiser
	moderator
	// operator has the operator's token.
	operator

	people   = guest | other | organiser | otherOrganiser | moderator
	staff    = moderator | operator
	accounts = people | bot
	everyone = nobody | accounts | operator
	// services marks an internal RPC, which the public port does not have for any caller.
	services who = 0
)

var callerNames = map[who]string{
	nobody: "nobody", guest: "guest", other: "other player", bot: "bot",
	organiser: "organiser", otherOrganiser: "other organiser", moderator: "moderator", operator: "operator",
}

// access has every RPC, who may call it, and a request that succeeds for them. scene.make explains each $word.
var access = []struct {
	method  string
	allowed who
	request string
}{
	{"lobby.v1.AccountService/CreateGuest", everyone, `{}`},
	{"lobby.v1.AccountService/GetSession", everyone, `{}`},
	{"lobby.v1.AccountService/GetAccounts", everyone, `{"ids": ["$guest"]}`},
	{"lobby.v1.AccountService/FindAccount", everyone, `{"name": "easy"}`},
	{"lobby.v1.AccountService/SearchPlayers", everyone, `{"query": "easy"}`},
	{"lobby.v1.AccountService/WatchAccountChanges", everyone, `{}`},
	{"lobby.v1.AccountService/SignIn", everyone, `{"name": "$member", "password": "$password"}`},
	{"lobby.v1.AccountService/Recover", everyone, `{"name": "$member", "recoveryCode": "$recoveryCode", "password": "$password"}`},
	{"lobby.v1.AccountService/RedeemDeviceLink", everyone, `{"code": "$deviceLink"}`},
	{"lobby.v1.AccountService/SignOut", accounts, `{}`},
	{"lobby.v1.AccountService/Rename", people, `{"name": "$freeName"}`},
	{"lobby.v1.AccountService/SetAvatar", people, `{"avatar": {"diver": "spy", "hue": 200}}`},
	{"lobby.v1.AccountService/SetPassword", people, `{"password": "$password"}`},
	{"lobby.v1.AccountService/CreateDeviceLink", people, `{}`},
	{"lobby.v1.AccountService/AcknowledgeWarning", people, `{}`},
	{"lobby.v1.AccountService/ExportAccount", people, `{}`},
	{"lobby.v1.AccountService/DeleteAccount", people, `{}`},

	{"lobby.v1.BotAccountService/ListBots", everyone, `{}`},
	{"lobby.v1.BotAccountService/CreateBot", people, `{"name": "$freeName"}`},
	{"lobby.v1.BotAccountService/ListMyBots", people, `{}`},
	{"lobby.v1.BotAccountService/CreateBotToken", guest, `{"botId": "$guestsBot"}`},
	{"lobby.v1.BotAccountService/RevokeBotToken", guest, `{"botId": "$guestsBot", "tokenId": "$botTokenID"}`},
	{"lobby.v1.BotAccountService/SetBotTerms", bot, `{"terms": {"players": [2]}}`},
	{"lobby.v1.BotAccountService/DeleteBot", guest, `{"botId": "$guestsBot"}`},

	{"lobby.v1.TableService/PreviewTable", everyone, `{"table": {"players": 2}}`},
	{"lobby.v1.TableService/GetTable", everyone, `{"tableId": "$table"}`},
	{"lobby.v1.TableService/WatchTable", everyone, `{"tableId": "$table"}`},
	{"lobby.v1.TableService/ListTables", everyone, `{}`},
	{"lobby.v1.TableService/ListTables", accounts, `{"mine": true}`},
	{"lobby.v1.TableService/WatchTables", everyone, `{}`},
	{"lobby.v1.TableService/WatchTables", accounts, `{"mine": true}`},
	{"lobby.v1.TableService/WatchBotConnections", everyone, `{"botIds": ["$guestsBot"]}`},
	{"lobby.v1.TableService/CreateTable", accounts, `{"players": 2}`},
	{"lobby.v1.TableService/JoinTable", accounts, `{"tableId": "$table"}`},
	{"lobby.v1.TableService/LeaveTable", accounts, `{"tableId": "$table"}`},
	{"lobby.v1.TableService/FillTable", guest, `{"tableId": "$table", "bots": ["easy"]}`},
	{"lobby.v1.TableService/ClearSeat", guest, `{"tableId": "$table", "number": 2}`},
	{"lobby.v1.TableService/Say", guest, `{"tableId": "$table", "phrase": "PHRASE_HELLO"}`},
	{"lobby.v1.TableService/Rematch", guest, `{"matchId": "$finishedMatch"}`},

	{"lobby.v1.TalkService/AddRemark", guest, `{"place": {"tableId": "$table"}, "text": "Thursday?"}`},
	{"lobby.v1.TalkService/WatchTalk", guest, `{"place": {"tableId": "$table"}}`},
	{"lobby.v1.TalkService/ListRemarks", guest, `{"place": {"tableId": "$table"}}`},
	{"lobby.v1.TalkService/MarkTalkRead", guest, `{"place": {"tableId": "$table"}, "number": 1}`},
	{"lobby.v1.TalkService/MuteTalk", guest, `{"place": {"tableId": "$table"}, "muted": true}`},
	{"lobby.v1.TalkService/ListUnreadTalks", accounts, `{}`},

	{"lobby.v1.FriendService/ListFriends", people, `{}`},
	{"lobby.v1.FriendService/WatchFriends", people, `{}`},
	{"lobby.v1.FriendService/RequestFriend", people, `{"account": "$author"}`},
	{"lobby.v1.FriendService/AcceptFriend", people, `{"accountId": "$asker"}`},
	{"lobby.v1.FriendService/DeclineFriend", people, `{"accountId": "$asker"}`},
	{"lobby.v1.FriendService/WithdrawFriendRequest", people, `{"accountId": "$author"}`},
	{"lobby.v1.FriendService/RemoveFriend", people, `{"accountId": "$author"}`},
	{"lobby.v1.FriendService/GetFriendLink", people, `{}`},
	{"lobby.v1.FriendService/RenewFriendLink", people, `{}`},
	{"lobby.v1.FriendService/PreviewFriendLink", everyone, `{"code": "$friendLink"}`},
	{"lobby.v1.FriendService/AcceptFriendLink", people, `{"code": "$friendLink"}`},
	{"lobby.v1.FriendService/SetPresenceHidden", people, `{"hidden": true}`},
	{"lobby.v1.FriendService/Block", people, `{"accountId": "$author"}`},
	{"lobby.v1.FriendService/Unblock", people, `{"accountId": "$author"}`},
	{"lobby.v1.FriendService/SetChallengers", people, `{"challengers": "CHALLENGERS_FRIENDS"}`},
	{"lobby.v1.FriendService/SetShield", people, `{"raised": true}`},

	{"lobby.v1.ChallengeService/ListChallenges", accounts, `{}`},
	{"lobby.v1.ChallengeService/WatchChallenges", accounts, `{}`},
	{"lobby.v1.ChallengeService/DeclineChallenge", guest, `{"tableId": "$challenge"}`},

	{"lobby.v1.QueueService/ListPaces", everyone, `{}`},
	{"lobby.v1.QueueService/JoinQueue", accounts, `{}`},
	{"lobby.v1.QueueService/JoinQueue", bot, `{"repeat": true}`},
	{"lobby.v1.QueueService/GetTicket", accounts, `{}`},
	{"lobby.v1.QueueService/WatchTicket", accounts, `{$ownTicket}`},
	{"lobby.v1.QueueService/AcceptBots", accounts, `{$ownTicket}`},
	{"lobby.v1.QueueService/LeaveQueue", accounts, `{}`},

	{"lobby.v1.TournamentService/ListTournaments", everyone, `{}`},
	{"lobby.v1.TournamentService/GetTournament", everyone, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/WatchTournament", everyone, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/ExportTournament", everyone, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/ExportCalendar", everyone, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/WatchMyTournaments", accounts, `{}`},
	{"lobby.v1.TournamentService/JoinTournament", accounts, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/JoinTournament", guest, `{"tournamentId": "$tournament", "botId": "$guestsBot"}`},
	{"lobby.v1.TournamentService/WithdrawFromTournament", guest | organiser | operator, `{"tournamentId": "$tournament", "accountId": "$guest"}`},
	{"lobby.v1.TournamentService/CreateTournament", organiser | otherOrganiser | operator, `{"settings": $settings}`},
	{"lobby.v1.TournamentService/AddEntrant", organiser | operator, `{"tournamentId": "$tournament", "account": "$guestsBot"}`},
	{"lobby.v1.TournamentService/CheckIn", guest | organiser | operator, `{"tournamentId": "$checkingInTournament", "accountId": "$guest"}`},
	{"lobby.v1.TournamentService/UpdateTournament", organiser | operator, `{"tournamentId": "$tournament", "settings": {"name": "plate"}}`},
	{"lobby.v1.TournamentService/PostAnnouncement", organiser | operator, `{"tournamentId": "$tournament", "text": "Welcome"}`},
	{"lobby.v1.TournamentService/DeleteAnnouncement", organiser | operator, `{"tournamentId": "$tournament", "number": 1}`},
	{"lobby.v1.TournamentService/StartTournament", organiser | operator, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/PauseTournament", organiser | operator, `{"tournamentId": "$runningTournament", "paused": true}`},
	{"lobby.v1.TournamentService/CancelTournament", organiser | operator, `{"tournamentId": "$tournament"}`},
	{"lobby.v1.TournamentService/CorrectResult", organiser | operator, `{"tournamentId": "$runningTournament", "round": 1, "table": 1, "places": [1, 2]}`},

	{"lobby.v1.OperatorService/SetBanned", staff, `{"account": "$guest", "banned": true}`},
	{"lobby.v1.OperatorService/RenameAccount", staff, `{"account": "$guest"}`},
	{"lobby.v1.OperatorService/ResetPassword", staff, `{"account": "$guest"}`},
	{"lobby.v1.OperatorService/SetOrganiser", staff, `{"account": "$guest", "organiser": true}`},
	{"lobby.v1.OperatorService/AbortMatch", staff, `{"matchId": "$match"}`},
	{"lobby.v1.OperatorService/VoidResult", staff, `{"matchId": "$finishedMatch"}`},
	{"lobby.v1.OperatorService/RebuildRatings", operator, `{}`},
	{"lobby.v1.OperatorService/CreateInvitation", staff, `{}`},
	{"lobby.v1.OperatorService/ListInvitations", staff, `{}`},
	{"lobby.v1.OperatorService/RevokeInvitation", staff, `{"invitationId": "$invitation"}`},
	{"lobby.v1.OperatorService/ListActions", staff, `{}`},
	{"lobby.v1.OperatorService/SetBanned", operator, `{"account": "$otherModerator", "banned": true}`},
	{"lobby.v1.OperatorService/ResetPassword", operator, `{"account": "$otherModerator"}`},
	{"lobby.v1.OperatorService/WarnAccount", staff, `{"account": "$guest", "reason": "Be kind."}`},
	{"lobby.v1.OperatorService/SetMuted", staff, `{"account": "$guest", "muted": true}`},
	{"lobby.v1.OperatorService/SetRole", operator, `{"account": "$guest", "role": "ROLE_MODERATOR"}`},
	{"lobby.v1.OperatorService/CreateOperatorLink", operator, `{}`},
	{"lobby.v1.OperatorService/ClaimOperator", people, `{"code": "$operatorLink"}`},
	{"lobby.v1.OperatorService/ListAccounts", staff, `{}`},
	{"lobby.v1.OperatorService/InspectAccount", staff, `{"account": "$guest"}`},
	{"lobby.v1.OperatorService/ListReports", staff, `{}`},
	{"lobby.v1.OperatorService/CloseReport", staff, `{"reportId": "$report"}`},
	{"lobby.v1.OperatorService/SetSite", staff, `{"name": "The Reef"}`},
	{"lobby.v1.OperatorService/SetAnnouncement", staff, `{"text": "Club night"}`},
	{"lobby.v1.OperatorService/GetHealth", staff, `{}`},
	{"lobby.v1.OperatorService/DownloadBackup", operator, `{}`},

	{"lobby.v1.ReportService/CreateReport", people, `{"accountId": "$author", "kind": "REPORT_KIND_NAME"}`},

	{"rules.v1.EditionService/ListEditions", everyone, `{}`},
	{"rules.v1.EditionService/GetEdition", everyone, `{"name": "house-1"}`},

	{"rules.v1.MatchService/GetMatch", everyone, `{"matchId": "$match"}`},
	{"rules.v1.MatchService/GetMatch", guest, `{"matchId": "$match", "seat": 1}`},
	{"rules.v1.MatchService/WatchMatch", everyone, `{"matchId": "$match"}`},
	{"rules.v1.MatchService/WatchMatch", guest, `{"matchId": "$match", "seat": 1}`},
	{"rules.v1.MatchService/GetHistory", everyone, `{"matchId": "$match"}`},
	{"rules.v1.MatchService/GetHistory", guest, `{"matchId": "$match", "seat": 1}`},
	{"rules.v1.MatchService/GetRecollection", everyone, `{"matchId": "$match"}`},
	{"rules.v1.MatchService/GetRecollection", guest, `{"matchId": "$match", "seat": 1}`},
	{"rules.v1.MatchService/ListMatches", everyone, `{"accountId": "$guest"}`},
	{"rules.v1.MatchService/GetRecord", everyone, `{"matchId": "$finishedMatch"}`},
	{"rules.v1.MatchService/ReplayRecord", everyone, `{"record": $record}`},
	{"rules.v1.MatchService/WatchNewestMatches", everyone, `{}`},
	{"rules.v1.MatchService/WatchMyMatches", accounts, `{"exceptMatchId": "$match"}`},
	{"rules.v1.MatchService/WatchTurns", accounts, `{$ownTurn}`},
	{"rules.v1.MatchService/Preview", guest, `{"matchId": "$match", "moves": ["key 1"]}`},
	{"rules.v1.MatchService/Play", guest, `{"matchId": "$match", "moves": ["key 1"]}`},
	{"rules.v1.MatchService/Resign", guest, `{"matchId": "$match", "seat": 1}`},

	{"rules.v1.CourtesyService/GiveTime", guest, `{"matchId": "$slowMatch", "seat": $rivalsSeat, "number": 1}`},
	{"rules.v1.CourtesyService/MakeOffer", guest, `{"matchId": "$slowMatch", "kind": "OFFER_KIND_PAUSE"}`},
	{"rules.v1.CourtesyService/AnswerOffer", guest, `{"matchId": "$slowMatch", "number": $rivalsOffer, "answer": "OFFER_ANSWER_ACCEPT"}`},
	{"rules.v1.CourtesyService/Resume", guest, `{"matchId": "$slowMatch"}`},
	{"rules.v1.CourtesyService/GetHoliday", people, `{}`},
	{"rules.v1.CourtesyService/StartHoliday", people, `{"days": 2}`},
	{"rules.v1.CourtesyService/EndHoliday", people, `{}`},

	{"rules.v1.NotebookService/GetNote", guest, `{"matchId": "$match"}`},
	{"rules.v1.NotebookService/SaveNote", guest, `{"note": {"matchId": "$match", "text": "metal"}}`},
	{"rules.v1.NotebookService/GetDraft", guest, `{"matchId": "$match"}`},
	{"rules.v1.NotebookService/SaveDraft", guest, `{"draft": {"matchId": "$slowMatchAlone"}}`},

	{"bots.v1.HintService/GetHint", guest, `{"matchId": "$matchAgainstBot", "seq": $seq}`},
	{"bots.v1.HintService/GetReview", everyone, `{"matchId": "$finishedMatch"}`},
	{"bots.v1.AnalysisService/GetLine", everyone, `{"line": {"matchId": "$finishedMatch"}}`},
	{"bots.v1.AnalysisService/AnalysePosition", everyone, `{"line": {"matchId": "$finishedMatch"}}`},
	{"bots.v1.AnalysisService/JudgeTurn", everyone, `{"line": {"matchId": "$finishedMatch", "moves": ["key 1"]}}`},
	{"bots.v1.InternalReviewService/ReviewRecord", services, `{}`},
	{"practice.v1.ReviewService/RequestReview", everyone, `{"matchId": "$finishedMatch"}`},
	{"practice.v1.ReviewService/WatchReview", everyone, `{"reviewId": "$review"}`},

	{"scoring.v1.ScoringService/GetLeaderboard", everyone, `{}`},
	{"scoring.v1.ScoringService/GetLeaderboard", accounts, `{"friendsOnly": true}`},
	{"scoring.v1.ScoringService/WatchLeaderboard", accounts, `{"query": {"friendsOnly": true}}`},
	{"scoring.v1.ScoringService/WatchLeaderboard", everyone, `{}`},
	{"scoring.v1.ScoringService/ListSeasons", everyone, `{}`},
	{"scoring.v1.ScoringService/GetMatchRating", everyone, `{"matchId": "$finishedMatch"}`},
	{"scoring.v1.ScoringService/GetProfile", everyone, `{"accountId": "$guest"}`},
	{"scoring.v1.ScoringService/GetRatingHistory", everyone, `{"accountId": "$guest"}`},
	{"scoring.v1.ScoringService/ListGames", everyone, `{"accountId": "$guest"}`},
	{"scoring.v1.ScoringService/GetHeadToHead", everyone, `{"accountId": "$guest", "opponentId": "house-easy"}`},

	{"notify.v1.NotifyService/GetStatus", everyone, `{}`},
	{"notify.v1.NotifyService/AddPushSubscription", people, `{$pushSubscription}`},
	{"notify.v1.NotifyService/RemovePushSubscription", people, `{"id": "none"}`},
	{"notify.v1.NotifyService/ListPushSubscriptions", people, `{}`},
	{"notify.v1.NotifyService/GetPreferences", people, `{}`},
	{"notify.v1.NotifyService/UpdatePreferences", people, `{"preferences": {"language": "nl"}}`},
	{"notify.v1.NotifyService/ListNotices", people, `{}`},
	{"notify.v1.NotifyService/WatchInbox", people, `{}`},
	{"notify.v1.NotifyService/MarkRead", people, `{"matchId": "$match"}`},

	{"notify.v1.InternalNotifyService/ExportAccount", services, `{}`},
	{"lobby.v1.InternalAlertService/ListAlerts", services, `{}`},
	{"lobby.v1.InternalAlertService/ListStandingTokens", services, `{}`},
	{"rules.v1.InternalWaitService/ListWaits", services, `{}`},
	{"rules.v1.InternalWaitService/DescribeWaits", services, `{}`},
	{"rules.v1.InternalWaitService/ListAwaiting", services, `{}`},
	{"rules.v1.InternalWaitService/GetLastResult", services, `{}`},
	{"notify.v1.MailService/GetMailSettings", everyone, `{}`},
	{"notify.v1.MailService/SetAddress", people, `{"address": "$freeName@otys.test"}`},
	{"notify.v1.MailService/RemoveAddress", people, `{}`},
	{"notify.v1.MailService/UpdateMailSettings", people, `{"digest": true$ownAddress}`},
	{"notify.v1.MailService/GetMailLink", everyone, `{"code": "$confirmCode"}`},
	{"notify.v1.MailService/ConfirmAddress", everyone, `{"code": "$confirmCode"}`},
	{"notify.v1.MailService/Unsubscribe", everyone, `{"code": "$unsubscribeCode"}`},
	{"notify.v1.MailService/RequestPasswordReset", everyone, `{"address": "$freeName@otys.test"}`},
	{"notify.v1.InternalMailService/CheckResetLink", services, `{}`},
	{"notify.v1.InternalMailService/ForgetAddress", services, `{}`},
	{"lobby.v1.InternalPasswordService/CheckPassword", services, `{}`},
	{"lobby.v1.InternalPasswordService/GetStamp", services, `{}`},

	{"practice.v1.PracticeService/GetStatus", everyone, `{}`},
	{"practice.v1.PracticeService/PlayFrom", people, `{"matchId": "$finishedMatch"}`},
	{"practice.v1.PracticeService/TakeBack", guest, `{"matchId": "$practiceGame"}`},
	{"practice.v1.PracticeService/StartDaily", people, `{}`},
	{"practice.v1.PracticeService/GetDaily", everyone, `{}`},
	{"practice.v1.PracticeService/GetDailyTable", everyone, `{}`},
	{"practice.v1.PracticeService/GetDailyTable", people, `{"friends": true}`},
	{"practice.v1.InternalPracticeService/ExportAccount", services, `{}`},
	{"lobby.v1.InternalFriendService/ListFriendsOf", services, `{}`},
	{"rules.v1.InternalSoloService/CreateFromRecord", services, `{}`},
	{"rules.v1.InternalSoloService/CreateDaily", services, `{}`},
	{"rules.v1.InternalSoloService/Rewind", services, `{}`},

	{"lobby.v1.InternalAccountService/ResolveToken", services, `{}`},
	{"lobby.v1.InternalAccountService/CheckTokens", services, `{}`},
	{"lobby.v1.InternalAccountService/DescribeAccounts", services, `{}`},
	{"lobby.v1.InternalAccountService/SearchAccounts", services, `{}`},
	{"lobby.v1.InternalAccountService/ListFriendIDs", services, `{}`},
	{"lobby.v1.InternalAccountService/ListAccountChanges", services, `{}`},
	{"rules.v1.InternalMatchService/CreateMatch", services, `{}`},
	{"rules.v1.InternalMatchService/CheckOptions", services, `{}`},
	{"rules.v1.InternalMatchService/AbortMatch", services, `{}`},
	{"rules.v1.InternalMatchService/WithdrawPlayer", services, `{}`},
	{"rules.v1.InternalMatchService/ExportPlayer", services, `{}`},
	{"rules.v1.InternalMatchService/ListResults", services, `{}`},
	{"rules.v1.InternalMatchService/ListConnectedBots", services, `{}`},
	{"rules.v1.InternalSeatService/ListHouseTurns", services, `{}`},
	{"rules.v1.InternalSeatService/GetHouseTurn", services, `{}`},
	{"rules.v1.InternalSeatService/PlayHouseTurn", services, `{}`},
	{"rules.v1.InternalSeatService/GetHintView", services, `{}`},
	{"scoring.v1.InternalScoringService/GetRatings", services, `{}`},
	{"scoring.v1.InternalScoringService/AssessTable", services, `{}`},
	{"scoring.v1.InternalScoringService/VoidResult", services, `{}`},
	{"scoring.v1.InternalScoringService/RebuildRatings", services, `{}`},
}
