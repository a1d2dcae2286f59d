(* Crystal Rush: dig up ore and carry it back to the base, the column where x is 0. *)

type kind = My_robot | Opponent_robot | My_radar | My_trap
type cargo = Nothing | Radar | Trap | Ore

(* The ore is None where none of your radars reaches. *)
type cell = { ore : int option; hole : bool }

(* A destroyed robot is at -1 -1. *)
type entity = { id : int; kind : kind; x : int; y : int; cargo : cargo }

type turn = {
  my_score : int;
  opponent_score : int;
  grid : cell array array; (* grid.(y).(x) *)
  radar_cooldown : int;
  trap_cooldown : int;
  entities : entity list;
}

let kind_of_int = function 0 -> My_robot | 1 -> Opponent_robot | 2 -> My_radar | _ -> My_trap
let cargo_of_int = function 2 -> Radar | 3 -> Trap | 4 -> Ore | _ -> Nothing
let read_number () = Scanf.scanf " %d" Fun.id

let read_cell () =
  Scanf.scanf " %s %d" (fun ore hole -> { ore = int_of_string_opt ore; hole = (hole = 1) })

let read_entity () =
  Scanf.scanf " %d %d %d %d %d" (fun id kind x y cargo ->
      { id; kind = kind_of_int kind; x; y; cargo = cargo_of_int cargo })

let read_turn width height =
  let my_score = read_number () in
  let opponent_score = read_number () in
  let grid = Array.init height (fun _ -> Array.init width (fun _ -> read_cell ())) in
  let entity_count = read_number () in
  let radar_cooldown = read_number () in
  let trap_cooldown = read_number () in
  let entities = List.init entity_count (fun _ -> read_entity ()) in
  { my_score; opponent_score; grid; radar_cooldown; trap_cooldown; entities }

(* WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP. *)
let command robot =
  if robot.cargo = Ore then Printf.sprintf "MOVE 0 %d" robot.y
  else
    (* This only goes for a walk. Try DIG. *)
    Printf.sprintf "MOVE 8 %d" robot.y

let play () =
  let width = read_number () in
  let height = read_number () in
  while true do
    let turn = read_turn width height in
    let my_robots = List.filter (fun entity -> entity.kind = My_robot) turn.entities in

    (* Your commands go to stdout, so print anything else to stderr. %! sends it at once. *)
    Printf.eprintf "Score: %d\n%!" turn.my_score;

    (* One line for each of your five robots, even a destroyed one. *)
    List.iter (fun robot -> print_endline (command robot)) my_robots
  done

let () = try play () with End_of_file -> () (* the match is over *)
