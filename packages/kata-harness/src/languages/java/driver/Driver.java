package tenpin;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;

/** The driver for Java. See docs/drivers.md. */
public final class Driver {
  private static final int LONGEST_FIELD = 1000;

  private final Loader loader;
  /** A call stays within one build, so only one is ever loaded. */
  private Code code;
  private int ball;

  /** Another language for the JVM has a {@link Code} of its own. */
  interface Loader {
    Code load(File folder) throws IOException;
  }

  private Driver(Loader loader) {
    this.loader = loader;
  }

  public static void main(String[] args) throws IOException {
    serve(Code::new, args[0]);
  }

  static void serve(Loader loader, String password) throws IOException {
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream replies = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    Driver driver = new Driver(loader);
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      replies.write(write(password, driver.replyTo(Json.readList(line))));
      replies.flush();
    }
    // A thread that the solution left running must not keep the driver alive.
    Runtime.getRuntime().halt(0);
  }

  private static byte[] write(String password, List<List<Object>> lines) {
    StringBuilder all = new StringBuilder();
    for (List<Object> fields : lines) {
      all.append(password);
      for (Object field : fields) {
        String text = field.toString().replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
        all.append(text, 0, Math.min(text.length(), LONGEST_FIELD)).append('\t');
      }
      all.setCharAt(all.length() - 1, '\n');
    }
    return all.toString().getBytes(StandardCharsets.UTF_8);
  }

  private List<List<Object>> replyTo(List<?> request) {
    ball = 0;
    try {
      if (request.get(0).equals("load")) {
        // A thread of the solution's keeps its load alive, and the solution must not be the one to run short.
        if (code != null && isHalfFull()) throw new IOException("There is no room for another load.");
        code = loader.load(new File((String) request.get(1)));
        return List.of(answer(null));
      }
      Object subject = make(request.get(1));
      List<List<Object>> lines = new ArrayList<>();
      if (request.get(0).equals("members")) lines.addAll(code.describe(subject));
      lines.add(answer(subject));
      return lines;
    } catch (InvocationTargetException | ExecutionException | Error thrown) {
      return List.of(error(thrown));
    } catch (Exception thrown) {
      return List.of(List.of("fault", thrown));
    }
  }

  private static boolean isHalfFull() {
    if (!seemsHalfFull()) return false;
    // Much of that may be garbage, which costs far less to collect than a new start does.
    System.gc();
    return seemsHalfFull();
  }

  private static boolean seemsHalfFull() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
  }

  private Object make(Object value) throws Exception {
    if (!(value instanceof List)) return value;
    List<?> parts = (List<?>) value;
    if (parts.isEmpty() || !parts.get(0).equals("<made>")) return makeAll(parts);
    Object subject = code;
    for (Object each : (List<?>) parts.get(2)) {
      List<?> move = (List<?>) each;
      List<?> uses = (List<?>) move.get(2);
      for (int at = 0; at < uses.size(); at++) {
        if (uses.size() > 1) ball = at + 1;
        Object result = code.use(subject, (String) move.get(0), makeAll((List<?>) uses.get(at)));
        if (move.get(1).equals("take")) subject = result;
      }
      if (uses.size() > 1) ball = 0;
    }
    return subject;
  }

  private List<Object> makeAll(List<?> values) throws Exception {
    List<Object> made = new ArrayList<>();
    for (Object value : values) made.add(make(value));
    return made;
  }

  private static List<Object> answer(Object value) {
    if (value == null) return List.of("other", "none", "null");
    if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
      return List.of("number", value);
    }
    String type = value instanceof List ? "[?]" : Types.nameOf(value.getClass());
    if (value instanceof String) return List.of("other", type, String.join("", "\"", (String) value, "\""));
    try {
      String inBrackets = Arrays.deepToString(new Object[] {value});
      return List.of("other", type, inBrackets.substring(1, inBrackets.length() - 1));
    } catch (RuntimeException | StackOverflowError error) {
      // A toString that fails is no reason to lose the object.
      return List.of("other", type, type);
    }
  }

  private List<Object> error(Throwable thrown) {
    boolean isWrapper =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExecutionException
            || thrown instanceof ExceptionInInitializerError;
    if (isWrapper && thrown.getCause() != null) return error(thrown.getCause());
    String where = "";
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (where.isEmpty() && Code.LOADER.equals(frame.getClassLoaderName())) {
        where = String.join(":", frame.getFileName(), String.valueOf(frame.getLineNumber()));
      }
    }
    String name = thrown.getClass().getSimpleName();
    String text = thrown.getMessage() == null ? name : String.join(": ", name, thrown.getMessage());
    return List.of("error", text, where, ball);
  }
}
