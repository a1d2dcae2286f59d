// Spider Attack: keep the spiders away from your base.
program SpiderAttack;

{$mode objfpc}{$H+}
{$warn 5027 off} // no notes about the values that are read but not used yet

const
  Spider = 0; MyHero = 1; OpponentHero = 2; // an entity's type
  NoBase = 0; MyBase = 1; OpponentBase = 2; // the base that a spider is a threat for

type
  TEntity = record
    Id, Kind, X, Y, ShieldLife, IsControlled: Integer;
    Health, VX, VY, NearBase, ThreatFor: Integer; // all -1 for a hero
  end;

var
  BaseX, BaseY, HeroCount, MyHealth, MyMana, OpponentHealth, OpponentMana: Integer;
  Spiders, MyHeroes, OpponentHeroes: array of TEntity;

function ReadEntity: TEntity;
begin
  if Eof then Halt; // the match is over
  with Result do
    ReadLn(Id, Kind, X, Y, ShieldLife, IsControlled, Health, VX, VY, NearBase, ThreatFor);
end;

procedure ReadTurn;
var
  I, EntityCount: Integer;
  Entity: TEntity;
begin
  ReadLn(MyHealth, MyMana);
  ReadLn(OpponentHealth, OpponentMana);
  ReadLn(EntityCount);

  Spiders := nil;
  MyHeroes := nil;
  OpponentHeroes := nil;
  for I := 1 to EntityCount do
  begin
    Entity := ReadEntity;
    case Entity.Kind of
      Spider: Insert(Entity, Spiders, Length(Spiders));
      MyHero: Insert(Entity, MyHeroes, Length(MyHeroes));
      OpponentHero: Insert(Entity, OpponentHeroes, Length(OpponentHeroes));
    end;
  end;
end;

// WAIT or MOVE x y. Spells come in later leagues.
procedure Command(const Hero: TEntity);
begin
  // A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
  WriteLn('WAIT');
end;

var
  Hero: TEntity;

begin
  ReadLn(BaseX, BaseY);
  ReadLn(HeroCount);

  while not Eof do
  begin
    ReadTurn;

    // Your commands go to stdout, so print anything else to stderr.
    WriteLn(StdErr, 'Spiders in sight: ', Length(Spiders));
    Flush(StdErr);

    // One line for each of your three heroes.
    for Hero in MyHeroes do
      Command(Hero);
    Flush(Output);
  end;
end.
