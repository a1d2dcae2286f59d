export const echo = `program Echo;
    /*MISTAKE*/
    uses SysUtils, Math, Classes, StrUtils, DateUtils;
    var s: string;
    begin while not Eof do begin ReadLn(s); WriteLn(s, 'é') end end.`;

export const probe = `{$mode objfpc}{$H+}
    uses SysUtils;
    var source, log: Text; line: string; kept: array of Byte; found: TSearchRec;
    function Dive(n: Integer): Integer;
    var pad: array[0..99] of Byte;
    begin pad[n mod 100] := 1; if n = 0 then Exit(0); Result := Dive(n - 1) + pad[n mod 100] end;
    begin
      Assign(source, '/dev/stdin'); Reset(source);
      while not Eof(source) do begin
        ReadLn(source, line);
        case line of
          'deep': WriteLn(Dive(1000000));
          'fill': begin SetLength(kept, 40 shl 20); FillChar(kept[0], Length(kept), 1); WriteLn('full') end;
          'write': begin
            Assign(log, 'bot.log');
            if FileExists('bot.log') then Append(log) else Rewrite(log);
            Write(log, 'x'); Close(log);
            FindFirst('bot.log', faAnyFile, found); WriteLn(found.Size)
          end;
          'spawn': ExecuteProcess('/bin/true', '');
        end
      end
    end.`;

export const lacking = "uses nosuchlib;\nbegin end.";

export const broken = [
  [
    "var x: Integer;\nbegin\n  missing := 1;\n  x := 'text';\nend.",
    [3, /Identifier not found "missing"/],
    [4, /Incompatible types/],
  ],
  ["begin\n  WriteLn(1)\n  WriteLn(2)\nend.", [3, /Syntax error/]],
];
