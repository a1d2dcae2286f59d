// Tron: keep moving for longer than your opponent.
program Tron;

{$mode objfpc}{$H+}

type
  TCell = record
    Row, Column: Integer;
  end;
  TCells = array of TCell;

const
  Side = 100;
  Steps: array[1..4] of TCell = (
    (Row: 0; Column: 1), (Row: 1; Column: 0), (Row: 0; Column: -1), (Row: -1; Column: 0));

var
  Occupied: array[0..Side - 1, 0..Side - 1] of Boolean;

// Reads a cell, and marks it as occupied.
function ReadCell: TCell;
begin
  if Eof then Halt; // the match is over
  ReadLn(Result.Row, Result.Column);
  Occupied[Result.Row, Result.Column] := True;
end;

function IsFree(Cell: TCell): Boolean;
begin
  Result := (Cell.Row >= 0) and (Cell.Row < Side) and (Cell.Column >= 0) and (Cell.Column < Side)
    and not Occupied[Cell.Row, Cell.Column];
end;

function FreeNeighbours(Cell: TCell): TCells;
var
  Step, Next: TCell;
begin
  Result := nil;
  for Step in Steps do
  begin
    Next.Row := Cell.Row + Step.Row;
    Next.Column := Cell.Column + Step.Column;
    if IsFree(Next) then Insert(Next, Result, Length(Result));
  end;
end;

var
  Me, Opponent: TCell;
  Choices: TCells;
  WallCount, Wall: Integer;

begin
  Me := ReadCell;
  Opponent := ReadCell;
  ReadLn(WallCount); // this skips the 0 that follows it
  for Wall := 1 to WallCount do
    ReadCell;

  RandSeed := Me.Row * Side + Me.Column; // the same start then gives the same match

  // Your moves go to stdout, so print anything else to stderr.
  WriteLn(StdErr, 'The opponent starts at ', Opponent.Row, ' ', Opponent.Column);
  Flush(StdErr);

  while True do
  begin
    Occupied[Me.Row, Me.Column] := True;
    Choices := FreeNeighbours(Me);

    // A random walk soon traps itself. Try choosing better.
    if Length(Choices) > 0 then
      Me := Choices[Random(Length(Choices))]
    else
      Inc(Me.Column); // with nowhere to go, it crashes to the right

    // You speak first, and then hear where your opponent went.
    WriteLn(Me.Row, ' ', Me.Column);
    Flush(Output);
    Opponent := ReadCell;
  end;
end.
