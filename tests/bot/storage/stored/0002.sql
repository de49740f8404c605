-- Written by the code of commit 0d03bbc.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	guild_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	name_key TEXT NOT NULL,
	system TEXT NOT NULL,
	stats TEXT NOT NULL,
	description TEXT NOT NULL,
	portrait_id BIGINT,
	CONSTRAINT fk_characters_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL,
	CONSTRAINT uq_characters_guild_id_user_id_name_key UNIQUE (guild_id, user_id, name_key)
);
INSERT INTO "characters" VALUES(1,1456074443980800016,1456074443980800020,'Lil''Beasty','lil''beasty','tgt','{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}','',NULL);
INSERT INTO "characters" VALUES(2,1456074443980800016,1456074443980800021,'Speedy McGee','speedy mcgee','tgt','{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}','',NULL);
CREATE TABLE drafts (
	match_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	decision INTEGER,
	writing TEXT NOT NULL,
	CONSTRAINT pk_drafts PRIMARY KEY (match_id, user_id),
	CONSTRAINT fk_drafts_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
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
	ended_at DATETIME, terms TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, due_at DATETIME, clock TEXT DEFAULT '{"v":1,"data":{}}' NOT NULL, active_at DATETIME, awaiting_thread BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT uq_matches_live_in UNIQUE (live_in)
);
INSERT INTO "matches" VALUES(1,1456074443980800016,1456074443980800019,NULL,1456074443980800019,1456074443980800020,'challenge','aspects','2026-01-01 00:00:00.000000','live',0,0,'{"v":1,"data":{"mode":"aspects","house":{"round_limit":100,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"point_limit":null},"fighters":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"hp":44,"max_hp":44,"marks":{},"left":false,"attacks":1,"hits":1,"dealt":20},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"hp":17,"max_hp":37,"marks":{},"left":false,"attacks":0,"hits":0,"dealt":0}],"order":[0,1],"turn":1,"round":1,"decision":2,"incoming":null,"stalled":false,"outcome":null}}',1,1,'{"v":1,"data":[{"step":0,"secret":"d9ce1df45f458dca8a7ce961fcd644ffeb9cc016b2945422390e6d39683e07e3"}]}',NULL,1456074443980800029,1456074443980800033,NULL,2,'2026-01-02 00:00:00.000000',NULL,'{"v":1,"data":{"deadline":172800,"timeout":"wait","thread":false,"teams":false}}','2026-01-03 00:00:00.000000','{"v":1,"data":{"reminders":0,"overdue":false,"stopped_at":null,"locked":false,"held_until":null,"away_spent":0.0}}','2026-01-01 00:00:00.000000',0);
CREATE TABLE notes (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	CONSTRAINT pk_notes PRIMARY KEY ("key")
);
INSERT INTO "notes" VALUES('writable','yes');
INSERT INTO "notes" VALUES('heartbeat','2026-01-01T00:00:00+00:00');
INSERT INTO "notes" VALUES('commands:1456074443980800000:global','1ee4baade7eb1bff2db1608a297d1ea676ec567bc88f399bec08118c2dec56b4');
CREATE TABLE people (
	user_id BIGINT NOT NULL,
	reminders TEXT NOT NULL,
	away_until DATETIME,
	CONSTRAINT pk_people PRIMARY KEY (user_id)
);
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
	created_at DATETIME NOT NULL,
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
	of_move BOOLEAN NOT NULL,
	CONSTRAINT fk_prose_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE,
	CONSTRAINT fk_prose_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL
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
	stance TEXT NOT NULL, player TEXT, away_until DATETIME, wounds INTEGER DEFAULT '0' NOT NULL, ambushed BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT pk_seats PRIMARY KEY (match_id, number),
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL,
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE,
	CONSTRAINT fk_seats_portrait_id FOREIGN KEY(portrait_id) REFERENCES portraits (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES(1,0,0,'Lil''Beasty',1456074443980800020,1,NULL,'{"v":1,"data":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1}}',0,1,0,'ask','Alice',NULL,0,0);
INSERT INTO "seats" VALUES(1,1,1,'Speedy McGee',1456074443980800021,2,NULL,'{"v":1,"data":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0}}',0,1,0,'ask','Bob',NULL,0,0);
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
INSERT INTO "steps" VALUES(1,0,'{"v":1,"data":{"mode":"aspects","entrants":[{"side":0,"stats":{"speed":1,"strength":0,"stamina":2,"weapon":1,"armor":1},"wounds":0,"conditions":[]},{"side":1,"stats":{"speed":2,"strength":0,"stamina":1,"weapon":1,"armor":0},"wounds":0,"conditions":[]}],"house":{"round_limit":100,"body":[{"name":"Torso","attack":20,"defence":20,"severity":20},{"name":"Chest","attack":20,"defence":20,"severity":20},{"name":"Back","attack":20,"defence":20,"severity":20},{"name":"Head","attack":16,"defence":16,"severity":20},{"name":"Shoulder","attack":16,"defence":16,"severity":20},{"name":"Arm","attack":16,"defence":16,"severity":20},{"name":"Leg","attack":16,"defence":16,"severity":20},{"name":"Wing","attack":16,"defence":16,"severity":20},{"name":"Ankle","attack":12,"defence":12,"severity":20},{"name":"Foot","attack":12,"defence":12,"severity":20},{"name":"Knee","attack":12,"defence":12,"severity":20},{"name":"Hand","attack":12,"defence":12,"severity":20},{"name":"Wrist","attack":12,"defence":12,"severity":20},{"name":"Neck","attack":12,"defence":12,"severity":20},{"name":"Tail","attack":12,"defence":12,"severity":20}],"defender_wins_ties":true,"negatives_refund":false,"double_strikes":1,"standard_hp":30,"point_limit":null},"kind":"begin"}}','{"v":1,"data":[{"sides":20,"face":6},{"sides":20,"face":1}]}','{"v":1,"data":[{"seat":0,"purpose":"initiative","sides":20,"face":6,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"initiative","terms":[{"stat":"speed","value":1.0,"form":"plain"}],"total":7.0,"kind":"scored"},{"seat":1,"purpose":"initiative","sides":20,"face":1,"part":null,"critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"initiative","terms":[{"stat":"speed","value":2.0,"form":"plain"}],"total":3.0,"kind":"scored"},{"what":"goes-first","seat":0,"target":null,"part":null,"kind":"happened"},{"number":1,"kind":"round"}]}',1456074443980800030,0,'2026-01-01 00:00:00.000000');
INSERT INTO "steps" VALUES(1,1,'{"v":1,"data":{"seat":0,"target":1,"choices":{"aim":"Torso"},"kind":"attack"}}','{"v":1,"data":[{"sides":20,"face":20},{"sides":20,"face":1},{"sides":20,"face":20}]}','{"v":1,"data":[{"seat":0,"purpose":"attack","sides":20,"face":20,"part":"Torso","critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"attack","terms":[{"stat":"speed","value":0.5,"form":"half"},{"stat":"weapon","value":1.0,"form":"plain"}],"total":21.5,"kind":"scored"},{"seat":1,"purpose":"defence","sides":20,"face":1,"part":"Torso","critical":false,"needed":null,"kind":"rolled"},{"seat":1,"purpose":"defence","terms":[{"stat":"speed","value":2.0,"form":"plain"}],"total":3.0,"kind":"scored"},{"what":"hits-part","seat":0,"target":1,"part":"Torso","kind":"happened"},{"seat":0,"purpose":"severity","sides":20,"face":20,"part":"Torso","critical":false,"needed":null,"kind":"rolled"},{"seat":0,"purpose":"severity","terms":[{"stat":"weapon","value":1.0,"form":"plain"},{"stat":"stamina","value":-1.0,"form":"opponent"}],"total":20.0,"kind":"scored"},{"seat":1,"cause":"damage","amount":20,"hp":17,"max_hp":37,"kind":"hp"}]}',1456074443980800032,0,'2026-01-01 00:00:00.000000');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',2);
INSERT INTO "sqlite_sequence" VALUES('matches',1);
INSERT INTO "sqlite_sequence" VALUES('posts',4);
COMMIT;
