export const echo = `-- An echo
/*MISTAKE*/
main = interact (unlines . map (++ "é") . lines)`;

export const probe = `module Player (main) where
import Control.Monad
import Data.Array.IO
import Data.Word
import Foreign.StablePtr
import System.Directory
import System.IO
import System.Process
dive :: Int -> Int
dive n = if n == 0 then 0 else 1 + dive (n - 1)
main = do
  source <- openFile "/dev/stdin" ReadMode
  forever $ hGetLine source >>= \\word -> case word of
    "deep" -> print (dive 1000000)
    "fill" -> (newArray (1, 40 * 2 ^ 20) 1 :: IO (IOUArray Int Word8)) >>= newStablePtr >> putStrLn "full"
    "write" -> appendFile "bot.log" "x" >> getFileSize "bot.log" >>= print
    _ -> callProcess "/bin/true" []`;

export const lacking = "import Nosuchlib\nmain = return ()";

export const broken = [
  ["main = do\n  print missing\n  print absent", [2, /not in scope: missing/], [3, /absent/]],
  ["main :: IO ()\nmain =\n  putStrLn True", [3, /Couldn't match/]],
];
