export const echo = `let rec play () =
    /*MISTAKE*/
    Scanf.scanf " %s" (Printf.printf "%sé\\n"); play ()
    let () = play ()`;

export const probe = `let rec dive n = if n = 0 then 0 else 1 + dive (n - 1)
    let kept = ref Bytes.empty
    let () =
      let source = open_in "/dev/stdin" in
      while true do
        match input_line source with
        | "deep" -> Printf.printf "%d\\n" (dive 1000000)
        | "fill" -> kept := Bytes.make (40 lsl 20) 'x'; print_string "full\\n"
        | "write" ->
            let log = open_out_gen [ Open_append; Open_creat ] 0o644 "bot.log" in
            output_char log 'x'; close_out log;
            print_int (Unix.stat "bot.log").st_size; print_char '\\n'
        | _ -> ignore (Unix.open_process_in "true")
      done`;

export const lacking = "open Nosuchlib";

export const broken = [
  // The warning on the first line is no error.
  ["let first (Some x) = x\nlet () =\n  print_int missing", [3, /Unbound value .?missing/]],
  ['let x = 1\nlet y =\n  x + (String.trim\n "a")', [3, /has type .?string[\s\S]*int/]],
];
