import type { Source } from "../../source";

/** We start a match with one and its level. The launcher says the other when it can take more. */
export const MARKS = { match: "botladder match ", ready: "botladder ready" };

/**
 * Plays one match after another with the jar beside it. Each has a new class loader, and so new
 * static fields. After a match that leaves a thread or a file behind, it ends rather than go on.
 * Its one argument, if any, is a folder for temporary files that is its own.
 */
const LAUNCHER = `
import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.*;
import java.util.*;

class Launcher {
  static final InputStream IN = System.in;
  static final PrintStream OUT = System.out;
  static final PrintStream ERR = System.err;

  public static void main(String[] args) throws Exception {
    URL[] jar = { new File("referee.jar").toURI().toURL() };
    ClassLoader libraries = new Libraries(jar);
    Set<Thread> threads = Thread.getAllStackTraces().keySet();
    Properties properties = System.getProperties();
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    for (String level = nextLevel(); level != null; level = nextLevel()) {
      System.setProperties((Properties) properties.clone());
      System.setProperty("league.level", level);
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
      try (URLClassLoader loader = new URLClassLoader(jar, libraries)) {
        play(loader);
      } catch (Throwable error) {
        fail(error instanceof InvocationTargetException ? error.getCause() : error);
        break;
      }
      boolean hasLeftFiles = args.length > 0 && new File(args[0]).list().length > 0;
      if (hasLeftFiles || !threads.containsAll(Thread.getAllStackTraces().keySet())) break;
      OUT.println("${MARKS.ready}");
    }
    Runtime.getRuntime().halt(0);
  }

  /** Passes over what the last match left unread, and reads no further than it must. */
  static String nextLevel() throws IOException {
    String mark = "${MARKS.match}";
    StringBuilder line = new StringBuilder();
    for (int next = IN.read(); next >= 0; next = IN.read()) {
      if (next != '\\n') line.append((char) next);
      else if (line.indexOf(mark) == 0) return line.substring(mark.length());
      else line.setLength(0);
    }
    return null;
  }

  /** A thread of its own leaves no thread-local values. The referee closes its input at the end. */
  static void play(ClassLoader loader) throws Throwable {
    System.setIn(new FilterInputStream(IN) { public void close() {} });
    System.setOut(OUT);
    System.setErr(ERR);
    Throwable[] thrown = { null };
    Thread match = new Thread(() -> {
      try {
        Class<?> main = loader.loadClass("com.codingame.gameengine.core.RefereeMain");
        main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      } catch (Throwable error) {
        thrown[0] = error;
      }
    });
    match.setContextClassLoader(loader);
    match.start();
    match.join();
    if (thrown[0] != null) throw thrown[0];
  }

  /** The SDK reports its own errors like this, but not those from before its match begins. */
  static void fail(Throwable error) {
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    String[] lines = trace.toString().split("\\\\R");
    OUT.println("[[FAIL] " + lines.length + "]\\n" + String.join("\\n", lines));
  }

  /** Guice, Guava and Gson hold nothing of a game's, and are most of the cost of a start. */
  static class Libraries extends URLClassLoader {
    static final String[] SHARED = {
      "com.google.inject.", "com.google.common.", "com.google.gson.",
      "javax.inject.", "jakarta.inject.", "org.aopalliance.",
    };

    Libraries(URL[] jar) {
      super(jar, ClassLoader.getPlatformClassLoader());
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
      for (String prefix : SHARED) if (name.startsWith(prefix)) return super.findClass(name);
      throw new ClassNotFoundException(name);
    }

    public URL findResource(String name) {
      return null;
    }

    public Enumeration<URL> findResources(String name) {
      return Collections.emptyEnumeration();
    }
  }
}
`;

/** An ordinary Java program, which is built, cached, fetched and confined as a bot is. */
export function jarRefereeSource(jar: Uint8Array): Source {
  const entry = "Launcher.java";
  const files = [
    { path: entry, content: new TextEncoder().encode(LAUNCHER) },
    { path: "referee.jar", content: jar },
  ];
  return { language: "java", entry, files };
}
