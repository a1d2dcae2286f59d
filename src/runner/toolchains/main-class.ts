/**
 * Names the main class in a jar's manifest. Kotlin's compiler overlooks `@file:JvmName` there, and
 * names none if there are two. Arguments: the jar, the library that it needs, and the entry file.
 */
export const NAME_MAIN_CLASS = `
import java.lang.reflect.Modifier;
import java.net.*;
import java.nio.file.*;
import java.util.*;

class MainClass {
  public static void main(String[] args) throws Exception {
    Path jar = Path.of(args[0]);
    URL[] classPath = {jar.toUri().toURL(), Path.of(args[1]).toUri().toURL()};
    try (FileSystem files = FileSystems.newFileSystem(jar, (ClassLoader) null);
        URLClassLoader loader = new URLClassLoader(classPath)) {
      Optional<String> main = Files.walk(files.getPath("/"))
          .map(Path::toString)
          .filter(file -> file.endsWith(".class"))
          .map(file -> file.substring(1, file.length() - ".class".length()).replace('/', '.'))
          .filter(name -> hasMain(name, loader))
          .min(Comparator.comparing(MainClass::rank).thenComparing(name -> name));
      if (main.isEmpty()) {
        System.err.println(args[2] + ":1:1: error: a bot needs a fun main() outside any class, or one marked @JvmStatic in an object.");
        System.exit(1);
      }
      java.util.jar.Manifest manifest = new java.util.jar.Manifest();
      manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
      manifest.getMainAttributes().putValue("Main-Class", main.get());
      try (var out = Files.newOutputStream(files.getPath("META-INF/MANIFEST.MF"))) {
        manifest.write(out);
      }
    }
  }

  // What lies outside any class is compiled into one whose name ends in Kt.
  static int rank(String name) {
    return name.endsWith("Kt") ? 0 : name.endsWith("Player") ? 1 : 2;
  }

  static boolean hasMain(String name, ClassLoader loader) {
    try {
      return Modifier.isStatic(loader.loadClass(name).getMethod("main", String[].class).getModifiers());
    } catch (ReflectiveOperationException none) {
      return false;
    }
  }
}
`;
