ALTER TABLE `submissions` ADD `name` text;--> statement-breakpoint
ALTER TABLE `submissions` ADD `note` text;