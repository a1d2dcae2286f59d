/**
 * Compiles a bot into a runnable jar. It calls the compiler as a library, since `javac` insists
 * that a file is named after its public class, and can't tell us where `main` is.
 * Arguments: the jar, a folder for the classes, the entry file, then the other files.
 */
export const JAVA_BUILDER = `
import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import javax.tools.*;

class Builder {
  public static void main(String[] args) throws Exception {
    Path classes = Files.createDirectories(Path.of(args[1]));
    List<JavaFileObject> files = new ArrayList<>();
    for (String name : Arrays.copyOfRange(args, 2, args.length)) files.add(anyName(name));
    List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "20", "-d", args[1]);
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (!compiler.getTask(null, null, null, options, null, files).call()) System.exit(1);
    JavacTask parser = (JavacTask) compiler.getTask(null, null, null, options, null, files.subList(0, 1));
    CompilationUnitTree entry = parser.parse().iterator().next();
    String prefix = entry.getPackageName() == null ? "" : entry.getPackageName() + ".";
    List<String> mains = new ArrayList<>();
    findMains(entry.getTypeDecls(), prefix, mains);
    if (mains.isEmpty()) {
      System.err.println(args[2] + ": no class has a public static void main(String[] args)");
      System.exit(1);
    }
    String player = prefix + "Player";
    writeJar(Path.of(args[0]), classes, mains.contains(player) ? player : mains.get(0));
  }

  static JavaFileObject anyName(String name) throws Exception {
    String text = new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
    return new SimpleJavaFileObject(new URI(null, null, "/" + name, null), JavaFileObject.Kind.SOURCE) {
      public String getName() { return name; }
      public CharSequence getCharContent(boolean lenient) { return text.replaceFirst("^\\uFEFF", ""); }
      public boolean isNameCompatible(String type, JavaFileObject.Kind kind) { return !type.endsWith("-info"); }
    };
  }

  static void findMains(List<? extends Tree> trees, String prefix, List<String> mains) {
    for (Tree tree : trees) {
      if (!(tree instanceof ClassTree)) continue;
      ClassTree type = (ClassTree) tree;
      String name = prefix + type.getSimpleName();
      for (Tree member : type.getMembers()) {
        if (member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main")) mains.add(name);
      }
      findMains(type.getMembers(), name + "$", mains);
    }
  }

  static void writeJar(Path jar, Path classes, String main) throws Exception {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Main-Class", main);
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      for (Path file : Files.walk(classes).filter(Files::isRegularFile).toArray(Path[]::new)) {
        out.putNextEntry(new JarEntry(classes.relativize(file).toString()));
        Files.copy(file, out);
      }
    }
  }
}
`;
