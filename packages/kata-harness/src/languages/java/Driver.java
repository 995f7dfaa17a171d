package tenpin;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.text.CharacterIterator;
import java.text.StringCharacterIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Future;

/** The driver for Java. See docs/drivers.md. */
public final class Driver {
  private static final String LOADER = "solution";
  private static final List<Class<?>> WHOLE_NUMBERS =
      List.of(int.class, Integer.class, long.class, Long.class, short.class, Short.class, byte.class, Byte.class);

  private final String password;
  private final StringBuilder reply = new StringBuilder();
  private final Map<Class<?>, Map<String, Member>> known = new HashMap<>();
  private File folder;
  private ClassLoader loader;
  private int ball;

  private Driver(String password) {
    this.password = password;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream replies = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    Driver driver = new Driver(args[0]);
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      replies.write(driver.replyTo(list(readJson(new StringCharacterIterator(line)))).getBytes(StandardCharsets.UTF_8));
      replies.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private String replyTo(List<?> request) {
    reply.setLength(0);
    ball = 0;
    try {
      if (request.get(0).equals("load")) {
        load(new File((String) request.get(1)));
        say("other", "loaded");
      } else {
        Object subject = carryOut(list(request.get(1)));
        if (request.get(0).equals("members")) sayMembers(subject);
        sayAnswer(subject);
      }
    } catch (Throwable thrown) {
      sayError(thrown);
    }
    return reply.toString();
  }

  /** A new class loader has new static fields. */
  private void load(File classes) throws IOException {
    folder = classes;
    known.clear();
    loader = new URLClassLoader(LOADER, new URL[] {classes.toURI().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  private Object carryOut(List<?> moves) throws Exception {
    Object subject = this;
    for (Object each : moves) {
      List<?> move = list(each);
      String id = (String) move.get(1);
      List<Object> args = new ArrayList<>(list(move.get(2)));
      for (Object made : list(move.get(3))) args.add(carryOut(list(made)));
      if (move.get(0).equals("use")) {
        subject = use(subject, id, args);
      } else if (move.get(0).equals("feed")) {
        subject = feed(subject, id, args);
      } else {
        for (Object one : args) {
          ball++;
          subject = feed(subject, id, List.of(one));
        }
        ball = 0;
      }
    }
    return subject;
  }

  /** A game that never changes returns its successor. */
  private Object feed(Object subject, String id, List<?> args) throws Exception {
    Object result = use(subject, id, args);
    return subject.getClass().isInstance(result) ? result : subject;
  }

  private Object use(Object subject, String id, List<?> values) throws Exception {
    if (subject == this) return Class.forName(id, false, loader);
    Member member = membersOf(subject).get(id);
    if (member instanceof Field) return unwrap(((Field) member).get(subject));
    Parameter[] parameters = ((Executable) member).getParameters();
    Object[] args = new Object[parameters.length];
    for (int at = 0; at < args.length; at++) args[at] = convert(values.get(at), parameters[at].getParameterizedType());
    if (member instanceof Method) return unwrap(((Method) member).invoke(subject, args));
    return ((Constructor<?>) member).newInstance(args);
  }

  private static Object unwrap(Object value) throws Exception {
    if (value instanceof Future) return unwrap(((Future<?>) value).get());
    if (value instanceof Optional) return ((Optional<?>) value).orElse(null);
    if (value instanceof OptionalInt && ((OptionalInt) value).isPresent()) return ((OptionalInt) value).getAsInt();
    return value;
  }

  private static Object convert(Object value, Type type) {
    Class<?> raw = rawClass(type);
    Type itemType = itemType(type);
    if (value instanceof List && itemType != null) {
      List<Object> items = raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
      for (Object item : list(value)) items.add(convert(item, itemType));
      if (!raw.isArray()) return items;
      Object array = Array.newInstance(raw.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
      return array;
    }
    if (raw == char.class || raw == Character.class) return ((String) value).charAt(0);
    if (raw == long.class || raw == Long.class) return ((Integer) value).longValue();
    if (raw == short.class || raw == Short.class) return ((Integer) value).shortValue();
    if (raw == byte.class || raw == Byte.class) return ((Integer) value).byteValue();
    return value;
  }

  private static Class<?> rawClass(Type type) {
    if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return rawClass(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof GenericArrayType) return Array.newInstance(rawClass(itemType(type)), 0).getClass();
    return type instanceof Class ? (Class<?>) type : Object.class;
  }

  /** The type of a list's or an array's items. For any other type, null. */
  private static Type itemType(Type type) {
    if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
    Class<?> raw = rawClass(type);
    boolean isList = raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class);
    if (!isList || !Iterable.class.isAssignableFrom(raw)) return raw.getComponentType();
    return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
  }

  private static String typeName(Type type) {
    Class<?> raw = rawClass(type);
    if (itemType(type) != null) return "[".concat(typeName(itemType(type))).concat("]");
    if (WHOLE_NUMBERS.contains(raw)) return "int";
    if (raw == String.class || raw == CharSequence.class) return "text";
    if (raw == char.class || raw == Character.class) return "char";
    if (raw == void.class) return "none";
    return raw == Object.class ? "?" : raw.getSimpleName();
  }

  /** By id: a class's constructors and static members, or an instance's members. */
  private Map<String, Member> membersOf(Object subject) {
    boolean isClass = subject instanceof Class;
    Class<?> type = isClass ? (Class<?>) subject : subject.getClass();
    Map<String, Member> members = known.get(type);
    if (members != null) return members;
    members = new TreeMap<>();
    known.put(type, members);
    for (Class<?> each = type; each != null && each.getClassLoader() == loader; each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        if (field.trySetAccessible()) members.putIfAbsent(field.getName(), field);
      }
      List<Executable> callable = new ArrayList<>(List.of(each.getDeclaredMethods()));
      if (each == type && !Modifier.isAbstract(type.getModifiers())) callable.addAll(List.of(each.getDeclaredConstructors()));
      for (Executable one : callable) {
        String id = one.getName().concat(Arrays.toString(one.getParameterTypes()));
        if (!one.isSynthetic() && one.trySetAccessible()) members.putIfAbsent(id, one);
      }
    }
    return members;
  }

  private void sayMembers(Object subject) {
    if (subject == this) sayClasses(folder, "");
    if (subject == this || subject == null) return;
    for (Map.Entry<String, Member> entry : membersOf(subject).entrySet()) {
      Member member = entry.getValue();
      boolean isOfClass = member instanceof Constructor || Modifier.isStatic(member.getModifiers());
      if (isOfClass != (subject instanceof Class)) continue;
      String access = Modifier.isPrivate(member.getModifiers()) ? "private" : "public";
      if (member instanceof Field) {
        String type = typeName(((Field) member).getGenericType());
        if (!isOfClass || !Modifier.isFinal(member.getModifiers())) say("member", "value", entry.getKey(), member.getName(), access, type, 0, "fixed");
        continue;
      }
      boolean isMethod = member instanceof Method;
      Parameter[] parameters = ((Executable) member).getParameters();
      String returns = isMethod ? typeName(((Method) member).getGenericReturnType()) : "?";
      List<Object> fields = new ArrayList<>(List.of("member", isMethod ? "function" : "new", entry.getKey(), member.getName()));
      fields.addAll(List.of(access, returns, parameters.length, "fixed"));
      for (Parameter each : parameters) fields.add(String.join(":", each.getName(), typeName(each.getParameterizedType())));
      say(fields.toArray());
    }
  }

  private void sayClasses(File inner, String prefix) {
    for (String name : new TreeSet<>(List.of(inner.list()))) {
      String path = prefix.concat(name);
      if (!name.endsWith(".class")) sayClasses(new File(inner, name), path.concat("."));
      else if (!name.matches(".*\\$\\d.*|.*-info.class")) {
        String id = path.substring(0, path.length() - ".class".length());
        say("member", "holder", id, id.replace('$', '.'), "public", "?", 0, "fixed");
      }
    }
  }

  private void sayAnswer(Object value) {
    if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) say("number", value);
    else if (value instanceof String) say("other", String.join("", "\"", (String) value, "\""));
    else say("other", describe(value));
  }

  /** A toString that fails is no reason to lose the object. */
  private static String describe(Object value) {
    try {
      return Arrays.deepToString(new Object[] {value}).replaceAll("^.|.$", "");
    } catch (RuntimeException | StackOverflowError error) {
      return value.getClass().getName();
    }
  }

  private void sayError(Throwable thrown) {
    Throwable error = thrown;
    while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) error = error.getCause();
    String where = "";
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!LOADER.equals(frame.getClassLoaderName())) continue;
      where = String.join(":", frame.getFileName(), String.valueOf(frame.getLineNumber()));
      break;
    }
    String name = error.getClass().getSimpleName();
    say("error", error.getMessage() == null ? name : String.join(": ", name, error.getMessage()), where, ball);
  }

  private void say(Object... fields) {
    reply.append(password);
    for (Object field : fields) {
      String text = String.valueOf(field).replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
      reply.append(text, 0, Math.min(text.length(), 1000)).append('\t');
    }
    reply.setCharAt(reply.length() - 1, '\n');
  }

  /** As much of JSON as requests use, since Java has no reader for it: lists, strings and integers. */
  private static Object readJson(CharacterIterator text) {
    if (text.current() == '[') {
      List<Object> items = new ArrayList<>();
      for (text.next(); text.current() != ']'; ) {
        items.add(readJson(text));
        if (text.current() == ',') text.next();
      }
      text.next();
      return items;
    }
    StringBuilder word = new StringBuilder();
    if (text.current() != '"') {
      for (; text.current() != ',' && text.current() != ']'; text.next()) word.append(text.current());
      return Integer.valueOf(word.toString());
    }
    while (text.next() != '"') word.append(text.current() == '\\' ? text.next() : text.current());
    text.next();
    return word.toString();
  }

  private static List<?> list(Object value) {
    return (List<?>) value;
  }
}
