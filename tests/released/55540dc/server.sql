BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE arenas (
	guild_id BIGINT NOT NULL, 
	moderator_role_id BIGINT, 
	channels TEXT NOT NULL, 
	results_channel_id BIGINT, 
	timeout TEXT, 
	approval BOOLEAN NOT NULL, 
	house TEXT NOT NULL, 
	season INTEGER NOT NULL, language TEXT, 
	CONSTRAINT pk_arenas PRIMARY KEY (guild_id)
);
INSERT INTO "arenas" VALUES(1456074443980800023,NULL,'{"v":1,"data":[]}',1456074443980800037,NULL,0,'{"v":1,"data":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10}}',2,NULL);
CREATE TABLE characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	system TEXT NOT NULL, 
	stats TEXT NOT NULL, 
	description TEXT NOT NULL, 
	portrait_id BIGINT, approval TEXT DEFAULT 'pending' NOT NULL, remark TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT fk_characters_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL, 
	CONSTRAINT uq_characters_guild_id_user_id_name_key UNIQUE (guild_id, user_id, name_key)
);
INSERT INTO "characters" VALUES(1,1456074443980800023,1456074443980800027,'Lil''Beasty','lil''beasty','tgt','{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}','',NULL,'approved','');
INSERT INTO "characters" VALUES(2,1456074443980800023,1456074443980800028,'Speedy McGee','speedy mcgee','tgt','{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}','',NULL,'pending','');
INSERT INTO "characters" VALUES(3,1456074443980800023,1456074443980800029,'Kai','kai','3dt','{"v":1,"data":{"strength":2,"skill":5,"constitution":4,"armor":1,"firepower":0}}','',NULL,'pending','');
INSERT INTO "characters" VALUES(4,1456074443980800023,1456074443980800030,'Lia','lia','3dt','{"v":1,"data":{"strength":0,"skill":5,"constitution":4,"armor":0,"firepower":3}}','',NULL,'pending','');
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	character_id BIGINT NOT NULL, 
	amount INTEGER NOT NULL, 
	CONSTRAINT fk_corrections_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(1,1,5);
INSERT INTO "corrections" VALUES(2,1,10);
CREATE TABLE departures (
	guild_id BIGINT NOT NULL, 
	left_at DATETIME NOT NULL, 
	CONSTRAINT pk_departures PRIMARY KEY (guild_id)
);
CREATE TABLE drafts (
	match_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	decision INTEGER, 
	writing TEXT NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (match_id, user_id), 
	CONSTRAINT fk_drafts_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(5,1456074443980800027,2,'{"v":1,"data":{"text":"He circles.","message_id":null,"earlier":[],"target":null,"choices":{}}}');
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	seed INTEGER NOT NULL, 
	user_id BIGINT, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	stats TEXT NOT NULL, 
	character_id BIGINT, 
	portrait_id BIGINT, 
	withdrawn BOOLEAN NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, seed), 
	CONSTRAINT fk_entrants_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(1,0,1456074443980800027,'Alice','Alice','{"v":1,"data":{}}',NULL,NULL,0);
INSERT INTO "entrants" VALUES(1,1,1456074443980800028,'Bob','Bob','{"v":1,"data":{}}',NULL,NULL,0);
INSERT INTO "entrants" VALUES(1,2,1456074443980800029,'Carol','Carol','{"v":1,"data":{}}',NULL,NULL,0);
INSERT INTO "entrants" VALUES(1,3,1456074443980800030,'Dave','Dave','{"v":1,"data":{}}',NULL,NULL,0);
CREATE TABLE grants (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE imports (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	interaction_id BIGINT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (guild_id, user_id)
);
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
	rules_version INTEGER, 
	seals TEXT NOT NULL, 
	proposal TEXT, 
	card_id BIGINT, 
	prompt_id BIGINT, 
	proposal_id BIGINT, 
	prompted INTEGER NOT NULL, 
	wake_at DATETIME, 
	ended_at DATETIME, terms TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, due_at DATETIME, clock TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, active_at DATETIME, awaiting_thread BOOLEAN DEFAULT 0 NOT NULL, house TEXT, language TEXT DEFAULT 'en' NOT NULL, 
	CONSTRAINT uq_matches_live_in UNIQUE (live_in)
);
INSERT INTO "matches" VALUES(1,1456074443980800023,1456074443980800026,NULL,NULL,1456074443980800027,'challenge','aspects','2026-01-01 00:00:00.000000','over',0,0,'{"v":1,"data":{"mode":"aspects","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"fighters":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"hp":44,"max_hp":44,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"hp":37,"max_hp":37,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0}],"order":[1,0],"turn":0,"round":1,"decision":2,"incoming":null,"stalled":false,"paused":false,"outcome":{"winner":0,"reason":"ruling","kind":"ended"}}}',1,1,'{"v":1,"data":[{"step":0,"secret":"a6e2c82315e8a8fd603db864cee113d683f2fe8c0fd9d58348650159e2e7356d"}]}',NULL,1456074443980800048,1456074443980800053,NULL,2,NULL,'2026-01-01 00:00:00.000000','{"v":1,"data":{"deadline":172800,"timeout":"wait","thread":false,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-01 00:00:00.000000',0,NULL,'en');
INSERT INTO "matches" VALUES(2,1456074443980800023,1456074443980800079,1456074443980800036,NULL,NULL,'tournament','standard','2026-01-01 00:00:00.000000','over',0,0,'{"v":1,"data":{"mode":"standard","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"fighters":[{"side":0,"stats":{"speed":0,"strength":0,"stamina":0,"weapon":0,"armor":0},"hp":30,"max_hp":30,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":1,"stats":{"speed":0,"strength":0,"stamina":0,"weapon":0,"armor":0},"hp":30,"max_hp":30,"marks":{},"left":true,"attacks":0,"hits":0,"dealt":0}],"order":[1,0],"turn":0,"round":1,"decision":2,"incoming":null,"stalled":false,"paused":false,"outcome":{"winner":0,"reason":"yield","kind":"ended"}}}',1,1,'{"v":1,"data":[{"step":0,"secret":"d6a0f0860dfc5d0b36f77df3291cc10ace29d6252eee978bd0c236ebbf391c68"}]}',NULL,1456074443980800083,1456074443980800084,NULL,1,NULL,'2026-01-01 00:00:00.000000','{"v":1,"data":{"deadline":null,"timeout":"forfeit","thread":true,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-01 00:00:00.000000',0,NULL,'en');
INSERT INTO "matches" VALUES(3,1456074443980800023,1456074443980800081,1456074443980800036,1456074443980800081,NULL,'tournament','standard','2026-01-01 00:00:00.000000','live',0,0,'{"v":1,"data":{"mode":"standard","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"fighters":[{"side":0,"stats":{"speed":0,"strength":0,"stamina":0,"weapon":0,"armor":0},"hp":30,"max_hp":30,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":1,"stats":{"speed":0,"strength":0,"stamina":0,"weapon":0,"armor":0},"hp":30,"max_hp":30,"marks":{},"left":false,"attacks":1,"hits":0,"dealt":0}],"order":[1,0],"turn":1,"round":1,"decision":2,"incoming":null,"stalled":false,"paused":false,"outcome":null}}',1,1,'{"v":1,"data":[{"step":0,"secret":"929f4cb8dc26d3cef38c5deffef1f6b3d3a7c84dc13c249da3ff231349a8cf41"}]}',NULL,1456074443980800085,1456074443980800088,NULL,2,'2026-01-31 00:00:00.000000',NULL,'{"v":1,"data":{"deadline":null,"timeout":"forfeit","thread":true,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-01 00:00:00.000000',0,NULL,'en');
INSERT INTO "matches" VALUES(4,1456074443980800023,1456074443980800033,NULL,1456074443980800033,1456074443980800032,'lobby','3dt','2026-01-01 00:00:00.000000','live',0,0,'{"v":1,"data":{"mode":"3dt","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"fighters":[{"side":1,"stats":{"strength":4,"skill":2,"constitution":3,"armor":1,"firepower":0},"hp":12,"max_hp":15,"marks":{},"left":false,"attacks":1,"hits":0,"dealt":0},{"side":1,"stats":{"strength":2,"skill":2,"constitution":3,"armor":3,"firepower":0},"hp":15,"max_hp":15,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":0,"stats":{"strength":2,"skill":5,"constitution":4,"armor":1,"firepower":0},"hp":20,"max_hp":20,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":0,"stats":{"strength":0,"skill":5,"constitution":4,"armor":0,"firepower":3},"hp":20,"max_hp":20,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0}],"order":[2,3,0,1],"turn":2,"round":1,"decision":4,"incoming":{"target":2,"force":11},"stalled":false,"paused":false,"outcome":null}}',3,1,'{"v":1,"data":[{"step":0,"secret":"8deb9fa92f02e540f6359953cf995c1fe7de87eec2f8c7511c7bfd70fec50778"}]}',NULL,1456074443980800094,1456074443980800110,NULL,4,'2026-01-01 01:48:00.000000',NULL,'{"v":1,"data":{"deadline":7200,"timeout":"wait","thread":false,"teams":true,"min_words":0,"max_words":null}}','2026-01-01 02:00:00.000000','{"v":1,"data":{"reminders":1,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-03 01:00:01.000000',0,NULL,'en');
INSERT INTO "matches" VALUES(5,1456074443980800023,1456074443980800026,NULL,1456074443980800026,1456074443980800027,'challenge','aspects','2026-01-01 00:00:00.000000','live',0,0,'{"v":1,"data":{"mode":"aspects","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"fighters":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"hp":44,"max_hp":44,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"hp":37,"max_hp":37,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0}],"order":[1,0],"turn":1,"round":1,"decision":2,"incoming":null,"stalled":false,"paused":false,"outcome":null}}',1,1,'{"v":1,"data":[{"step":0,"secret":"c392749b66718a8e8d7169210b3fead5539c3d036dc323ccb919911289c3d0ca"}]}','{"v":1,"data":{"kind":"draw","decision":2,"agreed":[1]}}',1456074443980800112,1456074443980800114,NULL,1,'2026-01-31 01:00:01.000000',NULL,'{"v":1,"data":{"deadline":7200,"timeout":"wait","thread":false,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-01 01:00:01.000000',0,NULL,'en');
INSERT INTO "matches" VALUES(6,1456074443980800023,1456074443980800034,NULL,NULL,1456074443980800027,'challenge','aspects','2026-01-01 00:00:00.000000','offered',0,0,NULL,-1,NULL,'{"v":1,"data":[]}',NULL,1456074443980800116,NULL,NULL,0,'2026-01-04 00:00:00.000000',NULL,'{"v":1,"data":{"deadline":172800,"timeout":"wait","thread":false,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}',NULL,0,'{"v":1,"data":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10}}','en');
INSERT INTO "matches" VALUES(7,1456074443980800023,1456074443980800035,NULL,NULL,1456074443980800027,'challenge','aspects','2026-01-01 00:00:00.000000','live',0,0,'{"v":1,"data":{"mode":"aspects","house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"fighters":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"hp":44,"max_hp":44,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"hp":37,"max_hp":37,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0}],"order":[1,0],"turn":0,"round":1,"decision":1,"incoming":null,"stalled":false,"paused":false,"outcome":null}}',0,1,'{"v":1,"data":[{"step":0,"secret":"57accee68048122f3922980dbd282e72055380495770ee43eef7fc1b7d4c5817"}]}',NULL,1456074443980800118,NULL,NULL,0,'2026-01-31 01:00:01.000000',NULL,'{"v":1,"data":{"deadline":172800,"timeout":"wait","thread":true,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-01 01:00:01.000000',1,NULL,'en');
INSERT INTO "matches" VALUES(8,1456074443980800023,1456089547669504020,NULL,NULL,1456074443980800029,'challenge','3dt','2026-01-01 01:00:01.000000','offered',0,0,NULL,-1,NULL,'{"v":1,"data":[]}',NULL,NULL,NULL,NULL,0,'2026-01-04 01:00:01.000000',NULL,'{"v":1,"data":{"deadline":172800,"timeout":"wait","thread":false,"teams":false,"min_words":0,"max_words":null}}',NULL,'{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}',NULL,0,'{"v":1,"data":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10}}','en');
CREATE TABLE notes (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('writable','yes');
INSERT INTO "notes" VALUES('heartbeat','2026-01-01T01:00:00+00:00');
INSERT INTO "notes" VALUES('commands:1456074443980800000:global','92da5aed121bc811c7a5c358b762cf0dfb3b45f380251c104842b372df336b27');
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
INSERT INTO "pairings" VALUES(1,1,0,0,3,2,1,0,0);
INSERT INTO "pairings" VALUES(1,1,1,1,2,3,0,0,NULL);
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	reminders TEXT NOT NULL, 
	away_until DATETIME, 
	CONSTRAINT pk_people PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800030,'channel','2026-01-03 01:00:01.000000');
CREATE TABLE picks (
	user_id BIGINT NOT NULL, 
	place_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_picks PRIMARY KEY (user_id, place_id), 
	CONSTRAINT fk_picks_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE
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
CREATE TABLE portraits (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	image BLOB NOT NULL
, channel_id BIGINT, message_id BIGINT, url TEXT);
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
INSERT INTO "posts" VALUES(35,1456074443980800023,1456074443980800037,2,'result','{"v":1,"data":{"first_step":0,"last_step":1,"seats":[],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 00:00:00.000000','en');
INSERT INTO "posts" VALUES(36,1456074443980800023,1456074443980800079,2,'turn','{"v":1,"data":{"first_step":1,"last_step":1,"seats":[],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 00:00:00.000000','en');
INSERT INTO "posts" VALUES(37,1456074443980800023,1456074443980800033,4,'reminder','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[],"what":"channel","prose_id":null,"decision":4,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:00.000000','en');
INSERT INTO "posts" VALUES(39,1456074443980800023,1456074443980800026,5,'turn','{"v":1,"data":{"first_step":1,"last_step":0,"seats":[],"what":"","prose_id":null,"decision":0,"ruling_id":6,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(40,1456074443980800023,1456074443980800026,5,'prose','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[],"what":"","prose_id":1,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(41,1456074443980800023,1456074443980800026,5,'turn','{"v":1,"data":{"first_step":1,"last_step":1,"seats":[],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(42,1456074443980800023,1456074443980800026,5,'proposal','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[1,1],"what":"draw","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(43,1456074443980800023,1456074443980800033,4,'notice','{"v":1,"data":{"first_step":0,"last_step":3,"seats":[3],"what":"autopilot-on","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(44,1456074443980800023,1456074443980800033,4,'absence','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[3],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(46,1456074443980800023,1456074443980800035,7,'thread','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(47,1456074443980800023,1456074443980800023,NULL,'roles','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":1456074443980800027,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(48,1456074443980800023,1456089547669504020,NULL,'tournament','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[],"what":"card","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":2,"round":0}}','2026-01-01 01:00:01.000000','en');
INSERT INTO "posts" VALUES(49,1456074443980800023,1456089547669504020,8,'card','{"v":1,"data":{"first_step":0,"last_step":-1,"seats":[1],"what":"","prose_id":null,"decision":0,"ruling_id":null,"user_id":null,"tournament_id":null,"round":0}}','2026-01-01 01:00:01.000000','en');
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
	of_move BOOLEAN NOT NULL, 
	CONSTRAINT fk_prose_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_prose_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL
);
INSERT INTO "prose" VALUES(1,1456074443980800023,1456074443980800026,NULL,1456074443980800028,'Speedy McGee',NULL,'She *waits*.','2026-01-01 01:00:01.000000',5,1,1,1);
CREATE TABLE results (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	match_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	system TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	ended_at DATETIME NOT NULL, 
	user_id BIGINT, 
	character_id BIGINT, 
	side INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	attacks INTEGER NOT NULL, 
	hits INTEGER NOT NULL, 
	worth INTEGER NOT NULL, 
	flaw TEXT, 
	repeat_matches INTEGER, 
	repeat_days INTEGER NOT NULL, 
	counted BOOLEAN NOT NULL, 
	CONSTRAINT fk_results_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,1456074443980800023,1,0,'tgt',1,'2026-01-01 00:00:00.000000',1456074443980800027,1,0,'win',0,0,12,NULL,3,7,1);
INSERT INTO "results" VALUES(2,1456074443980800023,1,1,'tgt',1,'2026-01-01 00:00:00.000000',1456074443980800028,2,1,'loss',0,0,0,NULL,3,7,1);
INSERT INTO "results" VALUES(3,1456074443980800023,2,0,'tgt',2,'2026-01-01 00:00:00.000000',1456074443980800027,NULL,0,'win',0,0,12,'early',NULL,7,0);
INSERT INTO "results" VALUES(4,1456074443980800023,2,1,'tgt',2,'2026-01-01 00:00:00.000000',1456074443980800030,NULL,1,'loss',0,0,0,'early',NULL,7,0);
CREATE TABLE rewards (
	guild_id BIGINT NOT NULL, 
	level INTEGER NOT NULL, 
	title TEXT, 
	role_id BIGINT, 
	CONSTRAINT pk_rewards PRIMARY KEY (guild_id, level)
);
INSERT INTO "rewards" VALUES(1456074443980800023,2,'the Bold',1456074443980800038);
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
	amount BIGINT, user_id BIGINT, 
	CONSTRAINT fk_rulings_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES(1,1456074443980800023,1456074443980800032,'Admin','rules','','2026-01-01 00:00:00.000000',NULL,NULL,NULL,'',NULL,NULL);
INSERT INTO "rulings" VALUES(2,1456074443980800023,1456074443980800032,'Admin','win','','2026-01-01 00:00:00.000000',1,1,0,'',NULL,NULL);
INSERT INTO "rulings" VALUES(3,1456074443980800023,1456074443980800032,'Admin','season','','2026-01-01 00:00:00.000000',NULL,NULL,NULL,'',2,NULL);
INSERT INTO "rulings" VALUES(4,1456074443980800023,1456074443980800032,'Admin','xp','A fine story','2026-01-01 00:00:00.000000',NULL,NULL,NULL,'Lil''Beasty',5,1456074443980800027);
INSERT INTO "rulings" VALUES(5,1456074443980800023,1456074443980800032,'Admin','approved','','2026-01-01 00:00:00.000000',NULL,NULL,NULL,'Lil''Beasty',NULL,1456074443980800027);
INSERT INTO "rulings" VALUES(6,1456074443980800023,1456074443980800032,'Admin','extend','Holiday','2026-01-01 01:00:01.000000',5,NULL,NULL,'',3600,NULL);
INSERT INTO "rulings" VALUES(7,1456074443980800023,1456074443980800032,'Admin','xp','','2026-01-01 01:00:01.000000',NULL,NULL,NULL,'Lil''Beasty',10,1456074443980800027);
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
	stance TEXT NOT NULL, player TEXT, away_until DATETIME, wounds INTEGER DEFAULT '0' NOT NULL, ambushed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES(1,0,0,'Lil''Beasty',1456074443980800027,1,NULL,'{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}',0,1,0,'ask','Alice',NULL,0,0);
INSERT INTO "seats" VALUES(1,1,1,'Speedy McGee',1456074443980800028,2,NULL,'{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}',0,1,0,'ask','Bob',NULL,0,0);
INSERT INTO "seats" VALUES(2,0,0,'Alice',1456074443980800027,NULL,NULL,'{"v":1,"data":{}}',0,1,0,'ask','Alice',NULL,0,0);
INSERT INTO "seats" VALUES(2,1,1,'Dave',1456074443980800030,NULL,NULL,'{"v":1,"data":{}}',0,1,0,'ask','Dave',NULL,0,0);
INSERT INTO "seats" VALUES(3,0,0,'Bob',1456074443980800028,NULL,NULL,'{"v":1,"data":{}}',0,1,0,'ask','Bob',NULL,0,0);
INSERT INTO "seats" VALUES(3,1,1,'Carol',1456074443980800029,NULL,NULL,'{"v":1,"data":{}}',0,1,0,'ask','Carol',NULL,0,0);
INSERT INTO "seats" VALUES(5,0,0,'Lil''Beasty',1456074443980800027,1,NULL,'{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}',0,1,0,'ask','Alice',NULL,0,0);
INSERT INTO "seats" VALUES(5,1,1,'Speedy McGee',1456074443980800028,2,NULL,'{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}',0,1,0,'ask','Bob',NULL,0,0);
INSERT INTO "seats" VALUES(6,0,0,'Lil''Beasty',1456074443980800027,1,NULL,'{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}',0,1,0,'ask','Alice',NULL,0,0);
INSERT INTO "seats" VALUES(6,1,1,'Speedy McGee',1456074443980800028,2,NULL,'{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}',0,0,0,'ask','Bob',NULL,0,0);
INSERT INTO "seats" VALUES(4,0,1,'Brutamontes',1456074443980800032,NULL,NULL,'{"v":1,"data":{"strength":4,"skill":2,"constitution":3,"armor":1,"firepower":0}}',1,1,1,'ask','Admin',NULL,3,1);
INSERT INTO "seats" VALUES(4,1,1,'Ferrolho',1456074443980800032,NULL,NULL,'{"v":1,"data":{"strength":2,"skill":2,"constitution":3,"armor":3,"firepower":0}}',1,1,1,'ask','Admin',NULL,0,0);
INSERT INTO "seats" VALUES(4,2,0,'Kai',1456074443980800029,3,NULL,'{"v":1,"data":{"strength":2,"skill":5,"constitution":4,"armor":1,"firepower":0}}',0,1,0,'ask','Carol',NULL,0,0);
INSERT INTO "seats" VALUES(4,3,0,'Lia',1456074443980800030,4,NULL,'{"v":1,"data":{"strength":0,"skill":5,"constitution":4,"armor":0,"firepower":3}}',0,1,1,'ask','Dave','2026-01-03 01:00:01.000000',0,0);
INSERT INTO "seats" VALUES(7,0,0,'Lil''Beasty',1456074443980800027,1,NULL,'{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}',0,1,0,'ask','Alice',NULL,0,0);
INSERT INTO "seats" VALUES(7,1,1,'Speedy McGee',1456074443980800028,2,NULL,'{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}',0,1,0,'ask','Bob',NULL,0,0);
INSERT INTO "seats" VALUES(8,0,0,'Kai',1456074443980800029,3,NULL,'{"v":1,"data":{"strength":2,"skill":5,"constitution":4,"armor":1,"firepower":0}}',0,1,0,'ask','Carol',NULL,0,0);
INSERT INTO "seats" VALUES(8,1,1,'Lia',1456074443980800030,4,NULL,'{"v":1,"data":{"strength":0,"skill":5,"constitution":4,"armor":0,"firepower":3}}',0,0,0,'ask','Dave',NULL,0,0);
CREATE TABLE standings (
	character_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	score DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (character_id, season)
);
INSERT INTO "standings" VALUES(1,1,1456074443980800023,'tgt',2.76353894931404973087e+01,8.06590141354368,3.43768525250945700122e+00,1,0,0);
INSERT INTO "standings" VALUES(2,1,1456074443980800023,'tgt',2.23646105068595026912e+01,8.06590141354368,-1.83309373377153761452e+00,0,0,1);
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
INSERT INTO "steps" VALUES(1,0,'{"v":1,"data":{"mode":"aspects","entrants":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"wounds":0,"conditions":[]},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"kind":"begin"}}','{"v":1,"data":[{"sides":20,"face":2},{"sides":20,"face":5}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":2,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"initiative","terms":[{"stat":"speed","value":1.0,"form":"plain"}],"total":3.0,"kind":"scored"},{"seat":1,"purpose":"initiative","sides":20,"face":5,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","terms":[{"stat":"speed","value":2.0,"form":"plain"}],"total":7.0,"kind":"scored"},{"what":"goes-first","seat":1,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800049,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(1,1,'{"v":1,"data":{"winner":0,"reason":"ruling","kind":"end"}}','{"v":1,"data":[]}','{"v":1,"data":[{"winner":0,"reason":"ruling","kind":"ended"}]}',1456074443980800051,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(2,0,'{"v":1,"data":{"mode":"standard","entrants":[{"side":0,"stats":{},"wounds":0,"conditions":[]},{"side":1,"stats":{},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"kind":"begin"}}','{"v":1,"data":[{"sides":20,"face":13},{"sides":20,"face":19}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":13,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","sides":20,"face":19,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"what":"goes-first","seat":1,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800075,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(3,0,'{"v":1,"data":{"mode":"standard","entrants":[{"side":0,"stats":{},"wounds":0,"conditions":[]},{"side":1,"stats":{},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"kind":"begin"}}','{"v":1,"data":[{"sides":20,"face":6},{"sides":20,"face":9}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":6,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","sides":20,"face":9,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"what":"goes-first","seat":1,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800075,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(3,1,'{"v":1,"data":{"seat":1,"target":0,"choices":{"aim":"Back"},"kind":"attack"}}','{"v":1,"data":[{"sides":20,"face":11},{"sides":20,"face":14}]}','{"v":1,"data":[{"seat":1,"purpose":"attack","sides":20,"face":11,"part":"Back","critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"defence","sides":20,"face":14,"part":"Back","critical":false,"needed":null,"kind":"rolled"},{"what":"misses","seat":1,"target":0,"part":"Back","kind":"happened"}]}',1456074443980800087,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(4,0,'{"v":1,"data":{"mode":"3dt","entrants":[{"side":1,"stats":{"strength":4,"skill":2,"constitution":3,"armor":1,"firepower":0},"wounds":3,"conditions":["surprised"]},{"side":1,"stats":{"strength":2,"skill":2,"constitution":3,"armor":3,"firepower":0},"wounds":0,"conditions":[]},{"side":0,"stats":{"strength":2,"skill":5,"constitution":4,"armor":1,"firepower":0},"wounds":0,"conditions":[]},{"side":0,"stats":{"strength":0,"skill":5,"constitution":4,"armor":0,"firepower":3},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"kind":"begin"}}','{"v":1,"data":[{"sides":6,"face":3},{"sides":6,"face":1},{"sides":6,"face":6},{"sides":6,"face":1}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":6,"face":3,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"initiative","terms":[{"stat":"skill","value":2.0,"form":"plain"}],"total":5.0,"kind":"scored"},{"seat":1,"purpose":"initiative","sides":6,"face":1,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","terms":[{"stat":"skill","value":2.0,"form":"plain"}],"total":3.0,"kind":"scored"},{"seat":2,"purpose":"initiative","sides":6,"face":6,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":2,"purpose":"initiative","terms":[{"stat":"skill","value":5.0,"form":"plain"}],"total":11.0,"kind":"scored"},{"seat":3,"purpose":"initiative","sides":6,"face":1,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":3,"purpose":"initiative","terms":[{"stat":"skill","value":5.0,"form":"plain"}],"total":6.0,"kind":"scored"},{"what":"goes-first","seat":2,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800105,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(4,1,'{"v":1,"data":{"seat":2,"kind":"pass"}}','{"v":1,"data":[]}','{"v":1,"data":[{"what":"passes","seat":2,"target":null,"part":null,"kind":"happened"}]}',1456074443980800107,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(4,2,'{"v":1,"data":{"seat":3,"kind":"pass"}}','{"v":1,"data":[]}','{"v":1,"data":[{"what":"passes","seat":3,"target":null,"part":null,"kind":"happened"},{"what":"surprised-off","seat":0,"target":null,"part":null,"kind":"happened"}]}',1456074443980800109,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(4,3,'{"v":1,"data":{"seat":0,"target":2,"choices":{"style":"melee"},"kind":"attack"}}','{"v":1,"data":[{"sides":6,"face":5}]}','{"v":1,"data":[{"seat":0,"purpose":"melee","sides":6,"face":5,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"af","terms":[{"stat":"skill","value":2.0,"form":"plain"},{"stat":"strength","value":4.0,"form":"plain"}],"total":11.0,"kind":"scored"}]}',1456074443980800109,1,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(5,0,'{"v":1,"data":{"mode":"aspects","entrants":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"wounds":0,"conditions":[]},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"kind":"begin"}}','{"v":1,"data":[{"sides":20,"face":3},{"sides":20,"face":20}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":3,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"initiative","terms":[{"stat":"speed","value":1.0,"form":"plain"}],"total":4.0,"kind":"scored"},{"seat":1,"purpose":"initiative","sides":20,"face":20,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","terms":[{"stat":"speed","value":2.0,"form":"plain"}],"total":22.0,"kind":"scored"},{"what":"goes-first","seat":1,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800113,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(2,1,'{"v":1,"data":{"seat":1,"reason":"yield","kind":"leave"}}','{"v":1,"data":[]}','{"v":1,"data":[{"what":"yield","seat":1,"target":null,"part":null,"kind":"happened"},{"winner":0,"reason":"yield","kind":"ended"}]}',1456074443980800119,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(5,1,'{"v":1,"data":{"seat":1,"kind":"pass"}}','{"v":1,"data":[]}','{"v":1,"data":[{"what":"passes","seat":1,"target":null,"part":null,"kind":"happened"}]}',1456089547669504002,0,'2026-01-01 01:00:01.000000');
INSERT INTO "steps" VALUES(7,0,'{"v":1,"data":{"mode":"aspects","entrants":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"wounds":0,"conditions":[]},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10},"kind":"begin"}}','{"v":1,"data":[{"sides":20,"face":3},{"sides":20,"face":3}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":3,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"initiative","terms":[{"stat":"speed","value":1.0,"form":"plain"}],"total":4.0,"kind":"scored"},{"seat":1,"purpose":"initiative","sides":20,"face":3,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","terms":[{"stat":"speed","value":2.0,"form":"plain"}],"total":5.0,"kind":"scored"},{"what":"goes-first","seat":1,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456089547669504014,0,'2026-01-01 01:00:01.000000');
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
, language TEXT DEFAULT 'en' NOT NULL);
INSERT INTO "tournaments" VALUES(1,1456074443980800023,1456074443980800036,'Cup','elimination','standard','{"v":1,"data":{"deadline":null,"timeout":"forfeit","thread":true,"teams":false,"min_words":0,"max_words":null}}','{"v":1,"data":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10}}',0,'running',1,1456074443980800066,'en');
INSERT INTO "tournaments" VALUES(2,1456074443980800023,1456089547669504020,'Next Cup','elimination','aspects','{"v":1,"data":{"deadline":172800,"timeout":"forfeit","thread":true,"teams":false,"min_words":0,"max_words":null}}','{"v":1,"data":{"round_limit":100,"deadline":172800,"xp_from_round":3,"xp_repeat_matches":3,"xp_repeat_days":7,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"tgt_xp_win":12,"tgt_xp_draw":5,"tgt_xp_loss":3,"tgt_xp_level":10,"point_limit":null,"defenders_xp_win":1,"defenders_xp_point":10}}',0,'open',0,NULL,'en');
CREATE INDEX ix_matches_guild_id_status ON matches (guild_id, status);
CREATE INDEX ix_matches_wake_at ON matches (wake_at);
CREATE INDEX ix_characters_portrait_id ON characters (portrait_id);
CREATE INDEX ix_picks_character_id ON picks (character_id);
CREATE INDEX ix_seats_character_id ON seats (character_id);
CREATE INDEX ix_seats_portrait_id ON seats (portrait_id);
CREATE INDEX ix_seats_user_id ON seats (user_id);
CREATE INDEX ix_prose_guild_id ON prose (guild_id);
CREATE INDEX ix_prose_match_id ON prose (match_id);
CREATE INDEX ix_prose_portrait_id ON prose (portrait_id);
CREATE INDEX ix_prose_user_id ON prose (user_id);
CREATE INDEX ix_pieces_prose_id ON pieces (prose_id);
CREATE INDEX ix_matches_channel_id ON matches (channel_id);
CREATE INDEX ix_standings_guild_id_system_season_score ON standings (guild_id, system, season, score);
CREATE INDEX ix_tournaments_guild_id ON tournaments (guild_id);
CREATE INDEX ix_pairings_match_id ON pairings (match_id);
CREATE INDEX ix_results_character_id ON results (character_id);
CREATE INDEX ix_results_guild_id_user_id_ended_at ON results (guild_id, user_id, ended_at);
CREATE INDEX ix_results_match_id ON results (match_id);
CREATE INDEX ix_rulings_guild_id ON rulings (guild_id);
CREATE INDEX ix_rulings_match_id ON rulings (match_id);
CREATE INDEX ix_corrections_character_id ON corrections (character_id);
CREATE INDEX ix_entrants_character_id ON entrants (character_id);
CREATE INDEX ix_entrants_portrait_id ON entrants (portrait_id);
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rulings',7);
INSERT INTO "sqlite_sequence" VALUES('characters',4);
INSERT INTO "sqlite_sequence" VALUES('matches',8);
INSERT INTO "sqlite_sequence" VALUES('posts',49);
INSERT INTO "sqlite_sequence" VALUES('results',4);
INSERT INTO "sqlite_sequence" VALUES('corrections',2);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('prose',1);
COMMIT;
