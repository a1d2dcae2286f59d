// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
program CrystalRush;

{$mode objfpc}{$H+}
{$warn 5027 off} // no notes about the values that are read but not used yet

uses
  SysUtils;

const
  MyRobot = 0; OpponentRobot = 1; MyRadar = 2; MyTrap = 3; // an entity's type
  Nothing = -1; Radar = 2; Trap = 3; Ore = 4; // a robot's cargo
  Unknown = -1;

type
  TCell = record
    Ore: Integer; // Unknown where none of your radars reaches
    Hole: Boolean;
  end;

  TEntity = record
    Id, Kind, X, Y, Cargo: Integer; // a destroyed robot is at -1 -1
  end;

var
  Width, Height, MyScore, OpponentScore, RadarCooldown, TrapCooldown: Integer;
  Grid: array of array of TCell; // Grid[Y, X]
  Entities: array of TEntity;

procedure ReadRow(Y: Integer);
var
  Line: string;
  Words: TStringArray;
  X: Integer;
begin
  if Eof then Halt; // the match is over
  ReadLn(Line);
  Words := Line.Split([' ']);
  for X := 0 to Width - 1 do
  begin
    Grid[Y, X].Ore := StrToIntDef(Words[2 * X], Unknown);
    Grid[Y, X].Hole := Words[2 * X + 1] = '1';
  end;
end;

procedure ReadTurn;
var
  Y, I, EntityCount: Integer;
begin
  ReadLn(MyScore, OpponentScore);
  for Y := 0 to Height - 1 do
    ReadRow(Y);

  ReadLn(EntityCount, RadarCooldown, TrapCooldown);
  SetLength(Entities, EntityCount);
  for I := 0 to EntityCount - 1 do
    ReadLn(Entities[I].Id, Entities[I].Kind, Entities[I].X, Entities[I].Y, Entities[I].Cargo);
end;

// WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
procedure Command(const Robot: TEntity);
begin
  if Robot.Cargo = Ore then
    WriteLn('MOVE 0 ', Robot.Y)
  else
    // This only goes for a walk. Try DIG.
    WriteLn('MOVE 8 ', Robot.Y);
end;

var
  Entity: TEntity;

begin
  ReadLn(Width, Height);
  SetLength(Grid, Height, Width);

  while not Eof do
  begin
    ReadTurn;

    // Your commands go to stdout, so print anything else to stderr.
    WriteLn(StdErr, 'Score: ', MyScore);
    Flush(StdErr);

    // One line for each of your five robots, even a destroyed one.
    for Entity in Entities do
      if Entity.Kind = MyRobot then Command(Entity);
    Flush(Output);
  end;
end.
