package tenpin;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import kotlin.Metadata;
import kotlin.jvm.JvmClassMappingKt;
import kotlin.reflect.KCallable;
import kotlin.reflect.KClass;
import kotlin.reflect.KFunction;
import kotlin.reflect.KParameter;
import kotlin.reflect.KProperty;
import kotlin.reflect.KType;
import kotlin.reflect.KVisibility;
import kotlin.reflect.full.KClasses;
import kotlin.reflect.jvm.KCallablesJvm;
import kotlin.reflect.jvm.ReflectJvmMapping;
import kotlin.reflect.jvm.internal.KotlinReflectionInternalError;

/**
 * The driver for Kotlin is Java's, with members as Kotlin has them: properties, objects, functions
 * outside a class, and parameters with defaults. Java's reflection knows none of these.
 */
final class KotlinCode extends Code {
  private static final int KIND_CLASS = 1;
  private static final int KIND_FILE = 2;
  private static final Set<String> GENERATED = Set.of("copy", "equals", "hashCode", "toString");

  private final Map<Object, Map<String, KCallable<?>>> known = new HashMap<>();

  private KotlinCode(File folder) throws IOException {
    super(folder, KotlinCode.class.getClassLoader());
  }

  public static void main(String[] args) throws IOException {
    // Kotlin's reflection is slow to load. If that counted towards a game, each time-out would be made longer for it.
    for (KCallable<?> each : kotlinClass(kotlin.ranges.IntRange.class).getMembers()) describe(each.toString(), each);
    Driver.serve(KotlinCode::new, args[0]);
  }

  @Override
  Object use(Object subject, String id, List<?> values) throws Exception {
    try {
      KCallable<?> member = subject == null ? null : callablesOf(subject).get(id);
      if (member == null) return super.use(subject, id, values);
      Map<KParameter, Object> args = new HashMap<>();
      Iterator<?> rest = values.iterator();
      for (KParameter each : member.getParameters()) {
        if (each.getKind() == KParameter.Kind.INSTANCE) args.put(each, instanceOf(subject));
        else if (rest.hasNext()) args.put(each, Types.convert(rest.next(), javaType(each.getType())));
      }
      Object result = member.callBy(args);
      return result == kotlin.Unit.INSTANCE ? null : unwrap(result);
    } catch (KotlinReflectionInternalError error) {
      // An Error would be taken for the solution's.
      throw new IllegalStateException(error);
    }
  }

  @Override
  List<List<Object>> describe(Object subject) {
    List<List<Object>> lines = new ArrayList<>();
    if (subject == null) return lines;
    if (subject == this) {
      for (Class<?> type : classes()) {
        if (kindOf(type) == KIND_CLASS && !kotlinClass(type).isCompanion()) lines.add(describeHolder(type));
      }
    }
    callablesOf(subject).forEach((id, member) -> lines.add(describe(id, member)));
    return lines;
  }

  private static List<Object> describe(String id, KCallable<?> member) {
    boolean isNew = member.getName().equals("<init>");
    String kind = member instanceof KProperty ? "value" : isNew ? "new" : "function";
    boolean isHidden = member.getVisibility() == KVisibility.PRIVATE || member.getVisibility() == KVisibility.PROTECTED;
    List<Object> parameters = new ArrayList<>();
    int needs = 0;
    for (KParameter each : member.getParameters()) {
      if (each.getKind() == KParameter.Kind.INSTANCE) continue;
      String name = each.getName() == null ? "this" : each.getName();
      parameters.add(String.join(":", name, bothNamesOf(each.getType(), each.isVararg() ? "vararg " : "")));
      if (!each.isOptional()) needs = parameters.size();
    }
    List<Object> fields = new ArrayList<>(List.of("member", kind, id, member.getName(), isHidden ? "private" : "public"));
    fields.addAll(List.of(isNew ? "?" : bothNamesOf(member.getReturnType(), ""), needs, "fixed"));
    fields.addAll(parameters);
    return fields;
  }

  /** By id. A class offers its constructors, and the members of its object or its companion. */
  private Map<String, KCallable<?>> callablesOf(Object subject) {
    Object key = subject == this || subject instanceof Class ? subject : List.of(subject.getClass());
    return known.computeIfAbsent(key, unused -> {
      Map<String, KCallable<?>> byId = new TreeMap<>();
      for (KCallable<?> each : subject == this ? functions() : within(subject)) {
        if (each.isSuspend() || GENERATED.contains(each.getName()) || each.getName().matches("component\\d+")) continue;
        KCallablesJvm.setAccessible(each, true);
        byId.put(each.toString(), each);
      }
      return byId;
    });
  }

  private List<KCallable<?>> functions() {
    List<KCallable<?>> functions = new ArrayList<>();
    for (Class<?> type : classes()) {
      for (Method method : kindOf(type) == KIND_FILE ? type.getDeclaredMethods() : new Method[0]) {
        KFunction<?> function = method.isSynthetic() ? null : ReflectJvmMapping.getKotlinFunction(method);
        if (function != null) functions.add(function);
      }
    }
    return functions;
  }

  private List<KCallable<?>> within(Object subject) {
    if (!(subject instanceof Class)) return membersOf(subject.getClass());
    KClass<?> type = kotlinClass((Class<?>) subject);
    if (isObject((Class<?>) subject)) return membersOf((Class<?>) subject);
    List<KCallable<?>> members = new ArrayList<>();
    boolean canBeMade = !type.isAbstract() && !type.isSealed() && !type.isInner() && !((Class<?>) subject).isEnum();
    if (canBeMade) members.addAll(type.getConstructors());
    KClass<?> companion = KClasses.getCompanionObject(type);
    if (companion != null) members.addAll(membersOf(JvmClassMappingKt.getJavaClass(companion)));
    return members;
  }

  /** Inherited ones too, short of the standard library's. */
  private List<KCallable<?>> membersOf(Class<?> type) {
    List<KCallable<?>> members = new ArrayList<>();
    if (!isTheirs(type) || kindOf(type) != KIND_CLASS) return members;
    for (KCallable<?> each : kotlinClass(type).getMembers()) {
      Method method = each instanceof KFunction ? ReflectJvmMapping.getJavaMethod((KFunction<?>) each) : null;
      boolean isConstant = each instanceof KProperty && ((KProperty<?>) each).isConst();
      if (method == null ? each instanceof KProperty && !isConstant : isTheirs(method.getDeclaringClass())) members.add(each);
    }
    return members;
  }

  private static Object instanceOf(Object subject) {
    if (!(subject instanceof Class)) return subject;
    KClass<?> type = kotlinClass((Class<?>) subject);
    return isObject((Class<?>) subject) ? type.getObjectInstance() : KClasses.getCompanionObjectInstance(type);
  }

  /** To ask Kotlin would be to make the object, and so to run its code. */
  private static boolean isObject(Class<?> type) {
    return kotlinClass(type).getConstructors().isEmpty() && !type.isInterface();
  }

  private static String bothNamesOf(KType type, String modifier) {
    String name = type.toString().equals("kotlin.Unit") ? "none" : Types.nameOf(javaType(type));
    return String.join(":", name, modifier.concat(type.toString().replaceAll(" ?/\\*.*?\\*/|!", "").replace(':', ' ')));
  }

  /** The JVM has only the content of a value class, but Kotlin's reflection wants the class. */
  private static Type javaType(KType type) {
    boolean isValue = type.getClassifier() instanceof KClass && isValueClass((KClass<?>) type.getClassifier());
    return isValue ? JvmClassMappingKt.getJavaClass((KClass<?>) type.getClassifier()) : ReflectJvmMapping.getJavaType(type);
  }

  /** Of a class with no metadata, such as Int, Kotlin searches for some each time that it is asked. */
  private static boolean isValueClass(KClass<?> type) {
    return kindOf(JvmClassMappingKt.getJavaClass(type)) == KIND_CLASS && type.isValue();
  }

  private static int kindOf(Class<?> type) {
    Metadata metadata = type.getAnnotation(Metadata.class);
    return metadata == null ? 0 : metadata.k();
  }

  private static KClass<?> kotlinClass(Class<?> type) {
    return JvmClassMappingKt.getKotlinClass(type);
  }
}
