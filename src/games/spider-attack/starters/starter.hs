-- Spider Attack: keep the spiders away from your base.
import Control.Monad (forever, replicateM)
import System.Exit (exitSuccess)
import System.IO

-- In the order of their numbers in the input, from 0.
data EntityType = Spider | MyHero | OpponentHero deriving (Eq, Enum, Show)

-- The base that a spider is a threat for.
noBase, myBase, opponentBase :: Int
noBase = 0
myBase = 1
opponentBase = 2

data Entity = Entity
  { entityId :: Int,
    entityType :: EntityType,
    position :: (Int, Int), -- (x, y)
    shieldLife :: Int,
    isControlled :: Int,
    -- The rest are all -1 for a hero.
    health :: Int,
    velocity :: (Int, Int), -- (vx, vy)
    nearBase :: Int,
    threatFor :: Int
  }
  deriving (Show)

readNumbers :: IO [Int]
readNumbers = do
  isOver <- isEOF -- the input ends with the match
  if isOver then exitSuccess else map read . words <$> getLine

readEntity :: IO Entity
readEntity = do
  [number, kind, x, y, shield, controlled, life, vx, vy, near, threat] <- readNumbers
  return (Entity number (toEnum kind) (x, y) shield controlled life (vx, vy) near threat)

-- WAIT or MOVE x y. Spells come in later leagues.
-- A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
command :: [Entity] -> Entity -> String
command spiders hero = "WAIT"

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering -- send each line at once
  hSetBuffering stderr LineBuffering
  [baseX, baseY] <- readNumbers
  [heroCount] <- readNumbers

  forever $ do
    [myHealth, myMana] <- readNumbers
    [opponentHealth, opponentMana] <- readNumbers
    [entityCount] <- readNumbers
    entities <- replicateM entityCount readEntity
    let spiders = [entity | entity <- entities, entityType entity == Spider]
    let myHeroes = [entity | entity <- entities, entityType entity == MyHero]

    -- Your commands go to stdout, so print anything else to stderr.
    hPutStrLn stderr ("Spiders in sight: " ++ show (length spiders))

    -- One line for each of your three heroes.
    mapM_ (putStrLn . command spiders) myHeroes
