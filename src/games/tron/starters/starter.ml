(* Tron: keep moving for longer than your opponent. A cell is (row, column). *)

let side = 100
let occupied = Array.make_matrix side side false
let occupy (row, column) = occupied.(row).(column) <- true
let read_pair () = Scanf.scanf " %d %d" (fun first second -> (first, second))

let is_free (row, column) =
  row >= 0 && row < side && column >= 0 && column < side && not occupied.(row).(column)

let free_neighbours (row, column) =
  List.filter is_free [ (row, column + 1); (row + 1, column); (row, column - 1); (row - 1, column) ]

(* A random walk soon traps itself. Try choosing better. *)
let choose_move (row, column) =
  match free_neighbours (row, column) with
  | [] -> (row, column + 1) (* with nowhere to go, it crashes to the right *)
  | choices -> List.nth choices (Random.int (List.length choices))

let rec play me opponent =
  occupy me;
  occupy opponent;
  let row, column = choose_move me in

  (* You speak first, and then hear where your opponent went. %! sends the line at once. *)
  Printf.printf "%d %d\n%!" row column;
  play (row, column) (read_pair ())

let start () =
  let me = read_pair () in
  let opponent = read_pair () in
  let wall_count, _ = read_pair () in
  for _ = 1 to wall_count do
    occupy (read_pair ())
  done;

  (* The same start then gives the same match. *)
  Random.init ((fst me * side) + snd me);

  (* Your moves go to stdout, so print anything else to stderr. *)
  Printf.eprintf "The opponent starts at %d %d\n%!" (fst opponent) (snd opponent);
  play me opponent

let () = try start () with End_of_file -> () (* the match is over *)
