(* Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours. *)

(* Player 1 starts bottom left, 2 top right. *)
type setup = { width : int; height : int; player : int }

type turn = {
  (* board.(y).[x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
     and '#' for a wall. *)
  board : string array;
  my_colour : int;
  opponent_colour : int;
  my_cells : int;
  opponent_cells : int;
  legal_colours : char list; (* as characters, like the board *)
}

(* The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter. *)
let neighbours { width; height; _ } (x, y) =
  let left = x - 1 + (y mod 2) in
  let is_on_board (x, y) = y >= 0 && y < height && x >= 0 && x < width - (y mod 2) in
  List.filter is_on_board
    [ (x - 1, y); (x + 1, y); (left, y - 1); (left + 1, y - 1); (left, y + 1); (left + 1, y + 1) ]

let read_setup () =
  Scanf.sscanf (read_line ()) "%d %d %d" (fun width height player -> { width; height; player })

let read_turn setup =
  let board = Array.init setup.height (fun _ -> read_line ()) in
  let my_colour, opponent_colour, my_cells, opponent_cells =
    Scanf.sscanf (read_line ()) "%d %d %d %d" (fun a b c d -> (a, b, c, d))
  in
  let legal_colours = List.map (fun word -> word.[0]) (String.split_on_char ' ' (read_line ())) in
  { board; my_colour; opponent_colour; my_cells; opponent_cells; legal_colours }

let play () =
  let setup = read_setup () in
  while true do
    let turn = read_turn setup in

    (* Your answer goes to stdout, so print anything else to stderr. %! sends it at once. *)
    Printf.eprintf "Cells: %d to %d\n%!" turn.my_cells turn.opponent_cells;

    (* This takes the first legal colour. Use neighbours to find the one that gains most cells. *)
    Printf.printf "%c\n%!" (List.hd turn.legal_colours)
  done

let () = try play () with End_of_file -> () (* the match is over *)
