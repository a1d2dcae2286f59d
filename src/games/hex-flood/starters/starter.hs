-- Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
import Control.Monad (forever, replicateM)
import Data.Map (Map)
import qualified Data.Map as Map
import System.Exit (exitSuccess)
import System.IO

type Point = (Int, Int) -- (x, y)

-- board Map.! (x, y) is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
-- and '#' for a wall.
type Board = Map Point Char

toBoard :: [String] -> Board
toBoard rows =
  Map.fromList [((x, y), cell) | (y, row) <- zip [0 ..] rows, (x, cell) <- zip [0 ..] row]

-- The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
neighbours :: Board -> Point -> [Point]
neighbours board (x, y) = filter (`Map.member` board) (beside ++ aboveAndBelow)
  where
    left = x - 1 + y `mod` 2
    beside = [(x - 1, y), (x + 1, y)]
    aboveAndBelow = [(column, row) | row <- [y - 1, y + 1], column <- [left, left + 1]]

-- This takes the first legal colour. Use neighbours to find the one that gains most cells.
chooseColour :: Board -> [Char] -> Char
chooseColour board legalColours = legalColours !! 0

readText :: IO String
readText = do
  isOver <- isEOF -- the input ends with the match
  if isOver then exitSuccess else getLine

readNumbers :: IO [Int]
readNumbers = map read . words <$> readText

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- send each line at once
  hSetBuffering stderr LineBuffering
  [width, height, player] <- readNumbers -- player 1 starts bottom left, 2 top right

  forever $ do
    board <- toBoard <$> replicateM height readText
    [myColour, opponentColour, myCells, opponentCells] <- readNumbers
    legalColours <- filter (/= ' ') <$> readText -- as characters, like the board

    -- Your answer goes to stdout, so print anything else to stderr.
    hPutStrLn stderr ("Cells: " ++ show myCells ++ " to " ++ show opponentCells)

    putStrLn [chooseColour board legalColours]
