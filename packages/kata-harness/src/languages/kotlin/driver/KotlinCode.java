package tenpin;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The driver for Kotlin is Java's, with members as Kotlin has them: properties, objects, functions
 * outside a class, and parameters with defaults. Java's reflection knows none of these.
 */
final class KotlinCode extends Code {
  private final Map<Declaration, Calls> calls = new HashMap<>();
  private final Catalogue catalogue;

  private KotlinCode(File folder) throws IOException {
    super(folder, KotlinCode.class.getClassLoader());
    catalogue = Catalogue.of(this, folder);
  }

  public static void main(String[] args) throws IOException {
    Driver.serve(KotlinCode::new, args[0]);
  }

  @Override
  Object use(Object subject, String id, List<?> values) throws Exception {
    Declaration declaration = subject == null ? null : declarationsOf(subject).get(id);
    if (declaration == null) return super.use(subject, id, values);
    if (!calls.containsKey(declaration)) calls.put(declaration, new Calls(this, declaration));
    List<Object> args = new ArrayList<>(values);
    if (declaration.hasInstance) args.add(0, instanceOf(subject));
    Object result = calls.get(declaration).make(args);
    return result == kotlin.Unit.INSTANCE ? null : unwrap(result);
  }

  @Override
  List<List<Object>> describe(Object subject) {
    List<List<Object>> lines = new ArrayList<>();
    if (subject == null) return lines;
    if (subject == this) {
      for (Class<?> type : classes()) {
        if (catalogue.ofClasses.containsKey(type.getName())) lines.add(describeHolder(type));
      }
    }
    for (Declaration each : declarationsOf(subject).values()) lines.add(each.line);
    return lines;
  }

  private Map<String, Declaration> declarationsOf(Object subject) {
    if (subject == this) return catalogue.functions;
    if (subject instanceof Class) return catalogue.ofClasses.getOrDefault(((Class<?>) subject).getName(), Map.of());
    // An object of a class with no name is known by what it extends.
    for (Class<?> type : withSupertypes(subject.getClass())) {
      if (catalogue.ofInstances.containsKey(type.getName())) return catalogue.ofInstances.get(type.getName());
    }
    return Map.of();
  }

  private Object instanceOf(Object subject) throws ReflectiveOperationException {
    if (!(subject instanceof Class)) return subject;
    Class<?> type = (Class<?>) subject;
    Field field = type.getDeclaredField(catalogue.objectFields.get(type.getName()));
    field.setAccessible(true);
    return field.get(null);
  }
}
