CREATE TABLE `pack_files` (
	`pack_hash` text NOT NULL,
	`path` text NOT NULL,
	`content` blob NOT NULL,
	PRIMARY KEY(`pack_hash`, `path`)
);
--> statement-breakpoint
CREATE TABLE `packs` (
	`game` text NOT NULL,
	`version` integer NOT NULL,
	`hash` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`game`, `version`)
);
--> statement-breakpoint
ALTER TABLE `ladders` ADD `is_hidden` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `ladders` ADD `puzzle_seed` text;--> statement-breakpoint
ALTER TABLE `matches` ADD `rival_seat` integer;--> statement-breakpoint
ALTER TABLE `matches` ADD `is_secret` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `is_filler` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `rank` integer;--> statement-breakpoint
ALTER TABLE `tests` ADD `others` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
UPDATE `seats` SET `rank` = (
	SELECT json_extract(`outcome`, '$.ranks[' || `seats`.`seat` || ']') FROM `matches` WHERE `matches`.`id` = `seats`.`match_id`
);
