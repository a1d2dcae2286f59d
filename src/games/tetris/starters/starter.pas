// Tetris: steer each piece so that rows fill up and vanish.
program Tetris;

{$mode objfpc}{$H+}

uses
  SysUtils;

var
  Line: string;
  Letter: Char;
  Position, Column, I: Integer;

begin
  while not Eof do
  begin
    ReadLn(Line);
    if Line = '0' then Break; // the game is over

    // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
    // From Wood 1 on, the piece's letter comes first: "T 4".
    Letter := 'O';
    if Line[1] in ['A'..'Z'] then
    begin
      Letter := Line[1];
      Delete(Line, 1, 2);
    end;
    Position := StrToInt(Line); // the column of the piece's left edge, from 1

    // Your commands go to stdout, so print anything else to stderr.
    WriteLn(StdErr, 'Piece ', Letter, ' at ', Position);
    Flush(StdErr);

    // This piles everything up against the left wall. Try a different column for each piece.
    Column := 1;

    // One line of commands: shift_left, shift_right and rotate.
    for I := 1 to Position - Column do
      Write('shift_left ');
    for I := 1 to Column - Position do
      Write('shift_right ');
    WriteLn;
    Flush(Output);
  end;
end.
