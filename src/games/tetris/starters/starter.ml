(* Tetris: steer each piece so that rows fill up and vanish. *)

(* A piece's letter, and its position: the column of its left edge, from 1.
   In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
   From Wood 1 on, the piece's letter comes first: "T 4". *)
let parse_piece line =
  match String.split_on_char ' ' line with
  | [ letter; position ] -> (letter.[0], int_of_string position)
  | _ -> ('O', int_of_string line)

let rec play () =
  match read_line () with
  | "0" | (exception End_of_file) -> () (* the game is over *)
  | line ->
      let letter, position = parse_piece line in

      (* Your commands go to stdout, so print anything else to stderr. %! sends it at once. *)
      Printf.eprintf "Piece %c at %d\n%!" letter position;

      (* This piles everything up against the left wall. Try a different column for each piece. *)
      let column = 1 in

      (* One line of commands: shift_left, shift_right and rotate. *)
      let shift = if column < position then "shift_left" else "shift_right" in
      let commands = List.init (abs (column - position)) (fun _ -> shift) in
      print_endline (String.concat " " commands);
      play ()

let () = play ()
