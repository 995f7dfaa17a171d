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

/** The driver for Java. See docs/drivers.md. */
public final class Driver {
  private static final int LONGEST_FIELD = 1000;

  private Code code;
  private int ball;

  private Driver() {}

  public static void main(String[] args) throws IOException {
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream replies = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    Driver driver = new Driver();
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      replies.write(write(args[0], driver.replyTo(Json.readList(line))));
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
        code = new Code(new File((String) request.get(1)));
        return List.of(List.of("other", "loaded"));
      }
      Object subject = carryOut((List<?>) request.get(1));
      List<List<Object>> lines = new ArrayList<>();
      if (request.get(0).equals("members")) lines.addAll(code.describe(subject));
      lines.add(answer(subject));
      return lines;
    } catch (Throwable thrown) {
      return List.of(error(thrown));
    }
  }

  private Object carryOut(List<?> moves) throws Exception {
    Object subject = code;
    for (Object each : moves) {
      List<?> move = (List<?>) each;
      String id = (String) move.get(1);
      List<Object> args = new ArrayList<>((List<?>) move.get(2));
      for (Object made : (List<?>) move.get(3)) args.add(carryOut((List<?>) made));
      if (move.get(0).equals("use")) {
        subject = code.use(subject, id, args);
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
    Object result = code.use(subject, id, args);
    return subject.getClass().isInstance(result) ? result : subject;
  }

  private static List<Object> answer(Object value) {
    if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
      return List.of("number", value);
    }
    if (value instanceof String) return List.of("other", String.join("", "\"", (String) value, "\""));
    try {
      String inBrackets = Arrays.deepToString(new Object[] {value});
      return List.of("other", inBrackets.substring(1, inBrackets.length() - 1));
    } catch (RuntimeException | StackOverflowError error) {
      // A toString that fails is no reason to lose the object.
      return List.of("other", value.getClass().getName());
    }
  }

  private List<Object> error(Throwable thrown) {
    if (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
      if (thrown.getCause() != null) return error(thrown.getCause());
    }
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
