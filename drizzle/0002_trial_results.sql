-- Lists of wins and losses go by a seat's result, which trials lacked. The only trial so far is
-- Tetris's, where a game is passed with 100 rows.
UPDATE `seats` SET `result` = (
	SELECT CASE WHEN json_extract(`outcome`, '$.scores[0]') >= 100 THEN 'win' ELSE 'loss' END
	FROM `matches` WHERE `matches`.`id` = `seats`.`match_id`
) WHERE `match_id` IN (SELECT `id` FROM `matches` WHERE `kind` = 'trial' AND `status` = 'played');
