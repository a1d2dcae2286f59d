CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` integer NOT NULL,
	`device` text NOT NULL,
	`created_at` integer NOT NULL,
	`last_seen_at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sessions_by_player` ON `sessions` (`player_id`);
--> statement-breakpoint
CREATE TABLE `contests` (
	`ladder_id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`join_code` text,
	`starts_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	`recorded_at` integer,
	`is_archived` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `placings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ladder_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`submission_id` integer,
	`league` text,
	`rating` real,
	`absence` text,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`submission_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `placings_by_member` ON `placings` (`ladder_id`,`player_id`);
--> statement-breakpoint
CREATE INDEX `absent_placings` ON `placings` (`ladder_id`) WHERE absence is not null;
--> statement-breakpoint
ALTER TABLE `actions` ADD `corrected_ladder_id` integer REFERENCES ladders(id);
--> statement-breakpoint
ALTER TABLE `links` ADD `ladder_id` integer REFERENCES ladders(id);
--> statement-breakpoint
ALTER TABLE `players` ADD `is_unclaimed` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `ladders` ADD `rules_version` integer;
--> statement-breakpoint
ALTER TABLE `members` ADD `status` text DEFAULT 'competing' NOT NULL;
--> statement-breakpoint
CREATE INDEX `members_by_player` ON `members` (`player_id`);
--> statement-breakpoint
ALTER TABLE `submissions` ADD `is_suspended` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `matches` ADD `ruling` text;
--> statement-breakpoint
INSERT INTO contests (ladder_id, name, description, join_code, starts_at, ends_at, recorded_at)
SELECT id, name, description, join_code, starts_at, ends_at, (
	SELECT min(created_at) FROM series
	WHERE ladder_id = ladders.id AND kind IN ('final', 'marks') AND status != 'waiting'
)
FROM ladders WHERE name IS NOT NULL;
--> statement-breakpoint
-- Every game had one version of its rules.
UPDATE ladders SET rules_version = 1 WHERE name IS NOT NULL;
--> statement-breakpoint
UPDATE series SET ended_at = created_at WHERE status = 'over' AND ended_at IS NULL;
--> statement-breakpoint
-- Results that have been worked out keep their organisers. So do contests that ended before the role came.
UPDATE members SET status = 'out-of-competition'
WHERE player_id IN (SELECT id FROM players WHERE is_organiser)
	AND ladder_id IN (SELECT ladder_id FROM contests WHERE recorded_at IS NULL)
	AND NOT EXISTS (
		SELECT 1 FROM actions JOIN contests ON contests.ladder_id = members.ladder_id
		WHERE subject_id = members.player_id AND text = 'made an organiser of'
			AND actions.created_at >= contests.ends_at
	);
--> statement-breakpoint
CREATE TEMP TABLE entered AS
	SELECT series.ladder_id, series.kind, submissions.player_id
	FROM series, json_each(series.entrants) AS entrant
	JOIN submissions ON submissions.id = entrant.value
	WHERE series.kind IN ('final', 'marks');
--> statement-breakpoint
-- Deleting an account used to take its row out of a finished final or marking.
INSERT OR IGNORE INTO members (ladder_id, player_id)
SELECT ladder_id, player_id FROM entered
WHERE player_id IN (SELECT id FROM players WHERE state = 'deleted');
--> statement-breakpoint
INSERT INTO placings (ladder_id, player_id, submission_id, league, rating, absence)
SELECT members.ladder_id, players.id, bot.id, bot.league, standings.rating,
	CASE WHEN players.state != 'active'
		AND (members.ladder_id, players.id) NOT IN (SELECT ladder_id, player_id FROM entered)
	THEN 'disabled' END
FROM members
JOIN contests ON contests.ladder_id = members.ladder_id AND contests.recorded_at IS NOT NULL
JOIN players ON players.id = members.player_id
LEFT JOIN entries ON entries.ladder_id = members.ladder_id AND entries.player_id = players.id
LEFT JOIN submissions AS bot ON bot.id = entries.active_id
LEFT JOIN standings
	ON standings.submission_id = bot.id AND standings.league = bot.league AND standings.edition = 'live'
ORDER BY members.ladder_id, players.name_key;
--> statement-breakpoint
-- A marking left out a member with a working bot only if they were disabled.
UPDATE series SET plan = json_set(plan, '$.leftOutIds', json((
	SELECT json_group_array(player_id) FROM placings
	WHERE ladder_id = series.ladder_id AND series.status != 'waiting'
		AND (submission_id IS NOT NULL OR absence IS NOT NULL)
		AND player_id NOT IN (
			SELECT player_id FROM entered WHERE ladder_id = series.ladder_id AND kind = 'marks'
		)
)))
WHERE kind = 'marks';
--> statement-breakpoint
DROP TABLE entered;
--> statement-breakpoint
UPDATE submissions SET is_suspended = true
WHERE message = 'Its player''s account is disabled.'
	AND player_id IN (SELECT id FROM players WHERE state = 'disabled')
	AND id >= coalesce((
		SELECT active_id FROM entries
		WHERE player_id = submissions.player_id AND ladder_id = submissions.ladder_id
	), 0);
--> statement-breakpoint
-- Nothing recorded a sign-in, so an account counts as unclaimed if it shows no sign of use.
UPDATE players SET is_unclaimed = true
WHERE password_hash IS NULL AND id IN (SELECT player_id FROM members) AND id NOT IN (
	SELECT player_id FROM submissions UNION SELECT player_id FROM tests
	UNION SELECT player_id FROM api_tokens
);
--> statement-breakpoint
UPDATE links SET ladder_id = (SELECT max(ladder_id) FROM members WHERE player_id = links.player_id)
WHERE player_id IN (SELECT id FROM players WHERE is_unclaimed);
--> statement-breakpoint
-- A player who came by a link and has no password would be locked out without their old cookie.
INSERT INTO sessions (id, player_id, device, created_at, last_seen_at)
SELECT id || '-' || epoch, id, 'Any browser, before the upgrade', unixepoch() * 1000, unixepoch() * 1000
FROM players
WHERE house_game IS NULL AND state = 'active' AND password_hash IS NULL
	AND id NOT IN (SELECT player_id FROM links WHERE player_id IS NOT NULL);
--> statement-breakpoint
ALTER TABLE `players` DROP COLUMN `epoch`;
--> statement-breakpoint
ALTER TABLE `ladders` DROP COLUMN `name`;
--> statement-breakpoint
ALTER TABLE `ladders` DROP COLUMN `description`;
--> statement-breakpoint
ALTER TABLE `ladders` DROP COLUMN `join_code`;
--> statement-breakpoint
ALTER TABLE `ladders` DROP COLUMN `starts_at`;
--> statement-breakpoint
ALTER TABLE `ladders` DROP COLUMN `ends_at`;
