package tenpin;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Future;

/** A solution's classes and their members. Each has a class loader, and so static fields, of its own. */
class Code {
  static final String LOADER = "solution";

  private final Map<Class<?>, Map<String, Member>> known = new HashMap<>();
  private final File folder;
  private final ClassLoader loader;

  Code(File folder) throws IOException {
    this(folder, ClassLoader.getPlatformClassLoader());
  }

  Code(File folder, ClassLoader libraries) throws IOException {
    this.folder = folder;
    URL[] path = {folder.toURI().toURL()};
    loader = new URLClassLoader(LOADER, path, libraries);
  }

  Object use(Object subject, String id, List<?> values) throws Exception {
    if (subject == this) return classNamed(id);
    if (subject == null) return null;
    if (id.equals("<last>")) return Types.lastOf(subject);
    Member member = membersOf(subject).get(id);
    if (member instanceof Field) return unwrap(((Field) member).get(subject));
    Parameter[] parameters = ((Executable) member).getParameters();
    Object[] args = new Object[parameters.length];
    for (int at = 0; at < args.length; at++) {
      args[at] = Types.convert(values.get(at), parameters[at].getParameterizedType());
    }
    if (member instanceof Method) return unwrap(((Method) member).invoke(subject, args));
    return ((Constructor<?>) member).newInstance(args);
  }

  /** The lines for a class's constructors and static members, or for an instance's members. */
  List<List<Object>> describe(Object subject) {
    List<List<Object>> lines = new ArrayList<>();
    if (subject == this) classes().forEach(type -> lines.add(describeHolder(type)));
    if (subject == this || subject == null) return lines;
    for (Map.Entry<String, Member> entry : membersOf(subject).entrySet()) {
      Member member = entry.getValue();
      boolean isOfClass = member instanceof Constructor || Modifier.isStatic(member.getModifiers());
      boolean isConstant = member instanceof Field && Modifier.isFinal(member.getModifiers());
      if (isOfClass == subject instanceof Class && !(isOfClass && isConstant)) {
        lines.add(describe(entry.getKey(), member));
      }
    }
    return lines;
  }

  private static List<Object> describe(String id, Member member) {
    String kind = member instanceof Field ? "value" : member instanceof Method ? "function" : "new";
    String access = Modifier.isPrivate(member.getModifiers()) ? "private" : "public";
    Type returns = Object.class;
    if (member instanceof Field) returns = ((Field) member).getGenericType();
    if (member instanceof Method) returns = ((Method) member).getGenericReturnType();
    Parameter[] parameters =
        member instanceof Field ? new Parameter[0] : ((Executable) member).getParameters();

    List<Object> fields = new ArrayList<>(List.of("member", kind, id, member.getName(), access));
    boolean mayThrow =
        member instanceof Executable && ((Executable) member).getExceptionTypes().length > 0;
    String result = Types.bothNamesOfResult(returns).concat(mayThrow ? " throws" : "");
    fields.addAll(List.of(result, parameters.length, "fixed"));
    for (Parameter each : parameters) {
      fields.add(String.join(":", each.getName(), Types.bothNamesOf(each.getParameterizedType())));
    }
    return fields;
  }

  List<Object> describeHolder(Class<?> type) {
    String id = type.getName();
    List<Object> fields = new ArrayList<>(List.of("member", "holder", id, id.replace('$', '.')));
    fields.addAll(List.of("public", "?", 0, "fixed"));
    for (Class<?> each : withSupertypes(type)) fields.add(":".concat(each.getSimpleName()));
    return fields;
  }

  /** All that have a name, and that load. */
  List<Class<?>> classes() {
    List<Class<?>> classes = new ArrayList<>();
    addClasses(folder, "", classes);
    return classes;
  }

  /** None of its code is run yet. */
  Class<?> classNamed(String name) throws ClassNotFoundException {
    return Class.forName(name, false, loader);
  }

  boolean isTheirs(Class<?> type) {
    return type.getClassLoader() == loader;
  }

  private void addClasses(File inner, String prefix, List<Class<?>> classes) {
    for (String name : new TreeSet<>(List.of(inner.list()))) {
      String path = prefix.concat(name);
      File file = new File(inner, name);
      if (file.isDirectory()) addClasses(file, path.concat("."), classes);
      if (!name.endsWith(".class") || name.matches(".*\\$\\d.*")) continue;
      try {
        classes.add(classNamed(path.substring(0, path.lastIndexOf('.'))));
      } catch (ClassNotFoundException | LinkageError error) {
        // Nothing in it can be called.
      }
    }
  }

  /** A class and all that it extends or implements, the nearest first, short of the standard library. */
  List<Class<?>> withSupertypes(Class<?> type) {
    List<Class<?>> all = new ArrayList<>();
    if (type == null || !isTheirs(type)) return all;
    all.add(type);
    all.addAll(withSupertypes(type.getSuperclass()));
    for (Class<?> each : type.getInterfaces()) all.addAll(withSupertypes(each));
    return all;
  }

  private Map<String, Member> membersOf(Object subject) {
    Class<?> type = subject instanceof Class ? (Class<?>) subject : subject.getClass();
    return known.computeIfAbsent(type, this::findMembers);
  }

  /** By id, inherited ones too, short of the standard library's. */
  private Map<String, Member> findMembers(Class<?> type) {
    Map<String, Member> members = new TreeMap<>();
    List<Executable> callable = new ArrayList<>();
    for (Class<?> at : withSupertypes(type)) {
      for (Field field : at.getDeclaredFields()) {
        if (field.trySetAccessible()) members.putIfAbsent(field.getName(), field);
      }
      callable.addAll(List.of(at.getDeclaredMethods()));
      if (at == type && !Modifier.isAbstract(type.getModifiers()) && !type.isEnum()) {
        callable.addAll(List.of(type.getDeclaredConstructors()));
      }
    }
    for (Executable each : callable) {
      String id = each.getName().concat(Arrays.toString(each.getParameterTypes()));
      if (!each.isSynthetic() && each.trySetAccessible()) members.putIfAbsent(id, each);
    }
    return members;
  }

  static Object unwrap(Object value) throws Exception {
    if (value instanceof Future) return unwrap(((Future<?>) value).get());
    if (value instanceof Optional) return ((Optional<?>) value).orElse(null);
    boolean holdsInt = value instanceof OptionalInt && ((OptionalInt) value).isPresent();
    return holdsInt ? (Object) ((OptionalInt) value).getAsInt() : value;
  }
}
