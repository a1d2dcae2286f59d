CREATE TABLE `holdings` (
	`player_id` integer NOT NULL,
	`source_hash` text NOT NULL,
	`bytes` integer NOT NULL,
	PRIMARY KEY(`player_id`, `source_hash`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`source_hash`) REFERENCES `sources`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `holdings_by_source` ON `holdings` (`source_hash`);--> statement-breakpoint
CREATE TABLE `storage_totals` (
	`player_id` integer PRIMARY KEY NOT NULL,
	`bytes` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `storage_totals_by_bytes` ON `storage_totals` (`bytes`);--> statement-breakpoint
DROP INDEX `submissions_by_source`;--> statement-breakpoint
ALTER TABLE `submissions` ADD `is_erased` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `submissions_by_source` ON `submissions` (`source_hash`,`player_id`);--> statement-breakpoint
DROP INDEX `tests_by_source`;--> statement-breakpoint
CREATE INDEX `tests_by_source` ON `tests` (`source_hash`,`player_id`);--> statement-breakpoint
-- What players keep already counts, and nothing is taken from one who is over the quota.
INSERT INTO `holdings` (`player_id`, `source_hash`, `bytes`)
SELECT `player_id`, `source_hash`, (
	SELECT sum(max(length(`content`), 1024)) FROM `source_files` WHERE `source_files`.`source_hash` = `kept`.`source_hash`
) FROM (
	SELECT `player_id`, `source_hash` FROM `submissions` UNION SELECT `player_id`, `source_hash` FROM `tests`
) AS `kept` WHERE `player_id` IN (SELECT `id` FROM `players` WHERE `house_game` IS NULL AND `state` != 'deleted');--> statement-breakpoint
INSERT INTO `storage_totals` (`player_id`, `bytes`) SELECT `player_id`, sum(`bytes`) FROM `holdings` GROUP BY `player_id`;
