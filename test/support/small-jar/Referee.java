package com.codingame.game;

import com.codingame.gameengine.core.RefereeMain;
import java.nio.file.*;
import java.util.*;

/**
 * A game for two or three. On each of three turns a bot is sent the turn's number, and answers
 * "ADD n" to score n. After them comes a turn in which nobody moves. "RESIGN" loses with -1.
 */
public class Referee {
  static int matchesSeen;

  final RefereeMain host;
  final int[] scores;
  final int[] strikes;
  final boolean[] isOut;

  public Referee(RefereeMain host) {
    this.host = host;
    scores = new int[host.seats];
    strikes = new int[host.seats];
    isOut = new boolean[host.seats];
  }

  public void play() throws Exception {
    if (host.seats < 2 || host.seats > 3) throw new IndexOutOfBoundsException(host.seats);
    introduce();
    for (int turn = 1; turn <= 3; turn++) playTurn(turn);
    host.ask(view(), 0, "", 0, 50);
    host.end(view(), scores);
  }

  /** Tells a test what this match can see of the last, and leaves what it is asked to. */
  void introduce() throws Exception {
    Path litter = Path.of("/tmp/litter");
    System.out.println("Debug text, which must not reach the host.");
    host.summary.add("jvm " + java.lang.management.ManagementFactory.getRuntimeMXBean().getStartTime());
    host.summary.add("level " + System.getProperty("league.level"));
    host.summary.add("seen " + matchesSeen++ + " " + System.setProperty("left", "yes") + " " + Files.exists(litter));
    new TreeMap<>(host.parameters).forEach((name, value) -> host.summary.add(name + " is " + value));
    String leave = host.parameters.getProperty("leave", "");
    if (leave.equals("file")) Files.createFile(litter);
    if (leave.equals("thread")) new Timer();
  }

  void playTurn(int turn) {
    Map<Integer, List<String>> answers = new TreeMap<>();
    for (int seat = 0; seat < host.seats; seat++) {
      if (isOut[seat]) continue;
      List<String> answer = host.ask(answers.isEmpty() ? view() : null, seat, "" + turn, 1, 5050);
      if (host.ms > 5000) strikes[seat]++;
      answers.put(seat, strikes[seat] < 3 ? answer : null);
    }
    answers.forEach(this::judge);
  }

  void judge(int seat, List<String> answer) {
    String line = answer == null ? "" : answer.get(0);
    if (answer == null) putOut(seat, "$" + seat + " timeout!");
    else if (line.equals("RESIGN")) putOut(seat, "Gave up");
    else if (line.equals("BUG")) scores[seat] = scores[-1];
    else if (!line.startsWith("ADD")) putOut(seat, "Invalid input:\n" + line);
    else {
      scores[seat] += parseAmount(line);
      host.summary.add("\u00a4GREEN\u00a4$" + seat + " says " + line + "\u00a7GREEN\u00a7");
    }
  }

  /** As careless as some real games: it crashes on "ADD" alone. */
  int parseAmount(String line) {
    return Integer.parseInt(line.split(" ")[1]);
  }

  void putOut(int seat, String tooltip) {
    isOut[seat] = true;
    scores[seat] = -1;
    host.tooltips.addAll(List.of(tooltip, "" + seat));
  }

  String view() {
    return "{\"scores\":" + Arrays.toString(scores) + "}";
  }
}
