CREATE TABLE `actions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`organiser_id` integer NOT NULL,
	`text` text NOT NULL,
	`subject_id` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`organiser_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`subject_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `api_tokens` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`player_id` integer NOT NULL,
	`name` text NOT NULL,
	`hash` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_tokens_hash_unique` ON `api_tokens` (`hash`);--> statement-breakpoint
CREATE INDEX `api_tokens_by_player` ON `api_tokens` (`player_id`);--> statement-breakpoint
CREATE TABLE `links` (
	`hash` text PRIMARY KEY NOT NULL,
	`purpose` text NOT NULL,
	`player_id` integer,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `players` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`house_game` text,
	`is_copy` integer DEFAULT false NOT NULL,
	`password_hash` text,
	`is_organiser` integer DEFAULT false NOT NULL,
	`state` text DEFAULT 'active' NOT NULL,
	`epoch` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_name` ON `players` (`name_key`) WHERE house_game is null;--> statement-breakpoint
CREATE UNIQUE INDEX `house_players` ON `players` (`house_game`,`name`) WHERE not is_copy;--> statement-breakpoint
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`player_id` integer NOT NULL,
	`ladder_id` integer NOT NULL,
	`league` text NOT NULL,
	`active_id` integer NOT NULL,
	`frozen_active_id` integer,
	PRIMARY KEY(`player_id`, `ladder_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`active_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`frozen_active_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `ladder_leagues` (
	`ladder_id` integer NOT NULL,
	`league` text NOT NULL,
	`boss_id` integer,
	`is_open` integer DEFAULT false NOT NULL,
	`opens_at` integer,
	PRIMARY KEY(`ladder_id`, `league`),
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`boss_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `ladders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`slug` text NOT NULL,
	`game` text NOT NULL,
	`name` text,
	`description` text DEFAULT '' NOT NULL,
	`join_code` text,
	`beta` real NOT NULL,
	`tau` real NOT NULL,
	`ranking_matches` integer NOT NULL,
	`allows_bronze_start` integer DEFAULT false NOT NULL,
	`starts_at` integer,
	`ends_at` integer,
	`frozen_at` integer,
	`is_paused` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ladders_slug_unique` ON `ladders` (`slug`);--> statement-breakpoint
CREATE TABLE `members` (
	`ladder_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`reference` text,
	PRIMARY KEY(`ladder_id`, `player_id`),
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `standings` (
	`submission_id` integer NOT NULL,
	`league` text NOT NULL,
	`ladder_id` integer NOT NULL,
	`edition` text DEFAULT 'live' NOT NULL,
	`is_current` integer DEFAULT false NOT NULL,
	`is_boss` integer DEFAULT false NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`rating` real NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`draws` integer DEFAULT 0 NOT NULL,
	`losses` integer DEFAULT 0 NOT NULL,
	`gate` text,
	PRIMARY KEY(`submission_id`, `league`, `edition`),
	FOREIGN KEY (`submission_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `standings_by_rating` ON `standings` (`ladder_id`,`league`,`edition`,`is_current`,`is_boss`,`rating`,`submission_id`);--> statement-breakpoint
CREATE INDEX `standings_by_skill` ON `standings` (`ladder_id`,`league`,`edition`,`is_current`,`mu`);--> statement-breakpoint
CREATE TABLE `submissions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ladder_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`version` integer NOT NULL,
	`source_hash` text NOT NULL,
	`league` text NOT NULL,
	`stage` text NOT NULL,
	`is_built` integer DEFAULT false NOT NULL,
	`ranking_owed` integer DEFAULT 0 NOT NULL,
	`message` text,
	`build_log` text,
	`frozen_league` text,
	`frozen_stage` text,
	`failure` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`source_hash`) REFERENCES `sources`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `submissions_by_player` ON `submissions` (`player_id`,`ladder_id`,`version`);--> statement-breakpoint
CREATE INDEX `submissions_by_source` ON `submissions` (`source_hash`);--> statement-breakpoint
CREATE INDEX `submissions_by_stage` ON `submissions` (`stage`);--> statement-breakpoint
CREATE TABLE `matches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ladder_id` integer NOT NULL,
	`league` text NOT NULL,
	`kind` text NOT NULL,
	`challenger_id` integer NOT NULL,
	`challenger_seat` integer NOT NULL,
	`seed` text NOT NULL,
	`status` text NOT NULL,
	`failure` text,
	`outcome` text,
	`turns` integer,
	`sequence` integer,
	`played_at` integer,
	`is_sealed` integer DEFAULT false NOT NULL,
	`series_id` integer,
	`slot` text,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`challenger_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`series_id`) REFERENCES `series`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `matches_sequence_unique` ON `matches` (`sequence`);--> statement-breakpoint
CREATE INDEX `matches_by_status` ON `matches` (`status`,`challenger_id`);--> statement-breakpoint
CREATE INDEX `matches_by_challenger` ON `matches` (`challenger_id`,`league`,`kind`);--> statement-breakpoint
CREATE INDEX `matches_by_series` ON `matches` (`series_id`,`status`);--> statement-breakpoint
CREATE INDEX `matches_by_ladder` ON `matches` (`ladder_id`,`status`);--> statement-breakpoint
CREATE INDEX `matches_by_league` ON `matches` (`ladder_id`,`league`,`status`);--> statement-breakpoint
CREATE TABLE `replays` (
	`match_id` integer PRIMARY KEY NOT NULL,
	`data` blob NOT NULL,
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`match_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`submission_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`result` text,
	`fault` text,
	`rating` real,
	PRIMARY KEY(`match_id`, `seat`),
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`submission_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `seats_by_submission` ON `seats` (`submission_id`,`match_id`);--> statement-breakpoint
CREATE INDEX `seats_by_player` ON `seats` (`player_id`,`match_id`);--> statement-breakpoint
CREATE TABLE `series` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ladder_id` integer NOT NULL,
	`league` text NOT NULL,
	`owner_id` integer NOT NULL,
	`kind` text NOT NULL,
	`plan` text NOT NULL,
	`entrants` text NOT NULL,
	`seed` text NOT NULL,
	`status` text NOT NULL,
	`summary` text,
	`created_at` integer NOT NULL,
	`ended_at` integer,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `series_by_owner` ON `series` (`owner_id`);--> statement-breakpoint
CREATE INDEX `series_by_ladder` ON `series` (`ladder_id`,`kind`);--> statement-breakpoint
CREATE INDEX `series_by_state` ON `series` (`status`);--> statement-breakpoint
CREATE TABLE `stderr_logs` (
	`match_id` integer NOT NULL,
	`seat` integer NOT NULL,
	`data` blob NOT NULL,
	PRIMARY KEY(`match_id`, `seat`),
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `source_files` (
	`source_hash` text NOT NULL,
	`path` text NOT NULL,
	`content` blob NOT NULL,
	PRIMARY KEY(`source_hash`, `path`),
	FOREIGN KEY (`source_hash`) REFERENCES `sources`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `sources` (
	`hash` text PRIMARY KEY NOT NULL,
	`language` text NOT NULL,
	`entry` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `test_replays` (
	`test_id` integer PRIMARY KEY NOT NULL,
	`data` blob NOT NULL,
	`stderr` blob NOT NULL,
	FOREIGN KEY (`test_id`) REFERENCES `tests`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `tests` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ladder_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`source_hash` text NOT NULL,
	`opponent_id` integer,
	`league` text NOT NULL,
	`seed` text NOT NULL,
	`seat` integer NOT NULL,
	`status` text NOT NULL,
	`build_log` text,
	`outcome` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`source_hash`) REFERENCES `sources`(`hash`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`opponent_id`) REFERENCES `submissions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `tests_by_source` ON `tests` (`source_hash`);--> statement-breakpoint
CREATE INDEX `tests_by_status` ON `tests` (`status`);--> statement-breakpoint
CREATE INDEX `tests_by_player` ON `tests` (`player_id`,`ladder_id`);