CREATE TABLE `identities` (
	`issuer` text NOT NULL,
	`subject` text NOT NULL,
	`player_id` integer NOT NULL,
	`email` text,
	PRIMARY KEY(`issuer`, `subject`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `identities_by_player` ON `identities` (`player_id`,`issuer`);--> statement-breakpoint
CREATE INDEX `identities_by_email` ON `identities` (`email`);--> statement-breakpoint
CREATE TABLE `announcements` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ladder_id` integer NOT NULL,
	`text` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`ladder_id`) REFERENCES `ladders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `announcements_by_contest` ON `announcements` (`ladder_id`);--> statement-breakpoint
CREATE TABLE `former_teammates` (
	`team_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	`last_version` integer NOT NULL,
	PRIMARY KEY(`team_id`, `player_id`),
	FOREIGN KEY (`team_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `former_teammates_by_player` ON `former_teammates` (`player_id`);--> statement-breakpoint
CREATE TABLE `invitations` (
	`team_id` integer NOT NULL,
	`player_id` integer NOT NULL,
	PRIMARY KEY(`team_id`, `player_id`),
	FOREIGN KEY (`team_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
DROP INDEX `players_by_name`;--> statement-breakpoint
ALTER TABLE `players` ADD `is_team` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `teams_by_name` ON `players` (`name_key`) WHERE is_team;--> statement-breakpoint
CREATE UNIQUE INDEX `players_by_name` ON `players` (`name_key`) WHERE house_game is null and not is_team;--> statement-breakpoint
ALTER TABLE `contests` ADD `is_private` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `contests` ADD `team_size` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `email` text;--> statement-breakpoint
ALTER TABLE `members` ADD `team_id` integer REFERENCES players(id);--> statement-breakpoint
CREATE INDEX `members_by_team` ON `members` (`team_id`);--> statement-breakpoint
CREATE INDEX `members_by_email` ON `members` (`email`);--> statement-breakpoint
ALTER TABLE `submissions` ADD `sender_id` integer REFERENCES players(id);