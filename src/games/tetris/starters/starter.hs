-- Tetris: steer each piece so that rows fill up and vanish.
import Control.Monad (unless)
import System.IO

-- A piece's letter, and its position: the column of its left edge, from 1.
-- In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
-- From Wood 1 on, the piece's letter comes first: "T 4".
parsePiece :: String -> (Char, Int)
parsePiece (letter : ' ' : position) = (letter, read position)
parsePiece position = ('O', read position)

-- The commands are shift_left, shift_right and rotate.
commands :: Char -> Int -> [String]
commands letter position = replicate (abs (column - position)) shift
  where
    -- This piles everything up against the left wall. Try a different column for each piece.
    column = 1
    shift = if column < position then "shift_left" else "shift_right"

play :: IO ()
play = do
  hasEnded <- isEOF
  line <- if hasEnded then return "0" else getLine
  -- "0" says that the game is over.
  unless (line == "0") $ do
    let (letter, position) = parsePiece line

    -- Your commands go to stdout, so print anything else to stderr.
    hPutStrLn stderr ("Piece " ++ [letter] ++ " at " ++ show position)

    -- One line of commands for each piece.
    putStrLn (unwords (commands letter position))
    play

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- send each line at once
  hSetBuffering stderr LineBuffering
  play
