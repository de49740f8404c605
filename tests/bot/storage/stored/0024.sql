BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0024');
CREATE TABLE arenas (
	guild_id BIGINT NOT NULL, 
	moderator_role_id BIGINT, 
	channels TEXT NOT NULL, 
	results_channel_id BIGINT, 
	timeout TEXT, 
	approval BOOLEAN NOT NULL, 
	house TEXT NOT NULL, 
	season INTEGER NOT NULL, language TEXT, posting_channels TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, log_channel_id BIGINT, log_language TEXT DEFAULT 'en' NOT NULL, plays TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, challenge_role_id BIGINT, profile_fields TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, review_channel_id BIGINT, review_language TEXT DEFAULT 'en' NOT NULL, approved_only BOOLEAN DEFAULT 0 NOT NULL, typed_only BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_arenas PRIMARY KEY (guild_id)
);
CREATE TABLE bars (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	until DATETIME, 
	CONSTRAINT pk_bars PRIMARY KEY (guild_id, member_id)
);
CREATE TABLE belt_events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	belt_id BIGINT NOT NULL, 
	cause TEXT NOT NULL, 
	happened_at DATETIME NOT NULL, 
	match_id BIGINT, 
	first_id BIGINT, 
	second_id BIGINT, 
	winner_id BIGINT, 
	effect TEXT NOT NULL, 
	holder_id BIGINT, 
	reign_id BIGINT, 
	CONSTRAINT fk_belt_events_belt_id FOREIGN KEY(belt_id) REFERENCES belts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_belt_events_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE SET NULL
);
CREATE TABLE belts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	language TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role_id BIGINT, 
	idle_days INTEGER, 
	holder_id BIGINT, 
	wake_at DATETIME, 
	warned BOOLEAN NOT NULL
);
CREATE TABLE campaign_fight_items (
	match_id BIGINT NOT NULL, 
	campaign_id BIGINT NOT NULL, 
	live BOOLEAN NOT NULL, 
	loot TEXT, 
	granted BOOLEAN NOT NULL, 
	paid TEXT NOT NULL, 
	used TEXT NOT NULL, 
	CONSTRAINT pk_campaign_fight_items PRIMARY KEY (match_id), 
	CONSTRAINT fk_campaign_fight_items_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_campaign_fight_items_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE campaign_game_masters (
	campaign_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	player TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	CONSTRAINT pk_campaign_game_masters PRIMARY KEY (campaign_id, user_id), 
	CONSTRAINT fk_campaign_game_masters_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
CREATE TABLE campaign_holdings (
	campaign_id BIGINT NOT NULL, 
	holder BIGINT NOT NULL, 
	item_id BIGINT NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_campaign_holdings PRIMARY KEY (campaign_id, holder, item_id), 
	CONSTRAINT ck_campaign_holdings_amount CHECK (amount > 0), 
	CONSTRAINT fk_campaign_holdings_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_campaign_holdings_item_id FOREIGN KEY(item_id) REFERENCES campaign_items (id) ON DELETE CASCADE
);
CREATE TABLE campaign_items (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	note TEXT NOT NULL, 
	ability TEXT, 
	CONSTRAINT fk_campaign_items_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT uq_campaign_items_campaign_id_name_key UNIQUE (campaign_id, name_key)
);
CREATE TABLE campaign_members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	user_id BIGINT, 
	player TEXT NOT NULL, 
	character_id BIGINT, 
	"left" BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	CONSTRAINT fk_campaign_members_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_campaign_members_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL
);
CREATE TABLE campaign_notes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	is_table BOOLEAN NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	author_id BIGINT, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT fk_campaign_notes_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
CREATE TABLE campaign_sheet_requests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sheet_id BIGINT NOT NULL, 
	stats TEXT NOT NULL, 
	traits TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	pools TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, 
	base_points INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_campaign_sheet_requests_sheet_id FOREIGN KEY(sheet_id) REFERENCES campaign_sheets (id) ON DELETE CASCADE, 
	CONSTRAINT uq_campaign_sheet_requests_sheet_id UNIQUE (sheet_id)
);
CREATE TABLE campaign_sheets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	member_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	stats TEXT NOT NULL, 
	traits TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	pools TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, 
	base_points INTEGER NOT NULL, 
	allowed_points INTEGER NOT NULL, 
	CONSTRAINT fk_campaign_sheets_member_id FOREIGN KEY(member_id) REFERENCES campaign_members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_campaign_sheets_member_id_system UNIQUE (member_id, system)
);
CREATE TABLE campaign_transfers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	movements TEXT NOT NULL, 
	missed TEXT NOT NULL, 
	token TEXT, 
	member_id BIGINT, 
	match_id BIGINT, 
	undone BOOLEAN NOT NULL, 
	CONSTRAINT fk_campaign_transfers_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_campaign_transfers_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE SET NULL, 
	CONSTRAINT fk_campaign_transfers_member_id FOREIGN KEY(member_id) REFERENCES campaign_members (id) ON DELETE SET NULL, 
	CONSTRAINT uq_campaign_transfers_campaign_id_token UNIQUE (campaign_id, token)
);
CREATE TABLE campaign_xp (
	member_id BIGINT NOT NULL, 
	xp INTEGER NOT NULL, 
	CONSTRAINT pk_campaign_xp PRIMARY KEY (member_id), 
	CONSTRAINT fk_campaign_xp_member_id FOREIGN KEY(member_id) REFERENCES campaign_members (id) ON DELETE CASCADE
);
CREATE TABLE campaigns (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	language TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	points INTEGER, 
	closed BOOLEAN NOT NULL, 
	approves_advances BOOLEAN NOT NULL, 
	hides_foes BOOLEAN NOT NULL, 
	card_id BIGINT
);
CREATE TABLE character_groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	tag TEXT NOT NULL, 
	private BOOLEAN NOT NULL
);
CREATE TABLE characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	description TEXT NOT NULL, 
	portrait_id BIGINT, post_name TEXT DEFAULT '' NOT NULL, pronouns TEXT DEFAULT '' NOT NULL, colour INTEGER, avatar_url TEXT, tags TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, keeps_tags BOOLEAN DEFAULT 0 NOT NULL, sticks BOOLEAN DEFAULT 1 NOT NULL, secrets TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, origin TEXT, saved_rolls TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, belongings TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, birthday TEXT DEFAULT '' NOT NULL, profile TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, standing TEXT DEFAULT 'unreviewed' NOT NULL, review TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, 
	CONSTRAINT fk_characters_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL, 
	CONSTRAINT uq_characters_guild_id_user_id_name_key UNIQUE (guild_id, user_id, name)
);
INSERT INTO "characters" VALUES(1,1456074443980800032,1456074443980800036,'Lil''Beasty','',NULL,'','',NULL,NULL,'{"v":1,"data":[]}',0,1,'{"v":1,"data":[]}',NULL,'{"v":1,"data":{}}','{"v":1,"data":{"items":[],"money":null}}','','{"v":1,"data":{}}','unreviewed','{"v":1,"data":{"reason":"","channel_id":null,"message_id":null}}');
INSERT INTO "characters" VALUES(2,1456074443980800032,1456074443980800037,'Speedy McGee','',NULL,'','',NULL,NULL,'{"v":1,"data":[]}',0,1,'{"v":1,"data":[]}',NULL,'{"v":1,"data":{}}','{"v":1,"data":{"items":[],"money":null}}','','{"v":1,"data":{}}','unreviewed','{"v":1,"data":{"reason":"","channel_id":null,"message_id":null}}');
CREATE TABLE checkpoints (
	match_id BIGINT NOT NULL, 
	step INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_checkpoints PRIMARY KEY (match_id, step), 
	CONSTRAINT fk_checkpoints_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sheet_id BIGINT NOT NULL, 
	amount INTEGER NOT NULL, 
	match_id BIGINT, 
	CONSTRAINT fk_corrections_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id) ON DELETE CASCADE
);
CREATE TABLE deleted_channels (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	CONSTRAINT pk_deleted_channels PRIMARY KEY (channel_id)
);
CREATE TABLE deliveries (
	post_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	delivered_at DATETIME NOT NULL, 
	CONSTRAINT pk_deliveries PRIMARY KEY (post_id)
);
CREATE TABLE departures (
	guild_id BIGINT NOT NULL, 
	left_at DATETIME NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (guild_id)
);
CREATE TABLE disputes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	language TEXT NOT NULL, 
	match_id BIGINT, 
	scene_id BIGINT, 
	user_id BIGINT NOT NULL, 
	player TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	holds_until DATETIME, 
	status TEXT NOT NULL, 
	CONSTRAINT fk_disputes_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_disputes_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
CREATE TABLE drafts (
	match_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	decision INTEGER, 
	writing TEXT NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (match_id, user_id), 
	CONSTRAINT fk_drafts_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	seed INTEGER NOT NULL, 
	user_id BIGINT, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	stats TEXT NOT NULL, 
	character_id BIGINT, 
	portrait_id BIGINT, 
	withdrawn BOOLEAN NOT NULL, forfeited_match_id BIGINT, traits TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, pools TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, "natural" BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, seed), 
	CONSTRAINT fk_entrants_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE grants (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE group_members (
	character_id BIGINT NOT NULL, 
	group_id BIGINT NOT NULL, 
	CONSTRAINT pk_group_members PRIMARY KEY (character_id), 
	CONSTRAINT fk_group_members_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_group_members_group_id FOREIGN KEY(group_id) REFERENCES character_groups (id) ON DELETE CASCADE
);
CREATE TABLE habits (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	place_id BIGINT NOT NULL, 
	mode TEXT, 
	character_id BIGINT, 
	CONSTRAINT pk_habits PRIMARY KEY (guild_id, user_id, place_id), 
	CONSTRAINT fk_habits_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL
);
CREATE TABLE happenings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	scene_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	after_prose BIGINT NOT NULL, 
	user_id BIGINT, 
	match_id BIGINT, 
	CONSTRAINT fk_happenings_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_happenings_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
CREATE TABLE illustrations (
	prose_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	alt TEXT NOT NULL, 
	spoiler BOOLEAN NOT NULL, 
	image BLOB NOT NULL, guild_id BIGINT, user_id BIGINT, 
	CONSTRAINT pk_illustrations PRIMARY KEY (prose_id, number), 
	CONSTRAINT fk_illustrations_prose_id FOREIGN KEY(prose_id) REFERENCES prose (id) ON DELETE CASCADE
);
CREATE TABLE imports (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	interaction_id BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (guild_id, user_id)
);
CREATE TABLE letters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL
, roll TEXT, until DATETIME);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	live_in BIGINT, 
	host_id BIGINT, 
	kind TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	status TEXT NOT NULL, 
	automatic BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT, 
	step INTEGER NOT NULL, 
	seals TEXT NOT NULL, 
	proposal TEXT, 
	card_id BIGINT, 
	prompt_id BIGINT, 
	proposal_id BIGINT, 
	prompted INTEGER NOT NULL, 
	wake_at DATETIME, 
	ended_at DATETIME, terms TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, due_at DATETIME, clock TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, active_at DATETIME, awaiting_thread BOOLEAN DEFAULT 0 NOT NULL, house TEXT, language TEXT DEFAULT 'en' NOT NULL, run TEXT, prompt_post TEXT, unrated BOOLEAN DEFAULT 0 NOT NULL, rematch_id BIGINT, 
	CONSTRAINT uq_matches_live_in UNIQUE (live_in)
);
INSERT INTO "matches" VALUES(1,1456074443980800032,1456074443980800035,NULL,1456074443980800035,1456074443980800036,'challenge','aspects','2026-01-01 00:00:00.000000','live',0,0,'{"v":1,"data":{"mode":"aspects","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":10,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10,"abilities":"","others":{}},"fighters":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"hp":44,"max_hp":44,"marks":{},"left":false,"attacks":1,"hits":0,"dealt":0,"traits":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}],"pools":{},"max_pools":{},"effects":[],"brought":[]},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"hp":37,"max_hp":37,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0,"traits":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}],"pools":{},"max_pools":{},"effects":[],"brought":[]}],"order":[0,1],"turn":1,"round":1,"decision":2,"incoming":null,"stalled":false,"paused":false,"outcome":null,"queued":[],"version":2}}',1,'{"v":1,"data":[{"step":0,"secret":"9892114ffe6ab9f08691515a2aee711c3386e085d0c072ed4a9bcfaf8adf815d"}]}',NULL,1456074443980800047,1456074443980800051,NULL,2,'2026-01-02 00:00:00.000000',NULL,'{"v":1,"data":{"deadline":172800,"timeout":"wait","thread":false,"teams":false,"min_words":0,"max_words":null,"counted":null,"agreed":{},"open_to_all":false,"is_rematch":false,"belt_id":null,"hides_foes":false,"revealed":[],"quiet":false,"teaches":false,"scene_id":null,"campaign_id":null}}','2026-01-03 00:00:00.000000','{"v":1,"data":{"reminders":0,"overdue":false,"reposts":0,"extended":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0,"disputed_until":null,"moved_for_dispute":false}}','2026-01-01 00:00:00.000000',0,NULL,'en',NULL,'{"v":1,"data":{"first_step":1,"last_step":1,"timed_out":false,"ruling_id":null}}',0,NULL);
CREATE TABLE monster_group_members (
	group_id BIGINT NOT NULL, 
	monster_id BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	copies INTEGER NOT NULL, 
	CONSTRAINT pk_monster_group_members PRIMARY KEY (group_id, monster_id), 
	CONSTRAINT fk_monster_group_members_group_id FOREIGN KEY(group_id) REFERENCES monster_groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_monster_group_members_monster_id FOREIGN KEY(monster_id) REFERENCES monsters (id) ON DELETE CASCADE
);
CREATE TABLE monster_groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	autopilot BOOLEAN NOT NULL, 
	CONSTRAINT fk_monster_groups_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
CREATE TABLE monsters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	description TEXT NOT NULL, 
	portrait_id BIGINT, 
	system TEXT, 
	stats TEXT, 
	traits TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	pools TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, 
	belongings TEXT NOT NULL, 
	CONSTRAINT fk_monsters_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_monsters_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL, 
	CONSTRAINT uq_monsters_campaign_id_name_key UNIQUE (campaign_id, name_key)
);
CREATE TABLE notes (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('writable','yes');
INSERT INTO "notes" VALUES('heartbeat','2026-01-01T00:00:00+00:00');
INSERT INTO "notes" VALUES('commands:1456074443980800000:global','1771b52f7bc18f20f344eb17636015fdfe2a8497fe0789af331a71a199032eb5');
CREATE TABLE pairings (
	tournament_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	slot INTEGER NOT NULL, 
	first INTEGER, 
	second INTEGER, 
	match_id BIGINT, 
	decided BOOLEAN NOT NULL, 
	drawn BOOLEAN NOT NULL, 
	winner INTEGER, 
	CONSTRAINT pk_pairings PRIMARY KEY (tournament_id, round, slot), 
	CONSTRAINT fk_pairings_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE SET NULL, 
	CONSTRAINT fk_pairings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	reminders TEXT NOT NULL, 
	away_until DATETIME, language TEXT, told_of_emoji BOOLEAN DEFAULT 0 NOT NULL, reply_notices BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (user_id)
);
CREATE TABLE picks (
	user_id BIGINT NOT NULL, 
	place_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_picks PRIMARY KEY (user_id, place_id), 
	CONSTRAINT fk_picks_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
CREATE TABLE pictures (
	prose_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_pictures PRIMARY KEY (prose_id), 
	CONSTRAINT fk_pictures_prose_id FOREIGN KEY(prose_id) REFERENCES prose (id) ON DELETE CASCADE
);
CREATE TABLE pieces (
	message_id BIGINT NOT NULL, 
	prose_id BIGINT NOT NULL, 
	part INTEGER NOT NULL, 
	webhook_id BIGINT, 
	adopted BOOLEAN NOT NULL, 
	CONSTRAINT pk_pieces PRIMARY KEY (message_id), 
	CONSTRAINT fk_pieces_prose_id FOREIGN KEY(prose_id) REFERENCES prose (id) ON DELETE CASCADE
);
CREATE TABLE portrait_downloads (
	character_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	address TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_portrait_downloads PRIMARY KEY (character_id), 
	CONSTRAINT fk_portrait_downloads_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
CREATE TABLE portraits (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	image BLOB NOT NULL
, channel_id BIGINT, message_id BIGINT, url TEXT, downloaded BOOLEAN DEFAULT 0 NOT NULL);
CREATE TABLE post_counts (
	guild_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	posts INTEGER NOT NULL, 
	words INTEGER NOT NULL, 
	CONSTRAINT pk_post_counts PRIMARY KEY (guild_id, day, channel_id, user_id)
)
 WITHOUT ROWID

;
CREATE TABLE posts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	match_id BIGINT, 
	kind TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	created_at DATETIME NOT NULL, language TEXT DEFAULT 'en' NOT NULL, 
	CONSTRAINT fk_posts_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE prose (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	portrait_id BIGINT, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	match_id BIGINT, 
	seat INTEGER, 
	step INTEGER, 
	of_move BOOLEAN NOT NULL, character_id BIGINT, avatar_url TEXT, original_id BIGINT, quote TEXT, quoted_id BIGINT, manner TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, borrowed BOOLEAN DEFAULT 0 NOT NULL, flagged BOOLEAN DEFAULT 0 NOT NULL, scene_id BIGINT, earlier TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, reply_to BIGINT, shown_text TEXT, rolls TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	CONSTRAINT fk_prose_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_prose_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL
);
CREATE TABLE purges (
	guild_id BIGINT NOT NULL, 
	CONSTRAINT pk_purges PRIMARY KEY (guild_id)
);
CREATE TABLE reckonings (
	scene_id BIGINT NOT NULL, 
	entry_id BIGINT NOT NULL, 
	toll TEXT NOT NULL, 
	CONSTRAINT pk_reckonings PRIMARY KEY (scene_id, entry_id), 
	CONSTRAINT fk_reckonings_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
CREATE TABLE refused_forms (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	form TEXT NOT NULL, 
	typed TEXT NOT NULL, 
	refused_at DATETIME NOT NULL, 
	CONSTRAINT pk_refused_forms PRIMARY KEY (guild_id, user_id, form)
);
CREATE TABLE results (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	system TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, 
	user_id BIGINT, 
	sheet_id BIGINT, 
	side INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	attacks INTEGER NOT NULL, 
	hits INTEGER NOT NULL, 
	worth INTEGER NOT NULL, 
	flaw TEXT, 
	repeat_matches INTEGER, 
	repeat_days INTEGER NOT NULL, 
	counted BOOLEAN NOT NULL, rating TEXT, stale BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_results_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE rewards (
	guild_id BIGINT NOT NULL, 
	level INTEGER NOT NULL, 
	title TEXT, 
	role_id BIGINT, 
	CONSTRAINT pk_rewards PRIMARY KEY (guild_id, level)
);
CREATE TABLE roles (
	scene_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	user_id BIGINT, 
	player TEXT, 
	character_id BIGINT, 
	place INTEGER NOT NULL, 
	narrates BOOLEAN NOT NULL, 
	"left" BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	last_turn INTEGER NOT NULL, member_id BIGINT, 
	CONSTRAINT pk_roles PRIMARY KEY (scene_id, number), 
	CONSTRAINT fk_roles_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_roles_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
CREATE TABLE rulings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	moderator_id BIGINT, 
	moderator TEXT NOT NULL, 
	what TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	match_id BIGINT, 
	step INTEGER, 
	seat INTEGER, 
	subject TEXT NOT NULL, 
	amount BIGINT, user_id BIGINT, changes TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	CONSTRAINT fk_rulings_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE scene_summaries (
	scene_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	pinned_at DATETIME NOT NULL, 
	CONSTRAINT pk_scene_summaries PRIMARY KEY (scene_id), 
	CONSTRAINT fk_scene_summaries_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
CREATE TABLE scenes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	live_in BIGINT, 
	host_id BIGINT, 
	language TEXT NOT NULL, 
	title TEXT NOT NULL, 
	"order" TEXT NOT NULL, 
	deadline INTEGER, 
	status TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	card_id BIGINT, 
	prompt_id BIGINT, 
	prompted INTEGER NOT NULL, 
	turn INTEGER, 
	turns INTEGER NOT NULL, 
	last_writer INTEGER, 
	skipped INTEGER NOT NULL, 
	fighting BOOLEAN NOT NULL, 
	due_at DATETIME, 
	clock TEXT NOT NULL, 
	active_at DATETIME, 
	wake_at DATETIME, turn_after BIGINT DEFAULT '0' NOT NULL, campaign_id BIGINT, turn_since DATETIME, leaderless BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_scenes_live_in UNIQUE (live_in)
);
CREATE TABLE seats (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	user_id BIGINT, 
	character_id BIGINT, 
	portrait_id BIGINT, 
	stats TEXT, 
	npc BOOLEAN NOT NULL, 
	ready BOOLEAN NOT NULL, 
	autopilot BOOLEAN NOT NULL, 
	stance TEXT NOT NULL, player TEXT, away_until DATETIME, wounds INTEGER DEFAULT '0' NOT NULL, ambushed BOOLEAN DEFAULT 0 NOT NULL, chose_side BOOLEAN DEFAULT 0 NOT NULL, traits TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, pools TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, "natural" BOOLEAN DEFAULT 0 NOT NULL, role INTEGER, spent TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, conditions TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, named_conditions TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, carried TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES(1,0,0,'Lil''Beasty',1456074443980800036,1,NULL,'{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}',0,1,0,'ask','Alice',NULL,0,0,0,'{"v":1,"data":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}]}','{"v":1,"data":{}}',0,NULL,'{"v":1,"data":{}}','{"v":1,"data":[]}','{"v":1,"data":[]}','{"v":1,"data":[]}');
INSERT INTO "seats" VALUES(1,1,1,'Speedy McGee',1456074443980800037,2,NULL,'{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}',0,1,0,'ask','Bob',NULL,0,0,0,'{"v":1,"data":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}]}','{"v":1,"data":{}}',0,NULL,'{"v":1,"data":{}}','{"v":1,"data":[]}','{"v":1,"data":[]}','{"v":1,"data":[]}');
CREATE TABLE secret_rolls (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	made TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	shared BOOLEAN NOT NULL, 
	told_in TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_secret_rolls_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
);
CREATE TABLE sheet_drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	character_id BIGINT, 
	sheet_id BIGINT, 
	original TEXT NOT NULL, 
	chosen TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	changed_at DATETIME NOT NULL, campaign_sheet_id BIGINT, 
	CONSTRAINT fk_sheet_drafts_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sheet_drafts_sheet_id FOREIGN KEY(sheet_id) REFERENCES sheets (id) ON DELETE CASCADE
);
CREATE TABLE sheets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	character_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	stats TEXT NOT NULL, 
	traits TEXT DEFAULT '{"v":1,"data":[]}' NOT NULL, 
	pools TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, 
	approval TEXT NOT NULL, 
	remark TEXT NOT NULL, base_points INTEGER, 
	CONSTRAINT fk_sheets_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sheets_character_id_system UNIQUE (character_id, system)
);
INSERT INTO "sheets" VALUES(1,1,'tgt','{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}','{"v":1,"data":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}]}','{"v":1,"data":{}}','pending','',NULL);
INSERT INTO "sheets" VALUES(2,2,'tgt','{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}','{"v":1,"data":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}]}','{"v":1,"data":{}}','pending','',NULL);
CREATE TABLE standings (
	sheet_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	score DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, name TEXT, user_id BIGINT, 
	CONSTRAINT pk_standings PRIMARY KEY (sheet_id, season)
);
CREATE TABLE steps (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	dice TEXT NOT NULL, 
	events TEXT NOT NULL, 
	cause BIGINT, 
	place INTEGER NOT NULL, 
	taken_at DATETIME NOT NULL, 
	CONSTRAINT pk_steps PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_steps_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT uq_steps_cause_match_id_place UNIQUE (cause, match_id, place)
);
INSERT INTO "steps" VALUES(1,0,'{"v":1,"data":{"mode":"aspects","entrants":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"wounds":0,"conditions":[],"traits":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}],"pools":{},"spent":{},"effects":[]},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"wounds":0,"conditions":[],"traits":[{"name":"Tail","key":"part","level":1,"details":"","kind":null,"on":false,"rule":"","uses":0}],"pools":{},"spent":{},"effects":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20,"optional":null},{"name":"Chest","attack":20,"defence":20,"severity":20,"optional":null},{"name":"Back","attack":20,"defence":20,"severity":20,"optional":null},{"name":"Head","attack":16,"defence":16,"severity":20,"optional":null},{"name":"Shoulder","attack":16,"defence":16,"severity":20,"optional":null},{"name":"Arm","attack":16,"defence":16,"severity":20,"optional":null},{"name":"Leg","attack":16,"defence":16,"severity":20,"optional":null},{"name":"Wing","attack":16,"defence":16,"severity":20,"optional":null},{"name":"Ankle","attack":12,"defence":12,"severity":20,"optional":null},{"name":"Foot","attack":12,"defence":12,"severity":20,"optional":null},{"name":"Knee","attack":12,"defence":12,"severity":20,"optional":null},{"name":"Hand","attack":12,"defence":12,"severity":20,"optional":null},{"name":"Wrist","attack":12,"defence":12,"severity":20,"optional":null},{"name":"Neck","attack":12,"defence":12,"severity":20,"optional":null},{"name":"Tail","attack":12,"defence":12,"severity":20,"optional":null}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":10,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10,"abilities":"","others":{}},"kind":"begin","version":2}}','{"v":1,"data":[{"sides":20,"face":6},{"sides":20,"face":1}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":6,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"initiative","terms":[{"stat":"speed","value":1.0,"form":"plain","source":null}],"total":7.0,"kind":"scored"},{"seat":1,"purpose":"initiative","sides":20,"face":1,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","terms":[{"stat":"speed","value":2.0,"form":"plain","source":null}],"total":3.0,"kind":"scored"},{"what":"goes-first","seat":0,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800048,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(1,1,'{"v":1,"data":{"seat":0,"target":1,"choices":{"aim":"Torso"},"kind":"attack"}}','{"v":1,"data":[{"sides":20,"face":1},{"sides":20,"face":17}]}','{"v":1,"data":[{"seat":0,"purpose":"attack","sides":20,"face":1,"part":"Torso","critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"attack","terms":[{"stat":"speed","value":0.5,"form":"half","source":null},{"stat":"weapon","value":1.0,"form":"plain","source":null}],"total":2.5,"kind":"scored"},{"seat":1,"purpose":"defence","sides":20,"face":17,"part":"Torso","critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"defence","terms":[{"stat":"speed","value":2.0,"form":"plain","source":null}],"total":19.0,"kind":"scored"},{"what":"misses","seat":0,"target":1,"part":"Torso","kind":"happened"}]}',1456074443980800050,0,'2026-01-01 00:00:00.000000');
CREATE TABLE suspensions (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	until DATETIME, 
	CONSTRAINT pk_suspensions PRIMARY KEY (guild_id, member_id)
);
CREATE TABLE threads (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	public BOOLEAN NOT NULL, 
	CONSTRAINT pk_threads PRIMARY KEY (channel_id)
);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	format TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	house TEXT NOT NULL, 
	manual BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	card_id BIGINT
, language TEXT DEFAULT 'en' NOT NULL, champion_seed INTEGER);
CREATE TABLE whispers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	campaign_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	author_id BIGINT, 
	text TEXT NOT NULL, 
	letter_id BIGINT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_whispers_campaign_id FOREIGN KEY(campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_whispers_letter_id FOREIGN KEY(letter_id) REFERENCES letters (id) ON DELETE SET NULL
);
CREATE INDEX ix_matches_guild_id_status ON matches (guild_id, status);
CREATE INDEX ix_matches_wake_at ON matches (wake_at);
CREATE INDEX ix_characters_portrait_id ON characters (portrait_id);
CREATE INDEX ix_picks_character_id ON picks (character_id);
CREATE INDEX ix_seats_character_id ON seats (character_id);
CREATE INDEX ix_seats_portrait_id ON seats (portrait_id);
CREATE INDEX ix_prose_guild_id ON prose (guild_id);
CREATE INDEX ix_prose_match_id ON prose (match_id);
CREATE INDEX ix_prose_portrait_id ON prose (portrait_id);
CREATE INDEX ix_prose_user_id ON prose (user_id);
CREATE INDEX ix_pieces_prose_id ON pieces (prose_id);
CREATE INDEX ix_matches_channel_id ON matches (channel_id);
CREATE INDEX ix_standings_guild_id_system_season_score ON standings (guild_id, system, season, score);
CREATE INDEX ix_tournaments_guild_id ON tournaments (guild_id);
CREATE INDEX ix_pairings_match_id ON pairings (match_id);
CREATE INDEX ix_results_guild_id_user_id_ended_at ON results (guild_id, user_id, ended_at);
CREATE INDEX ix_results_match_id ON results (match_id);
CREATE INDEX ix_rulings_guild_id ON rulings (guild_id);
CREATE INDEX ix_rulings_match_id ON rulings (match_id);
CREATE INDEX ix_entrants_character_id ON entrants (character_id);
CREATE INDEX ix_entrants_portrait_id ON entrants (portrait_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_letters_user_id ON letters (user_id);
CREATE INDEX ix_corrections_sheet_id ON corrections (sheet_id);
CREATE INDEX ix_prose_original_id ON prose (original_id);
CREATE INDEX ix_prose_quoted_id ON prose (quoted_id);
CREATE INDEX ix_prose_channel_id_id ON prose (channel_id, id);
CREATE INDEX ix_habits_character_id ON habits (character_id);
CREATE INDEX ix_scenes_channel_id ON scenes (channel_id);
CREATE INDEX ix_scenes_guild_id ON scenes (guild_id);
CREATE INDEX ix_scenes_host_id ON scenes (host_id);
CREATE INDEX ix_scenes_wake_at ON scenes (wake_at);
CREATE INDEX ix_happenings_match_id ON happenings (match_id);
CREATE INDEX ix_happenings_scene_id ON happenings (scene_id);
CREATE INDEX ix_happenings_user_id ON happenings (user_id);
CREATE INDEX ix_roles_character_id ON roles (character_id);
CREATE INDEX ix_prose_scene_id ON prose (scene_id);
CREATE INDEX ix_results_of_sheet ON results (sheet_id, counted, season, ended_at, match_id);
CREATE INDEX ix_results_of_guild ON results (guild_id, counted, season, ended_at, match_id);
CREATE INDEX ix_results_stale ON results (stale, guild_id, ended_at, match_id);
CREATE INDEX ix_happenings_scene_id_kind ON happenings (scene_id, kind);
CREATE INDEX ix_portraits_guild_id ON portraits (guild_id);
CREATE INDEX ix_portraits_user_id ON portraits (user_id);
CREATE INDEX ix_prose_channel_id_user_id_id ON prose (channel_id, user_id, id);
CREATE INDEX ix_results_user_id ON results (user_id);
CREATE INDEX ix_seats_user_id_match_id ON seats (user_id, match_id);
CREATE INDEX ix_characters_names ON characters (guild_id, user_id, id, name, post_name, secrets);
CREATE INDEX ix_portrait_downloads_in_turn ON portrait_downloads (user_id, due_at, character_id);
CREATE INDEX ix_illustrations_guild_id ON illustrations (guild_id);
CREATE INDEX ix_illustrations_user_id ON illustrations (user_id);
CREATE INDEX ix_prose_reply_to ON prose (reply_to);
CREATE INDEX ix_prose_guild_id_parent_id_channel_id ON prose (guild_id, parent_id, channel_id);
CREATE INDEX ix_deleted_channels_guild_id ON deleted_channels (guild_id);
CREATE INDEX ix_sheet_drafts_guild_id ON sheet_drafts (guild_id);
CREATE INDEX ix_sheet_drafts_user_id ON sheet_drafts (user_id);
CREATE INDEX ix_sheet_drafts_character_id ON sheet_drafts (character_id);
CREATE INDEX ix_sheet_drafts_sheet_id ON sheet_drafts (sheet_id);
CREATE INDEX ix_character_groups_guild_id ON character_groups (guild_id);
CREATE INDEX ix_character_groups_user_id ON character_groups (user_id);
CREATE INDEX ix_group_members_group_id ON group_members (group_id);
CREATE INDEX ix_campaigns_guild_id ON campaigns (guild_id);
CREATE INDEX ix_campaign_fight_items_campaign_id_live ON campaign_fight_items (campaign_id, live);
CREATE INDEX ix_campaign_game_masters_user_id ON campaign_game_masters (user_id);
CREATE INDEX ix_campaign_notes_author_id ON campaign_notes (author_id);
CREATE INDEX ix_campaign_notes_campaign_id ON campaign_notes (campaign_id);
CREATE INDEX ix_monster_groups_campaign_id ON monster_groups (campaign_id);
CREATE INDEX ix_monsters_portrait_id ON monsters (portrait_id);
CREATE INDEX ix_secret_rolls_campaign_id ON secret_rolls (campaign_id);
CREATE INDEX ix_secret_rolls_user_id ON secret_rolls (user_id);
CREATE INDEX ix_whispers_author_id ON whispers (author_id);
CREATE INDEX ix_whispers_campaign_id ON whispers (campaign_id);
CREATE INDEX ix_whispers_letter_id ON whispers (letter_id);
CREATE INDEX ix_whispers_user_id ON whispers (user_id);
CREATE INDEX ix_campaign_holdings_item_id ON campaign_holdings (item_id);
CREATE INDEX ix_campaign_members_campaign_id ON campaign_members (campaign_id);
CREATE INDEX ix_campaign_members_character_id ON campaign_members (character_id);
CREATE INDEX ix_campaign_members_user_id ON campaign_members (user_id);
CREATE INDEX ix_monster_group_members_monster_id ON monster_group_members (monster_id);
CREATE INDEX ix_campaign_transfers_campaign_id_id ON campaign_transfers (campaign_id, id);
CREATE INDEX ix_campaign_transfers_match_id ON campaign_transfers (match_id);
CREATE INDEX ix_campaign_transfers_member_id ON campaign_transfers (member_id);
CREATE INDEX ix_scenes_campaign_id ON scenes (campaign_id);
CREATE INDEX ix_belts_guild_id ON belts (guild_id);
CREATE INDEX ix_belts_wake_at ON belts (wake_at);
CREATE INDEX ix_post_counts_user_id_guild_id_day_parent_id_posts_words ON post_counts (user_id, guild_id, day, parent_id, posts, words);
CREATE INDEX ix_threads_guild_id ON threads (guild_id);
CREATE INDEX ix_belt_events_belt_id ON belt_events (belt_id);
CREATE INDEX ix_belt_events_holder_id ON belt_events (holder_id);
CREATE INDEX ix_belt_events_match_id ON belt_events (match_id);
CREATE INDEX ix_belt_events_reign_id ON belt_events (reign_id);
CREATE INDEX ix_disputes_match_id ON disputes (match_id);
CREATE INDEX ix_disputes_scene_id ON disputes (scene_id);
CREATE INDEX ix_disputes_user_id ON disputes (user_id);
CREATE INDEX ix_disputes_waiting ON disputes (guild_id, status, created_at);
CREATE INDEX ix_scene_summaries_user_id ON scene_summaries (user_id);
CREATE INDEX ix_characters_standing ON characters (guild_id, standing);
CREATE INDEX ix_characters_user_id ON characters (user_id);
CREATE INDEX ix_matches_hosted ON matches (host_id, ended_at, kind);
CREATE INDEX ix_results_latest ON results (sheet_id, ended_at, match_id);
CREATE INDEX ix_roles_user_id_scene_id ON roles (user_id, scene_id);
CREATE INDEX ix_matches_unfinished ON matches (id) WHERE ended_at IS NULL;
CREATE INDEX ix_matches_ended ON matches (guild_id, channel_id, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX ix_matches_in_threads ON matches (guild_id, parent_id, ended_at, channel_id) WHERE parent_id IS NOT NULL;
CREATE INDEX ix_scenes_in_threads ON scenes (guild_id, parent_id, channel_id) WHERE parent_id IS NOT NULL;
CREATE INDEX ix_scenes_open ON scenes (guild_id) WHERE live_in IS NOT NULL;
CREATE INDEX ix_deliveries_guild_id ON deliveries (guild_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',2);
INSERT INTO "sqlite_sequence" VALUES('sheets',2);
INSERT INTO "sqlite_sequence" VALUES('matches',1);
INSERT INTO "sqlite_sequence" VALUES('posts',4);
COMMIT;
CREATE VIRTUAL TABLE search_prose USING fts5(words, content='', columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO search_prose (rowid, words) SELECT (id << 24) + channel_id % 16777213, text FROM prose WHERE scene_id IS NOT NULL OR match_id IS NOT NULL ORDER BY id;
CREATE TRIGGER search_prose_insert AFTER INSERT ON prose BEGIN INSERT INTO search_prose (rowid, words) SELECT (new.id << 24) + new.channel_id % 16777213, new.text  WHERE new.scene_id IS NOT NULL OR new.match_id IS NOT NULL; END;
CREATE TRIGGER search_prose_delete AFTER DELETE ON prose BEGIN INSERT INTO search_prose (search_prose, rowid, words) SELECT 'delete', (old.id << 24) + old.channel_id % 16777213, old.text  WHERE old.scene_id IS NOT NULL OR old.match_id IS NOT NULL; INSERT INTO notes (key, value) SELECT 'search_prose', 'stale' WHERE (old.scene_id IS NOT NULL OR old.match_id IS NOT NULL) AND NOT EXISTS (SELECT 1 FROM notes WHERE key = 'search_prose'); END;
CREATE TRIGGER search_prose_update AFTER UPDATE OF text, channel_id, scene_id, match_id ON prose WHEN old.text IS NOT new.text OR old.channel_id IS NOT new.channel_id OR old.scene_id IS NOT new.scene_id OR old.match_id IS NOT new.match_id BEGIN INSERT INTO search_prose (search_prose, rowid, words) SELECT 'delete', (old.id << 24) + old.channel_id % 16777213, old.text  WHERE old.scene_id IS NOT NULL OR old.match_id IS NOT NULL; INSERT INTO notes (key, value) SELECT 'search_prose', 'stale' WHERE (old.scene_id IS NOT NULL OR old.match_id IS NOT NULL) AND NOT EXISTS (SELECT 1 FROM notes WHERE key = 'search_prose'); INSERT INTO search_prose (rowid, words) SELECT (new.id << 24) + new.channel_id % 16777213, new.text  WHERE new.scene_id IS NOT NULL OR new.match_id IS NOT NULL; END;
CREATE VIRTUAL TABLE search_characters USING fts5(words, content='', columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO search_characters (rowid, words) SELECT id, description FROM characters WHERE description <> '' ORDER BY id;
CREATE TRIGGER search_characters_insert AFTER INSERT ON characters BEGIN INSERT INTO search_characters (rowid, words) SELECT new.id, new.description  WHERE new.description <> ''; END;
CREATE TRIGGER search_characters_delete AFTER DELETE ON characters BEGIN INSERT INTO search_characters (search_characters, rowid, words) SELECT 'delete', old.id, old.description  WHERE old.description <> ''; INSERT INTO notes (key, value) SELECT 'search_characters', 'stale' WHERE (old.description <> '') AND NOT EXISTS (SELECT 1 FROM notes WHERE key = 'search_characters'); END;
CREATE TRIGGER search_characters_update AFTER UPDATE OF description ON characters WHEN old.description IS NOT new.description BEGIN INSERT INTO search_characters (search_characters, rowid, words) SELECT 'delete', old.id, old.description  WHERE old.description <> ''; INSERT INTO notes (key, value) SELECT 'search_characters', 'stale' WHERE (old.description <> '') AND NOT EXISTS (SELECT 1 FROM notes WHERE key = 'search_characters'); INSERT INTO search_characters (rowid, words) SELECT new.id, new.description  WHERE new.description <> ''; END;
DROP TABLE search_prose;
CREATE VIRTUAL TABLE search_prose USING fts5(words, content='', columnsize=0, tokenize='unicode61 remove_diacritics 2 separators ⁦⁧⁨⁩₺₻₼₽₾₿⃀⃁⃂⃃⃄⃅⃆⃇⃈⃉⃊⃋⃌⃍⃎⃏⏴⏵⏶⏷⏸⏹⏺⏻⏼⏽⏾⏿⭍⭎⭏⭐⭑⭒⭓⭔⭕⭖⭗⭘⭙⭚⭛⭜⭝⭞⭟⭠⭡⭢⭣⭤⭥⭦⭧⭨⭩⭪⭫⭬⭭⭮⭯⭰⭱⭲⭳⭴⭵⭶⭷⭸⭹⭺⭻⭼⭽⭾⭿⮀⮁⮂⮃⮄⮅⮆⮇⮈⮉⮊⮋⮌⮍⮎⮏⮐⮑⮒⮓⮔⮕⮖⮗⮘⮙⮚⮛⮜⮝⮞⮟⮠⮡⮢⮣⮤⮥⮦⮧⮨⮩⮪⮫⮬⮭⮮⮯⮰⮱⮲⮳⮴⮵⮶⮷⮸⮹⮺⮻⮼⮽⮾⮿⯀⯁⯂⯃⯄⯅⯆⯇⯈⯉⯊⯋⯌⯍⯎⯏⯐⯑⯒⯓⯔⯕⯖⯗⯘⯙⯚⯛⯜⯝⯞⯟⯠⯡⯢⯣⯤⯥⯦⯧⯨⯩⯪⯫⯬⯭⯮⯯⯰⯱⯲⯳⯴⯵⯶⯷⯸⯹⯺⯻⯼⯽⯾⯿🀀🀁🀂🀃🀄🀅🀆🀇🀈🀉🀊🀋🀌🀍🀎🀏🀐🀑🀒🀓🀔🀕🀖🀗🀘🀙🀚🀛🀜🀝🀞🀟🀠🀡🀢🀣🀤🀥🀦🀧🀨🀩🀪🀫🀬🀭🀮🀯🀰🀱🀲🀳🀴🀵🀶🀷🀸🀹🀺🀻🀼🀽🀾🀿🁀🁁🁂🁃🁄🁅🁆🁇🁈🁉🁊🁋🁌🁍🁎🁏🁐🁑🁒🁓🁔🁕🁖🁗🁘🁙🁚🁛🁜🁝🁞🁟🁠🁡🁢🁣🁤🁥🁦🁧🁨🁩🁪🁫🁬🁭🁮🁯🁰🁱🁲🁳🁴🁵🁶🁷🁸🁹🁺🁻🁼🁽🁾🁿🂀🂁🂂🂃🂄🂅🂆🂇🂈🂉🂊🂋🂌🂍🂎🂏🂐🂑🂒🂓🂔🂕🂖🂗🂘🂙🂚🂛🂜🂝🂞🂟🂠🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂬🂭🂮🂯🂰🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂼🂽🂾🂿🃀🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃌🃍🃎🃏🃐🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃜🃝🃞🃟🃠🃡🃢🃣🃤🃥🃦🃧🃨🃩🃪🃫🃬🃭🃮🃯🃰🃱🃲🃳🃴🃵🃶🃷🃸🃹🃺🃻🃼🃽🃾🃿🄀🄁🄂🄃🄄🄅🄆🄇🄈🄉🄊🄋🄌🄍🄎🄏🄐🄑🄒🄓🄔🄕🄖🄗🄘🄙🄚🄛🄜🄝🄞🄟🄠🄡🄢🄣🄤🄥🄦🄧🄨🄩🄪🄫🄬🄭🄮🄯🄰🄱🄲🄳🄴🄵🄶🄷🄸🄹🄺🄻🄼🄽🄾🄿🅀🅁🅂🅃🅄🅅🅆🅇🅈🅉🅊🅋🅌🅍🅎🅏🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩🅪🅫🅬🅭🅮🅯🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉🆊🆋🆌🆍🆎🆏🆐🆑🆒🆓🆔🆕🆖🆗🆘🆙🆚🆛🆜🆝🆞🆟🆠🆡🆢🆣🆤🆥🆦🆧🆨🆩🆪🆫🆬🆭🆮🆯🆰🆱🆲🆳🆴🆵🆶🆷🆸🆹🆺🆻🆼🆽🆾🆿🇀🇁🇂🇃🇄🇅🇆🇇🇈🇉🇊🇋🇌🇍🇎🇏🇐🇑🇒🇓🇔🇕🇖🇗🇘🇙🇚🇛🇜🇝🇞🇟🇠🇡🇢🇣🇤🇥🇦🇧🇨🇩🇪🇫🇬🇭🇮🇯🇰🇱🇲🇳🇴🇵🇶🇷🇸🇹🇺🇻🇼🇽🇾🇿🈀🈁🈂🈃🈄🈅🈆🈇🈈🈉🈊🈋🈌🈍🈎🈏🈐🈑🈒🈓🈔🈕🈖🈗🈘🈙🈚🈛🈜🈝🈞🈟🈠🈡🈢🈣🈤🈥🈦🈧🈨🈩🈪🈫🈬🈭🈮🈯🈰🈱🈲🈳🈴🈵🈶🈷🈸🈹🈺🈻🈼🈽🈾🈿🉀🉁🉂🉃🉄🉅🉆🉇🉈🉉🉊🉋🉌🉍🉎🉏🉐🉑🉒🉓🉔🉕🉖🉗🉘🉙🉚🉛🉜🉝🉞🉟🉠🉡🉢🉣🉤🉥🉦🉧🉨🉩🉪🉫🉬🉭🉮🉯🉰🉱🉲🉳🉴🉵🉶🉷🉸🉹🉺🉻🉼🉽🉾🉿🊀🊁🊂🊃🊄🊅🊆🊇🊈🊉🊊🊋🊌🊍🊎🊏🊐🊑🊒🊓🊔🊕🊖🊗🊘🊙🊚🊛🊜🊝🊞🊟🊠🊡🊢🊣🊤🊥🊦🊧🊨🊩🊪🊫🊬🊭🊮🊯🊰🊱🊲🊳🊴🊵🊶🊷🊸🊹🊺🊻🊼🊽🊾🊿🋀🋁🋂🋃🋄🋅🋆🋇🋈🋉🋊🋋🋌🋍🋎🋏🋐🋑🋒🋓🋔🋕🋖🋗🋘🋙🋚🋛🋜🋝🋞🋟🋠🋡🋢🋣🋤🋥🋦🋧🋨🋩🋪🋫🋬🋭🋮🋯🋰🋱🋲🋳🋴🋵🋶🋷🋸🋹🋺🋻🋼🋽🋾🋿🌀🌁🌂🌃🌄🌅🌆🌇🌈🌉🌊🌋🌌🌍🌎🌏🌐🌑🌒🌓🌔🌕🌖🌗🌘🌙🌚🌛🌜🌝🌞🌟🌠🌡🌢🌣🌤🌥🌦🌧🌨🌩🌪🌫🌬🌭🌮🌯🌰🌱🌲🌳🌴🌵🌶🌷🌸🌹🌺🌻🌼🌽🌾🌿🍀🍁🍂🍃🍄🍅🍆🍇🍈🍉🍊🍋🍌🍍🍎🍏🍐🍑🍒🍓🍔🍕🍖🍗🍘🍙🍚🍛🍜🍝🍞🍟🍠🍡🍢🍣🍤🍥🍦🍧🍨🍩🍪🍫🍬🍭🍮🍯🍰🍱🍲🍳🍴🍵🍶🍷🍸🍹🍺🍻🍼🍽🍾🍿🎀🎁🎂🎃🎄🎅🎆🎇🎈🎉🎊🎋🎌🎍🎎🎏🎐🎑🎒🎓🎔🎕🎖🎗🎘🎙🎚🎛🎜🎝🎞🎟🎠🎡🎢🎣🎤🎥🎦🎧🎨🎩🎪🎫🎬🎭🎮🎯🎰🎱🎲🎳🎴🎵🎶🎷🎸🎹🎺🎻🎼🎽🎾🎿🏀🏁🏂🏃🏄🏅🏆🏇🏈🏉🏊🏋🏌🏍🏎🏏🏐🏑🏒🏓🏔🏕🏖🏗🏘🏙🏚🏛🏜🏝🏞🏟🏠🏡🏢🏣🏤🏥🏦🏧🏨🏩🏪🏫🏬🏭🏮🏯🏰🏱🏲🏳🏴🏵🏶🏷🏸🏹🏺🏻🏼🏽🏾🏿🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐏🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐚🐛🐜🐝🐞🐟🐠🐡🐢🐣🐤🐥🐦🐧🐨🐩🐪🐫🐬🐭🐮🐯🐰🐱🐲🐳🐴🐵🐶🐷🐸🐹🐺🐻🐼🐽🐾🐿👀👁👂👃👄👅👆👇👈👉👊👋👌👍👎👏👐👑👒👓👔👕👖👗👘👙👚👛👜👝👞👟👠👡👢👣👤👥👦👧👨👩👪👫👬👭👮👯👰👱👲👳👴👵👶👷👸👹👺👻👼👽👾👿💀💁💂💃💄💅💆💇💈💉💊💋💌💍💎💏💐💑💒💓💔💕💖💗💘💙💚💛💜💝💞💟💠💡💢💣💤💥💦💧💨💩💪💫💬💭💮💯💰💱💲💳💴💵💶💷💸💹💺💻💼💽💾💿📀📁📂📃📄📅📆📇📈📉📊📋📌📍📎📏📐📑📒📓📔📕📖📗📘📙📚📛📜📝📞📟📠📡📢📣📤📥📦📧📨📩📪📫📬📭📮📯📰📱📲📳📴📵📶📷📸📹📺📻📼📽📾📿🔀🔁🔂🔃🔄🔅🔆🔇🔈🔉🔊🔋🔌🔍🔎🔏🔐🔑🔒🔓🔔🔕🔖🔗🔘🔙🔚🔛🔜🔝🔞🔟🔠🔡🔢🔣🔤🔥🔦🔧🔨🔩🔪🔫🔬🔭🔮🔯🔰🔱🔲🔳🔴🔵🔶🔷🔸🔹🔺🔻🔼🔽🔾🔿🕀🕁🕂🕃🕄🕅🕆🕇🕈🕉🕊🕋🕌🕍🕎🕏🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙🕚🕛🕜🕝🕞🕟🕠🕡🕢🕣🕤🕥🕦🕧🕨🕩🕪🕫🕬🕭🕮🕯🕰🕱🕲🕳🕴🕵🕶🕷🕸🕹🕺🕻🕼🕽🕾🕿🖀🖁🖂🖃🖄🖅🖆🖇🖈🖉🖊🖋🖌🖍🖎🖏🖐🖑🖒🖓🖔🖕🖖🖗🖘🖙🖚🖛🖜🖝🖞🖟🖠🖡🖢🖣🖤🖥🖦🖧🖨🖩🖪🖫🖬🖭🖮🖯🖰🖱🖲🖳🖴🖵🖶🖷🖸🖹🖺🖻🖼🖽🖾🖿🗀🗁🗂🗃🗄🗅🗆🗇🗈🗉🗊🗋🗌🗍🗎🗏🗐🗑🗒🗓🗔🗕🗖🗗🗘🗙🗚🗛🗜🗝🗞🗟🗠🗡🗢🗣🗤🗥🗦🗧🗨🗩🗪🗫🗬🗭🗮🗯🗰🗱🗲🗳🗴🗵🗶🗷🗸🗹🗺🗻🗼🗽🗾🗿😀😁😂😃😄😅😆😇😈😉😊😋😌😍😎😏😐😑😒😓😔😕😖😗😘😙😚😛😜😝😞😟😠😡😢😣😤😥😦😧😨😩😪😫😬😭😮😯😰😱😲😳😴😵😶😷😸😹😺😻😼😽😾😿🙀🙁🙂🙃🙄🙅🙆🙇🙈🙉🙊🙋🙌🙍🙎🙏🙐🙑🙒🙓🙔🙕🙖🙗🙘🙙🙚🙛🙜🙝🙞🙟🙠🙡🙢🙣🙤🙥🙦🙧🙨🙩🙪🙫🙬🙭🙮🙯🙰🙱🙲🙳🙴🙵🙶🙷🙸🙹🙺🙻🙼🙽🙾🙿🚀🚁🚂🚃🚄🚅🚆🚇🚈🚉🚊🚋🚌🚍🚎🚏🚐🚑🚒🚓🚔🚕🚖🚗🚘🚙🚚🚛🚜🚝🚞🚟🚠🚡🚢🚣🚤🚥🚦🚧🚨🚩🚪🚫🚬🚭🚮🚯🚰🚱🚲🚳🚴🚵🚶🚷🚸🚹🚺🚻🚼🚽🚾🚿🛀🛁🛂🛃🛄🛅🛆🛇🛈🛉🛊🛋🛌🛍🛎🛏🛐🛑🛒🛓🛔🛕🛖🛗🛘🛙🛚🛛🛜🛝🛞🛟🛠🛡🛢🛣🛤🛥🛦🛧🛨🛩🛪🛫🛬🛭🛮🛯🛰🛱🛲🛳🛴🛵🛶🛷🛸🛹🛺🛻🛼🛽🛾🛿🜀🜁🜂🜃🜄🜅🜆🜇🜈🜉🜊🜋🜌🜍🜎🜏🜐🜑🜒🜓🜔🜕🜖🜗🜘🜙🜚🜛🜜🜝🜞🜟🜠🜡🜢🜣🜤🜥🜦🜧🜨🜩🜪🜫🜬🜭🜮🜯🜰🜱🜲🜳🜴🜵🜶🜷🜸🜹🜺🜻🜼🜽🜾🜿🝀🝁🝂🝃🝄🝅🝆🝇🝈🝉🝊🝋🝌🝍🝎🝏🝐🝑🝒🝓🝔🝕🝖🝗🝘🝙🝚🝛🝜🝝🝞🝟🝠🝡🝢🝣🝤🝥🝦🝧🝨🝩🝪🝫🝬🝭🝮🝯🝰🝱🝲🝳🝴🝵🝶🝷🝸🝹🝺🝻🝼🝽🝾🝿🞀🞁🞂🞃🞄🞅🞆🞇🞈🞉🞊🞋🞌🞍🞎🞏🞐🞑🞒🞓🞔🞕🞖🞗🞘🞙🞚🞛🞜🞝🞞🞟🞠🞡🞢🞣🞤🞥🞦🞧🞨🞩🞪🞫🞬🞭🞮🞯🞰🞱🞲🞳🞴🞵🞶🞷🞸🞹🞺🞻🞼🞽🞾🞿🟀🟁🟂🟃🟄🟅🟆🟇🟈🟉🟊🟋🟌🟍🟎🟏🟐🟑🟒🟓🟔🟕🟖🟗🟘🟙🟚🟛🟜🟝🟞🟟🟠🟡🟢🟣🟤🟥🟦🟧🟨🟩🟪🟫🟬🟭🟮🟯🟰🟱🟲🟳🟴🟵🟶🟷🟸🟹🟺🟻🟼🟽🟾🟿🠀🠁🠂🠃🠄🠅🠆🠇🠈🠉🠊🠋🠌🠍🠎🠏🠐🠑🠒🠓🠔🠕🠖🠗🠘🠙🠚🠛🠜🠝🠞🠟🠠🠡🠢🠣🠤🠥🠦🠧🠨🠩🠪🠫🠬🠭🠮🠯🠰🠱🠲🠳🠴🠵🠶🠷🠸🠹🠺🠻🠼🠽🠾🠿🡀🡁🡂🡃🡄🡅🡆🡇🡈🡉🡊🡋🡌🡍🡎🡏🡐🡑🡒🡓🡔🡕🡖🡗🡘🡙🡚🡛🡜🡝🡞🡟🡠🡡🡢🡣🡤🡥🡦🡧🡨🡩🡪🡫🡬🡭🡮🡯🡰🡱🡲🡳🡴🡵🡶🡷🡸🡹🡺🡻🡼🡽🡾🡿🢀🢁🢂🢃🢄🢅🢆🢇🢈🢉🢊🢋🢌🢍🢎🢏🢐🢑🢒🢓🢔🢕🢖🢗🢘🢙🢚🢛🢜🢝🢞🢟🢠🢡🢢🢣🢤🢥🢦🢧🢨🢩🢪🢫🢬🢭🢮🢯🢰🢱🢲🢳🢴🢵🢶🢷🢸🢹🢺🢻🢼🢽🢾🢿🣀🣁🣂🣃🣄🣅🣆🣇🣈🣉🣊🣋🣌🣍🣎🣏🣐🣑🣒🣓🣔🣕🣖🣗🣘🣙🣚🣛🣜🣝🣞🣟🣠🣡🣢🣣🣤🣥🣦🣧🣨🣩🣪🣫🣬🣭🣮🣯🣰🣱🣲🣳🣴🣵🣶🣷🣸🣹🣺🣻🣼🣽🣾🣿🤀🤁🤂🤃🤄🤅🤆🤇🤈🤉🤊🤋🤌🤍🤎🤏🤐🤑🤒🤓🤔🤕🤖🤗🤘🤙🤚🤛🤜🤝🤞🤟🤠🤡🤢🤣🤤🤥🤦🤧🤨🤩🤪🤫🤬🤭🤮🤯🤰🤱🤲🤳🤴🤵🤶🤷🤸🤹🤺🤻🤼🤽🤾🤿🥀🥁🥂🥃🥄🥅🥆🥇🥈🥉🥊🥋🥌🥍🥎🥏🥐🥑🥒🥓🥔🥕🥖🥗🥘🥙🥚🥛🥜🥝🥞🥟🥠🥡🥢🥣🥤🥥🥦🥧🥨🥩🥪🥫🥬🥭🥮🥯🥰🥱🥲🥳🥴🥵🥶🥷🥸🥹🥺🥻🥼🥽🥾🥿🦀🦁🦂🦃🦄🦅🦆🦇🦈🦉🦊🦋🦌🦍🦎🦏🦐🦑🦒🦓🦔🦕🦖🦗🦘🦙🦚🦛🦜🦝🦞🦟🦠🦡🦢🦣🦤🦥🦦🦧🦨🦩🦪🦫🦬🦭🦮🦯🦰🦱🦲🦳🦴🦵🦶🦷🦸🦹🦺🦻🦼🦽🦾🦿🧀🧁🧂🧃🧄🧅🧆🧇🧈🧉🧊🧋🧌🧍🧎🧏🧐🧑🧒🧓🧔🧕🧖🧗🧘🧙🧚🧛🧜🧝🧞🧟🧠🧡🧢🧣🧤🧥🧦🧧🧨🧩🧪🧫🧬🧭🧮🧯🧰🧱🧲🧳🧴🧵🧶🧷🧸🧹🧺🧻🧼🧽🧾🧿🨀🨁🨂🨃🨄🨅🨆🨇🨈🨉🨊🨋🨌🨍🨎🨏🨐🨑🨒🨓🨔🨕🨖🨗🨘🨙🨚🨛🨜🨝🨞🨟🨠🨡🨢🨣🨤🨥🨦🨧🨨🨩🨪🨫🨬🨭🨮🨯🨰🨱🨲🨳🨴🨵🨶🨷🨸🨹🨺🨻🨼🨽🨾🨿🩀🩁🩂🩃🩄🩅🩆🩇🩈🩉🩊🩋🩌🩍🩎🩏🩐🩑🩒🩓🩔🩕🩖🩗🩘🩙🩚🩛🩜🩝🩞🩟🩠🩡🩢🩣🩤🩥🩦🩧🩨🩩🩪🩫🩬🩭🩮🩯🩰🩱🩲🩳🩴🩵🩶🩷🩸🩹🩺🩻🩼🩽🩾🩿🪀🪁🪂🪃🪄🪅🪆🪇🪈🪉🪊🪋🪌🪍🪎🪏🪐🪑🪒🪓🪔🪕🪖🪗🪘🪙🪚🪛🪜🪝🪞🪟🪠🪡🪢🪣🪤🪥🪦🪧🪨🪩🪪🪫🪬🪭🪮🪯🪰🪱🪲🪳🪴🪵🪶🪷🪸🪹🪺🪻🪼🪽🪾🪿🫀🫁🫂🫃🫄🫅🫆🫇🫈🫉🫊🫋🫌🫍🫎🫏🫐🫑🫒🫓🫔🫕🫖🫗🫘🫙🫚🫛🫜🫝🫞🫟🫠🫡🫢🫣🫤🫥🫦🫧🫨🫩🫪🫫🫬🫭🫮🫯🫰🫱🫲🫳🫴🫵🫶🫷🫸🫹🫺🫻🫼🫽🫾🫿');
INSERT INTO search_prose (rowid, words) SELECT (id << 24) + channel_id % 16777213, text FROM prose WHERE scene_id IS NOT NULL OR match_id IS NOT NULL ORDER BY id;
DROP TABLE search_characters;
CREATE VIRTUAL TABLE search_characters USING fts5(words, content='', columnsize=0, tokenize='unicode61 remove_diacritics 2 separators ⁦⁧⁨⁩₺₻₼₽₾₿⃀⃁⃂⃃⃄⃅⃆⃇⃈⃉⃊⃋⃌⃍⃎⃏⏴⏵⏶⏷⏸⏹⏺⏻⏼⏽⏾⏿⭍⭎⭏⭐⭑⭒⭓⭔⭕⭖⭗⭘⭙⭚⭛⭜⭝⭞⭟⭠⭡⭢⭣⭤⭥⭦⭧⭨⭩⭪⭫⭬⭭⭮⭯⭰⭱⭲⭳⭴⭵⭶⭷⭸⭹⭺⭻⭼⭽⭾⭿⮀⮁⮂⮃⮄⮅⮆⮇⮈⮉⮊⮋⮌⮍⮎⮏⮐⮑⮒⮓⮔⮕⮖⮗⮘⮙⮚⮛⮜⮝⮞⮟⮠⮡⮢⮣⮤⮥⮦⮧⮨⮩⮪⮫⮬⮭⮮⮯⮰⮱⮲⮳⮴⮵⮶⮷⮸⮹⮺⮻⮼⮽⮾⮿⯀⯁⯂⯃⯄⯅⯆⯇⯈⯉⯊⯋⯌⯍⯎⯏⯐⯑⯒⯓⯔⯕⯖⯗⯘⯙⯚⯛⯜⯝⯞⯟⯠⯡⯢⯣⯤⯥⯦⯧⯨⯩⯪⯫⯬⯭⯮⯯⯰⯱⯲⯳⯴⯵⯶⯷⯸⯹⯺⯻⯼⯽⯾⯿🀀🀁🀂🀃🀄🀅🀆🀇🀈🀉🀊🀋🀌🀍🀎🀏🀐🀑🀒🀓🀔🀕🀖🀗🀘🀙🀚🀛🀜🀝🀞🀟🀠🀡🀢🀣🀤🀥🀦🀧🀨🀩🀪🀫🀬🀭🀮🀯🀰🀱🀲🀳🀴🀵🀶🀷🀸🀹🀺🀻🀼🀽🀾🀿🁀🁁🁂🁃🁄🁅🁆🁇🁈🁉🁊🁋🁌🁍🁎🁏🁐🁑🁒🁓🁔🁕🁖🁗🁘🁙🁚🁛🁜🁝🁞🁟🁠🁡🁢🁣🁤🁥🁦🁧🁨🁩🁪🁫🁬🁭🁮🁯🁰🁱🁲🁳🁴🁵🁶🁷🁸🁹🁺🁻🁼🁽🁾🁿🂀🂁🂂🂃🂄🂅🂆🂇🂈🂉🂊🂋🂌🂍🂎🂏🂐🂑🂒🂓🂔🂕🂖🂗🂘🂙🂚🂛🂜🂝🂞🂟🂠🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂬🂭🂮🂯🂰🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂼🂽🂾🂿🃀🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃌🃍🃎🃏🃐🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃜🃝🃞🃟🃠🃡🃢🃣🃤🃥🃦🃧🃨🃩🃪🃫🃬🃭🃮🃯🃰🃱🃲🃳🃴🃵🃶🃷🃸🃹🃺🃻🃼🃽🃾🃿🄀🄁🄂🄃🄄🄅🄆🄇🄈🄉🄊🄋🄌🄍🄎🄏🄐🄑🄒🄓🄔🄕🄖🄗🄘🄙🄚🄛🄜🄝🄞🄟🄠🄡🄢🄣🄤🄥🄦🄧🄨🄩🄪🄫🄬🄭🄮🄯🄰🄱🄲🄳🄴🄵🄶🄷🄸🄹🄺🄻🄼🄽🄾🄿🅀🅁🅂🅃🅄🅅🅆🅇🅈🅉🅊🅋🅌🅍🅎🅏🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩🅪🅫🅬🅭🅮🅯🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉🆊🆋🆌🆍🆎🆏🆐🆑🆒🆓🆔🆕🆖🆗🆘🆙🆚🆛🆜🆝🆞🆟🆠🆡🆢🆣🆤🆥🆦🆧🆨🆩🆪🆫🆬🆭🆮🆯🆰🆱🆲🆳🆴🆵🆶🆷🆸🆹🆺🆻🆼🆽🆾🆿🇀🇁🇂🇃🇄🇅🇆🇇🇈🇉🇊🇋🇌🇍🇎🇏🇐🇑🇒🇓🇔🇕🇖🇗🇘🇙🇚🇛🇜🇝🇞🇟🇠🇡🇢🇣🇤🇥🇦🇧🇨🇩🇪🇫🇬🇭🇮🇯🇰🇱🇲🇳🇴🇵🇶🇷🇸🇹🇺🇻🇼🇽🇾🇿🈀🈁🈂🈃🈄🈅🈆🈇🈈🈉🈊🈋🈌🈍🈎🈏🈐🈑🈒🈓🈔🈕🈖🈗🈘🈙🈚🈛🈜🈝🈞🈟🈠🈡🈢🈣🈤🈥🈦🈧🈨🈩🈪🈫🈬🈭🈮🈯🈰🈱🈲🈳🈴🈵🈶🈷🈸🈹🈺🈻🈼🈽🈾🈿🉀🉁🉂🉃🉄🉅🉆🉇🉈🉉🉊🉋🉌🉍🉎🉏🉐🉑🉒🉓🉔🉕🉖🉗🉘🉙🉚🉛🉜🉝🉞🉟🉠🉡🉢🉣🉤🉥🉦🉧🉨🉩🉪🉫🉬🉭🉮🉯🉰🉱🉲🉳🉴🉵🉶🉷🉸🉹🉺🉻🉼🉽🉾🉿🊀🊁🊂🊃🊄🊅🊆🊇🊈🊉🊊🊋🊌🊍🊎🊏🊐🊑🊒🊓🊔🊕🊖🊗🊘🊙🊚🊛🊜🊝🊞🊟🊠🊡🊢🊣🊤🊥🊦🊧🊨🊩🊪🊫🊬🊭🊮🊯🊰🊱🊲🊳🊴🊵🊶🊷🊸🊹🊺🊻🊼🊽🊾🊿🋀🋁🋂🋃🋄🋅🋆🋇🋈🋉🋊🋋🋌🋍🋎🋏🋐🋑🋒🋓🋔🋕🋖🋗🋘🋙🋚🋛🋜🋝🋞🋟🋠🋡🋢🋣🋤🋥🋦🋧🋨🋩🋪🋫🋬🋭🋮🋯🋰🋱🋲🋳🋴🋵🋶🋷🋸🋹🋺🋻🋼🋽🋾🋿🌀🌁🌂🌃🌄🌅🌆🌇🌈🌉🌊🌋🌌🌍🌎🌏🌐🌑🌒🌓🌔🌕🌖🌗🌘🌙🌚🌛🌜🌝🌞🌟🌠🌡🌢🌣🌤🌥🌦🌧🌨🌩🌪🌫🌬🌭🌮🌯🌰🌱🌲🌳🌴🌵🌶🌷🌸🌹🌺🌻🌼🌽🌾🌿🍀🍁🍂🍃🍄🍅🍆🍇🍈🍉🍊🍋🍌🍍🍎🍏🍐🍑🍒🍓🍔🍕🍖🍗🍘🍙🍚🍛🍜🍝🍞🍟🍠🍡🍢🍣🍤🍥🍦🍧🍨🍩🍪🍫🍬🍭🍮🍯🍰🍱🍲🍳🍴🍵🍶🍷🍸🍹🍺🍻🍼🍽🍾🍿🎀🎁🎂🎃🎄🎅🎆🎇🎈🎉🎊🎋🎌🎍🎎🎏🎐🎑🎒🎓🎔🎕🎖🎗🎘🎙🎚🎛🎜🎝🎞🎟🎠🎡🎢🎣🎤🎥🎦🎧🎨🎩🎪🎫🎬🎭🎮🎯🎰🎱🎲🎳🎴🎵🎶🎷🎸🎹🎺🎻🎼🎽🎾🎿🏀🏁🏂🏃🏄🏅🏆🏇🏈🏉🏊🏋🏌🏍🏎🏏🏐🏑🏒🏓🏔🏕🏖🏗🏘🏙🏚🏛🏜🏝🏞🏟🏠🏡🏢🏣🏤🏥🏦🏧🏨🏩🏪🏫🏬🏭🏮🏯🏰🏱🏲🏳🏴🏵🏶🏷🏸🏹🏺🏻🏼🏽🏾🏿🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐏🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐚🐛🐜🐝🐞🐟🐠🐡🐢🐣🐤🐥🐦🐧🐨🐩🐪🐫🐬🐭🐮🐯🐰🐱🐲🐳🐴🐵🐶🐷🐸🐹🐺🐻🐼🐽🐾🐿👀👁👂👃👄👅👆👇👈👉👊👋👌👍👎👏👐👑👒👓👔👕👖👗👘👙👚👛👜👝👞👟👠👡👢👣👤👥👦👧👨👩👪👫👬👭👮👯👰👱👲👳👴👵👶👷👸👹👺👻👼👽👾👿💀💁💂💃💄💅💆💇💈💉💊💋💌💍💎💏💐💑💒💓💔💕💖💗💘💙💚💛💜💝💞💟💠💡💢💣💤💥💦💧💨💩💪💫💬💭💮💯💰💱💲💳💴💵💶💷💸💹💺💻💼💽💾💿📀📁📂📃📄📅📆📇📈📉📊📋📌📍📎📏📐📑📒📓📔📕📖📗📘📙📚📛📜📝📞📟📠📡📢📣📤📥📦📧📨📩📪📫📬📭📮📯📰📱📲📳📴📵📶📷📸📹📺📻📼📽📾📿🔀🔁🔂🔃🔄🔅🔆🔇🔈🔉🔊🔋🔌🔍🔎🔏🔐🔑🔒🔓🔔🔕🔖🔗🔘🔙🔚🔛🔜🔝🔞🔟🔠🔡🔢🔣🔤🔥🔦🔧🔨🔩🔪🔫🔬🔭🔮🔯🔰🔱🔲🔳🔴🔵🔶🔷🔸🔹🔺🔻🔼🔽🔾🔿🕀🕁🕂🕃🕄🕅🕆🕇🕈🕉🕊🕋🕌🕍🕎🕏🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙🕚🕛🕜🕝🕞🕟🕠🕡🕢🕣🕤🕥🕦🕧🕨🕩🕪🕫🕬🕭🕮🕯🕰🕱🕲🕳🕴🕵🕶🕷🕸🕹🕺🕻🕼🕽🕾🕿🖀🖁🖂🖃🖄🖅🖆🖇🖈🖉🖊🖋🖌🖍🖎🖏🖐🖑🖒🖓🖔🖕🖖🖗🖘🖙🖚🖛🖜🖝🖞🖟🖠🖡🖢🖣🖤🖥🖦🖧🖨🖩🖪🖫🖬🖭🖮🖯🖰🖱🖲🖳🖴🖵🖶🖷🖸🖹🖺🖻🖼🖽🖾🖿🗀🗁🗂🗃🗄🗅🗆🗇🗈🗉🗊🗋🗌🗍🗎🗏🗐🗑🗒🗓🗔🗕🗖🗗🗘🗙🗚🗛🗜🗝🗞🗟🗠🗡🗢🗣🗤🗥🗦🗧🗨🗩🗪🗫🗬🗭🗮🗯🗰🗱🗲🗳🗴🗵🗶🗷🗸🗹🗺🗻🗼🗽🗾🗿😀😁😂😃😄😅😆😇😈😉😊😋😌😍😎😏😐😑😒😓😔😕😖😗😘😙😚😛😜😝😞😟😠😡😢😣😤😥😦😧😨😩😪😫😬😭😮😯😰😱😲😳😴😵😶😷😸😹😺😻😼😽😾😿🙀🙁🙂🙃🙄🙅🙆🙇🙈🙉🙊🙋🙌🙍🙎🙏🙐🙑🙒🙓🙔🙕🙖🙗🙘🙙🙚🙛🙜🙝🙞🙟🙠🙡🙢🙣🙤🙥🙦🙧🙨🙩🙪🙫🙬🙭🙮🙯🙰🙱🙲🙳🙴🙵🙶🙷🙸🙹🙺🙻🙼🙽🙾🙿🚀🚁🚂🚃🚄🚅🚆🚇🚈🚉🚊🚋🚌🚍🚎🚏🚐🚑🚒🚓🚔🚕🚖🚗🚘🚙🚚🚛🚜🚝🚞🚟🚠🚡🚢🚣🚤🚥🚦🚧🚨🚩🚪🚫🚬🚭🚮🚯🚰🚱🚲🚳🚴🚵🚶🚷🚸🚹🚺🚻🚼🚽🚾🚿🛀🛁🛂🛃🛄🛅🛆🛇🛈🛉🛊🛋🛌🛍🛎🛏🛐🛑🛒🛓🛔🛕🛖🛗🛘🛙🛚🛛🛜🛝🛞🛟🛠🛡🛢🛣🛤🛥🛦🛧🛨🛩🛪🛫🛬🛭🛮🛯🛰🛱🛲🛳🛴🛵🛶🛷🛸🛹🛺🛻🛼🛽🛾🛿🜀🜁🜂🜃🜄🜅🜆🜇🜈🜉🜊🜋🜌🜍🜎🜏🜐🜑🜒🜓🜔🜕🜖🜗🜘🜙🜚🜛🜜🜝🜞🜟🜠🜡🜢🜣🜤🜥🜦🜧🜨🜩🜪🜫🜬🜭🜮🜯🜰🜱🜲🜳🜴🜵🜶🜷🜸🜹🜺🜻🜼🜽🜾🜿🝀🝁🝂🝃🝄🝅🝆🝇🝈🝉🝊🝋🝌🝍🝎🝏🝐🝑🝒🝓🝔🝕🝖🝗🝘🝙🝚🝛🝜🝝🝞🝟🝠🝡🝢🝣🝤🝥🝦🝧🝨🝩🝪🝫🝬🝭🝮🝯🝰🝱🝲🝳🝴🝵🝶🝷🝸🝹🝺🝻🝼🝽🝾🝿🞀🞁🞂🞃🞄🞅🞆🞇🞈🞉🞊🞋🞌🞍🞎🞏🞐🞑🞒🞓🞔🞕🞖🞗🞘🞙🞚🞛🞜🞝🞞🞟🞠🞡🞢🞣🞤🞥🞦🞧🞨🞩🞪🞫🞬🞭🞮🞯🞰🞱🞲🞳🞴🞵🞶🞷🞸🞹🞺🞻🞼🞽🞾🞿🟀🟁🟂🟃🟄🟅🟆🟇🟈🟉🟊🟋🟌🟍🟎🟏🟐🟑🟒🟓🟔🟕🟖🟗🟘🟙🟚🟛🟜🟝🟞🟟🟠🟡🟢🟣🟤🟥🟦🟧🟨🟩🟪🟫🟬🟭🟮🟯🟰🟱🟲🟳🟴🟵🟶🟷🟸🟹🟺🟻🟼🟽🟾🟿🠀🠁🠂🠃🠄🠅🠆🠇🠈🠉🠊🠋🠌🠍🠎🠏🠐🠑🠒🠓🠔🠕🠖🠗🠘🠙🠚🠛🠜🠝🠞🠟🠠🠡🠢🠣🠤🠥🠦🠧🠨🠩🠪🠫🠬🠭🠮🠯🠰🠱🠲🠳🠴🠵🠶🠷🠸🠹🠺🠻🠼🠽🠾🠿🡀🡁🡂🡃🡄🡅🡆🡇🡈🡉🡊🡋🡌🡍🡎🡏🡐🡑🡒🡓🡔🡕🡖🡗🡘🡙🡚🡛🡜🡝🡞🡟🡠🡡🡢🡣🡤🡥🡦🡧🡨🡩🡪🡫🡬🡭🡮🡯🡰🡱🡲🡳🡴🡵🡶🡷🡸🡹🡺🡻🡼🡽🡾🡿🢀🢁🢂🢃🢄🢅🢆🢇🢈🢉🢊🢋🢌🢍🢎🢏🢐🢑🢒🢓🢔🢕🢖🢗🢘🢙🢚🢛🢜🢝🢞🢟🢠🢡🢢🢣🢤🢥🢦🢧🢨🢩🢪🢫🢬🢭🢮🢯🢰🢱🢲🢳🢴🢵🢶🢷🢸🢹🢺🢻🢼🢽🢾🢿🣀🣁🣂🣃🣄🣅🣆🣇🣈🣉🣊🣋🣌🣍🣎🣏🣐🣑🣒🣓🣔🣕🣖🣗🣘🣙🣚🣛🣜🣝🣞🣟🣠🣡🣢🣣🣤🣥🣦🣧🣨🣩🣪🣫🣬🣭🣮🣯🣰🣱🣲🣳🣴🣵🣶🣷🣸🣹🣺🣻🣼🣽🣾🣿🤀🤁🤂🤃🤄🤅🤆🤇🤈🤉🤊🤋🤌🤍🤎🤏🤐🤑🤒🤓🤔🤕🤖🤗🤘🤙🤚🤛🤜🤝🤞🤟🤠🤡🤢🤣🤤🤥🤦🤧🤨🤩🤪🤫🤬🤭🤮🤯🤰🤱🤲🤳🤴🤵🤶🤷🤸🤹🤺🤻🤼🤽🤾🤿🥀🥁🥂🥃🥄🥅🥆🥇🥈🥉🥊🥋🥌🥍🥎🥏🥐🥑🥒🥓🥔🥕🥖🥗🥘🥙🥚🥛🥜🥝🥞🥟🥠🥡🥢🥣🥤🥥🥦🥧🥨🥩🥪🥫🥬🥭🥮🥯🥰🥱🥲🥳🥴🥵🥶🥷🥸🥹🥺🥻🥼🥽🥾🥿🦀🦁🦂🦃🦄🦅🦆🦇🦈🦉🦊🦋🦌🦍🦎🦏🦐🦑🦒🦓🦔🦕🦖🦗🦘🦙🦚🦛🦜🦝🦞🦟🦠🦡🦢🦣🦤🦥🦦🦧🦨🦩🦪🦫🦬🦭🦮🦯🦰🦱🦲🦳🦴🦵🦶🦷🦸🦹🦺🦻🦼🦽🦾🦿🧀🧁🧂🧃🧄🧅🧆🧇🧈🧉🧊🧋🧌🧍🧎🧏🧐🧑🧒🧓🧔🧕🧖🧗🧘🧙🧚🧛🧜🧝🧞🧟🧠🧡🧢🧣🧤🧥🧦🧧🧨🧩🧪🧫🧬🧭🧮🧯🧰🧱🧲🧳🧴🧵🧶🧷🧸🧹🧺🧻🧼🧽🧾🧿🨀🨁🨂🨃🨄🨅🨆🨇🨈🨉🨊🨋🨌🨍🨎🨏🨐🨑🨒🨓🨔🨕🨖🨗🨘🨙🨚🨛🨜🨝🨞🨟🨠🨡🨢🨣🨤🨥🨦🨧🨨🨩🨪🨫🨬🨭🨮🨯🨰🨱🨲🨳🨴🨵🨶🨷🨸🨹🨺🨻🨼🨽🨾🨿🩀🩁🩂🩃🩄🩅🩆🩇🩈🩉🩊🩋🩌🩍🩎🩏🩐🩑🩒🩓🩔🩕🩖🩗🩘🩙🩚🩛🩜🩝🩞🩟🩠🩡🩢🩣🩤🩥🩦🩧🩨🩩🩪🩫🩬🩭🩮🩯🩰🩱🩲🩳🩴🩵🩶🩷🩸🩹🩺🩻🩼🩽🩾🩿🪀🪁🪂🪃🪄🪅🪆🪇🪈🪉🪊🪋🪌🪍🪎🪏🪐🪑🪒🪓🪔🪕🪖🪗🪘🪙🪚🪛🪜🪝🪞🪟🪠🪡🪢🪣🪤🪥🪦🪧🪨🪩🪪🪫🪬🪭🪮🪯🪰🪱🪲🪳🪴🪵🪶🪷🪸🪹🪺🪻🪼🪽🪾🪿🫀🫁🫂🫃🫄🫅🫆🫇🫈🫉🫊🫋🫌🫍🫎🫏🫐🫑🫒🫓🫔🫕🫖🫗🫘🫙🫚🫛🫜🫝🫞🫟🫠🫡🫢🫣🫤🫥🫦🫧🫨🫩🫪🫫🫬🫭🫮🫯🫰🫱🫲🫳🫴🫵🫶🫷🫸🫹🫺🫻🫼🫽🫾🫿');
INSERT INTO search_characters (rowid, words) SELECT id, description FROM characters WHERE description <> '' ORDER BY id;
