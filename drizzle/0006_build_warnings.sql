ALTER TABLE `submissions` ADD `build_warnings` text;--> statement-breakpoint
ALTER TABLE `submissions` ADD `file_name` text;--> statement-breakpoint
ALTER TABLE `tests` ADD `build_warnings` text;--> statement-breakpoint
ALTER TABLE `tests` ADD `file_name` text;