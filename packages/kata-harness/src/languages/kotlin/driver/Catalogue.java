package tenpin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a build declares. Kotlin's reflection takes ten times as long to load as the JVM does to
 * start, and a driver is started again after each crash or hang. So only the first one asks it, and
 * leaves the answers beside the classes.
 */
final class Catalogue implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Map<File, Catalogue> KNOWN = new HashMap<>();

  /** Those outside any class, by id. */
  final TreeMap<String, Declaration> functions = new TreeMap<>();
  /** By a class's name: its constructors, and the members of its object or its companion. */
  final HashMap<String, Map<String, Declaration>> ofClasses = new HashMap<>();
  /** By a class's name: the members of its instances. */
  final HashMap<String, Map<String, Declaration>> ofInstances = new HashMap<>();
  /** By a class's name: its static field that holds that object or companion. */
  final HashMap<String, String> objectFields = new HashMap<>();

  static Catalogue of(Code code, File folder) throws IOException {
    if (!KNOWN.containsKey(folder)) {
      File file = new File(folder, "tenpin-catalogue");
      if (!file.exists()) Survey.of(code).writeTo(file);
      KNOWN.put(folder, readFrom(file));
    }
    return KNOWN.get(folder);
  }

  private void writeTo(File file) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    }
    Files.write(file.toPath(), bytes.toByteArray());
  }

  private static Catalogue readFrom(File file) throws IOException {
    try (var in = new ObjectInputStream(new ByteArrayInputStream(Files.readAllBytes(file.toPath())))) {
      return (Catalogue) in.readObject();
    } catch (ClassNotFoundException error) {
      throw new IOException(error);
    }
  }
}
