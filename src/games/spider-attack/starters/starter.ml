(* Spider Attack: keep the spiders away from your base. *)

type kind = Spider | My_hero | Opponent_hero

(* The base that a spider is a threat for. *)
let no_base, my_base, opponent_base = (0, 1, 2)

type entity = {
  id : int;
  kind : kind;
  x : int;
  y : int;
  shield_life : int;
  is_controlled : int;
  (* These five are -1 for a hero. *)
  health : int;
  vx : int;
  vy : int;
  near_base : int;
  threat_for : int;
}

type setup = { base_x : int; base_y : int; hero_count : int }

type turn = {
  my_health : int;
  my_mana : int;
  opponent_health : int;
  opponent_mana : int;
  entities : entity list;
}

let kind_of_int = function 0 -> Spider | 1 -> My_hero | _ -> Opponent_hero

let read_setup () =
  Scanf.scanf " %d %d %d" (fun base_x base_y hero_count -> { base_x; base_y; hero_count })

let read_entity () =
  Scanf.scanf " %d %d %d %d %d %d %d %d %d %d %d"
    (fun id kind x y shield_life is_controlled health vx vy near_base threat_for ->
      let kind = kind_of_int kind in
      { id; kind; x; y; shield_life; is_controlled; health; vx; vy; near_base; threat_for })

let read_turn () =
  let my_health, my_mana = Scanf.scanf " %d %d" (fun health mana -> (health, mana)) in
  let opponent_health, opponent_mana = Scanf.scanf " %d %d" (fun health mana -> (health, mana)) in
  let entity_count = Scanf.scanf " %d" Fun.id in
  let entities = List.init entity_count (fun _ -> read_entity ()) in
  { my_health; my_mana; opponent_health; opponent_mana; entities }

(* WAIT or MOVE x y. Spells come in later leagues.
   A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base. *)
let command setup spiders hero = "WAIT"

let play () =
  let setup = read_setup () in
  while true do
    let turn = read_turn () in
    let spiders = List.filter (fun entity -> entity.kind = Spider) turn.entities in
    let my_heroes = List.filter (fun entity -> entity.kind = My_hero) turn.entities in

    (* Your commands go to stdout, so print anything else to stderr. %! sends it at once. *)
    Printf.eprintf "Spiders in sight: %d\n%!" (List.length spiders);

    (* One line for each of your three heroes. *)
    List.iter (fun hero -> print_endline (command setup spiders hero)) my_heroes
  done

let () = try play () with End_of_file -> () (* the match is over *)
