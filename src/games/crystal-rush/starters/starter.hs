-- Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
import Control.Monad (forever, replicateM)
import Data.Array
import System.Exit (exitSuccess)
import System.IO

-- In the order of their numbers in the input, from 0.
data EntityType = MyRobot | OpponentRobot | MyRadar | MyTrap deriving (Eq, Enum, Show)

data Cargo = Empty | Radar | Trap | Ore deriving (Eq, Show)

-- The ore is Nothing where none of your radars reaches.
data Cell = Cell {ore :: Maybe Int, hole :: Bool} deriving (Show)

data Entity = Entity
  { entityId :: Int,
    entityType :: EntityType,
    position :: (Int, Int), -- (x, y); a destroyed robot is at (-1, -1)
    cargo :: Cargo
  }
  deriving (Show)

readWords :: IO [String]
readWords = do
  isOver <- isEOF -- the input ends with the match
  if isOver then exitSuccess else words <$> getLine

readNumbers :: IO [Int]
readNumbers = map read <$> readWords

toCells :: [String] -> [Cell]
toCells ("?" : dug : rest) = Cell Nothing (dug == "1") : toCells rest
toCells (amount : dug : rest) = Cell (Just (read amount)) (dug == "1") : toCells rest
toCells _ = []

toCargo :: Int -> Cargo
toCargo 2 = Radar
toCargo 3 = Trap
toCargo 4 = Ore
toCargo _ = Empty

readEntity :: IO Entity
readEntity = do
  [number, kind, x, y, item] <- readNumbers
  return (Entity number (toEnum kind) (x, y) (toCargo item))

-- WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
command :: Entity -> String
command robot
  | cargo robot == Ore = "MOVE 0 " ++ show y
  | otherwise = "MOVE 8 " ++ show y -- This only goes for a walk. Try DIG.
  where
    (x, y) = position robot

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- send each line at once
  hSetBuffering stderr LineBuffering
  [width, height] <- readNumbers

  forever $ do
    [myScore, opponentScore] <- readNumbers
    rows <- replicateM height (toCells <$> readWords)
    let grid = listArray ((0, 0), (height - 1, width - 1)) (concat rows) -- grid ! (y, x)
    [entityCount, radarCooldown, trapCooldown] <- readNumbers
    entities <- replicateM entityCount readEntity
    let myRobots = [entity | entity <- entities, entityType entity == MyRobot]

    -- Your commands go to stdout, so print anything else to stderr.
    hPutStrLn stderr ("Score: " ++ show myScore)

    -- One line for each of your five robots, even a destroyed one.
    mapM_ (putStrLn . command) myRobots
