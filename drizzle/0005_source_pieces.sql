CREATE TABLE `__new_source_files` (
	`source_hash` text NOT NULL,
	`path` text NOT NULL,
	`piece` integer DEFAULT 0 NOT NULL,
	`content` blob NOT NULL,
	PRIMARY KEY(`source_hash`, `path`, `piece`),
	FOREIGN KEY (`source_hash`) REFERENCES `sources`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
INSERT INTO `__new_source_files`("source_hash", "path", "content") SELECT "source_hash", "path", "content" FROM `source_files`;--> statement-breakpoint
DROP TABLE `source_files`;--> statement-breakpoint
ALTER TABLE `__new_source_files` RENAME TO `source_files`;--> statement-breakpoint
ALTER TABLE `sources` ADD `is_discarded` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `discarded_sources` ON `sources` (`hash`) WHERE is_discarded;--> statement-breakpoint
CREATE INDEX `bots_by_name` ON `players` (`name_key`) WHERE house_game is not null;