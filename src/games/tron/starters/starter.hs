-- Tron: keep moving for longer than your opponent.
import Control.Monad (replicateM)
import Data.Set (Set)
import qualified Data.Set as Set
import System.Exit (exitSuccess)
import System.IO

type Cell = (Int, Int) -- (row, column)

side :: Int
side = 100

readPair :: IO (Int, Int)
readPair = do
  isOver <- isEOF -- the input ends with the match
  [first, second] <- if isOver then exitSuccess else words <$> getLine
  return (read first, read second)

showCell :: Cell -> String
showCell (row, column) = show row ++ " " ++ show column

freeNeighbours :: Set Cell -> Cell -> [Cell]
freeNeighbours occupied (row, column) = filter isFree around
  where
    around = [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]
    isFree (r, c) = r >= 0 && r < side && c >= 0 && c < side && Set.notMember (r, c) occupied

-- Haskell comes with no random numbers, so this makes each one from the one before.
nextRandom :: Int -> Int
nextRandom number = number * 48271 `mod` 2147483647

-- A random walk soon traps itself. Try choosing better.
chooseMove :: Int -> Set Cell -> Cell -> Cell
chooseMove random occupied (row, column) =
  case freeNeighbours occupied (row, column) of
    [] -> (row, column + 1) -- with nowhere to go, it crashes to the right
    choices -> choices !! (random `mod` length choices)

play :: Int -> Set Cell -> Cell -> Cell -> IO ()
play random occupiedBefore me opponent = do
  let occupied = Set.insert me (Set.insert opponent occupiedBefore)
  let myMove = chooseMove random occupied me

  -- You speak first, and then hear where your opponent went.
  putStrLn (showCell myMove)
  opponentMove <- readPair
  play (nextRandom random) occupied myMove opponentMove

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- send each line at once
  hSetBuffering stderr LineBuffering
  me <- readPair
  opponent <- readPair
  (wallCount, _) <- readPair
  walls <- replicateM wallCount readPair

  -- The same start then gives the same match. A seed of 0 would stay 0.
  let seed = 1 + fst me * side + snd me

  -- Your moves go to stdout, so print anything else to stderr.
  hPutStrLn stderr ("The opponent starts at " ++ showCell opponent)

  play (nextRandom seed) (Set.fromList walls) me opponent
