package com.codingame.gameengine.core;

import com.codingame.game.Referee;
import java.io.*;
import java.util.*;

/** The referee's side of the protocol, written for these tests. */
public class RefereeMain {
  public final Properties parameters = new Properties();
  public final List<String> summary = new ArrayList<>();
  public final List<String> tooltips = new ArrayList<>();
  public int seats;
  /** Of the latest answer, if the parameter "timed" is set. */
  public int ms;

  private final Scanner in;
  private final PrintStream out;
  private int frames;

  RefereeMain(InputStream in, PrintStream out) {
    this.in = new Scanner(in);
    this.out = out;
  }

  public static void main(String[] args) throws Exception {
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    start(System.in, out);
  }

  public static void start(InputStream in, PrintStream out) throws Exception {
    RefereeMain host = new RefereeMain(in, out);
    try {
      List<String> init = host.read("INIT");
      host.seats = Integer.parseInt(init.remove(0));
      for (String line : init) host.parameters.load(new StringReader(line));
      new Referee(host).play();
    } catch (RuntimeException error) {
      StringWriter trace = new StringWriter();
      error.printStackTrace(new PrintWriter(trace));
      host.write("FAIL", trace.toString());
      throw error;
    } finally {
      host.in.close();
    }
  }

  /** A request with a view starts a turn. Gives null for a timeout. */
  public List<String> ask(String view, int seat, String input, int lines, int limitMs) {
    read("GET_GAME_INFO");
    boolean isTimed = parameters.containsKey("timed");
    if (isTimed && frames == 0) write("MONITORING");
    tell(view);
    write("NEXT_PLAYER_INPUT", input);
    write("NEXT_PLAYER_INFO", "" + seat, "" + lines, "" + limitMs);
    List<String> answer = read("SET_PLAYER_OUTPUT");
    if (answer == null && lines == 0) throw new IllegalStateException("Nobody was to move");
    if (answer != null && isTimed) ms = Integer.parseInt(answer.remove(0));
    return answer;
  }

  public void end(String view, int[] scores) {
    tell(view);
    write("UINPUT", parameters.entrySet().stream().map(Object::toString).toArray(String[]::new));
    write("METADATA", "{}");
    String[] lines = new String[seats];
    for (int seat = 0; seat < seats; seat++) lines[seat] = seat + " " + scores[seat];
    write("SCORES", lines);
  }

  private void tell(String view) {
    int number = frames++;
    write("VIEW", view == null ? "INTERMEDIATE_FRAME " + number : "KEY_FRAME " + number + "\n" + view);
    write("INFOS");
    if (view == null) return;
    write("SUMMARY", String.join("\n", summary));
    if (!tooltips.isEmpty()) write("TOOLTIP", String.join("\n", tooltips));
    summary.clear();
    tooltips.clear();
  }

  private List<String> read(String name) {
    String header = in.nextLine();
    if (header.equals("[[SET_PLAYER_TIMEOUT] 0]")) return null;
    if (!header.startsWith("[[" + name + "] ")) throw new IllegalStateException("Out of step: " + header);
    List<String> lines = new ArrayList<>();
    int count = Integer.parseInt(header.replaceAll("\\D", ""));
    while (lines.size() < count) lines.add(in.nextLine());
    return lines;
  }

  private void write(String name, String... lines) {
    String text = String.join("\n", lines).trim();
    out.println("[[" + name + "] " + (text.isEmpty() ? 0 : text.split("\r\n|\r|\n").length) + "]");
    if (!text.isEmpty()) out.println(text);
  }
}
