// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
program HexFlood;

{$mode objfpc}{$H+}
{$warn 5027 off} // no notes about the values that are read but not used yet

uses
  SysUtils, Types;

type
  TPoints = array of TPoint;

var
  Width, Height: Integer;
  Player: Integer; // player 1 starts bottom left, 2 top right

  // Board[Y, X] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
  // and '#' for a wall. Both X and Y are counted from 0, as in the game.
  Board: array of TCharArray;
  MyColour, OpponentColour, MyCells, OpponentCells: Integer;
  LegalColours: TCharArray; // as characters, like the board

// The cells that touch (X, Y). Odd rows sit half a cell to the right, and are one shorter.
function Neighbours(X, Y: Integer): TPoints;
var
  Left: Integer;
  Around: TPoints;
  P: TPoint;
begin
  Left := X - 1 + Y mod 2;
  Around := [
    Point(X - 1, Y), Point(X + 1, Y),
    Point(Left, Y - 1), Point(Left + 1, Y - 1),
    Point(Left, Y + 1), Point(Left + 1, Y + 1)];
  Result := nil;
  for P in Around do
    if (P.Y >= 0) and (P.Y < Height) and (P.X >= 0) and (P.X < Width - P.Y mod 2) then
      Insert(P, Result, Length(Result));
end;

function ReadText: string;
begin
  if Eof then Halt; // the match is over
  ReadLn(Result);
end;

procedure ReadTurn;
var
  Y: Integer;
begin
  for Y := 0 to Height - 1 do
    Board[Y] := ReadText.ToCharArray;
  ReadLn(MyColour, OpponentColour, MyCells, OpponentCells);
  LegalColours := ReadText.Replace(' ', '').ToCharArray;
end;

begin
  ReadLn(Width, Height, Player);
  SetLength(Board, Height);

  while not Eof do
  begin
    ReadTurn;

    // Your answer goes to stdout, so print anything else to stderr.
    WriteLn(StdErr, 'Cells: ', MyCells, ' to ', OpponentCells);
    Flush(StdErr);

    // This takes the first legal colour. Use Neighbours to find the one that gains most cells.
    WriteLn(LegalColours[0]);
    Flush(Output);
  end;
end.
