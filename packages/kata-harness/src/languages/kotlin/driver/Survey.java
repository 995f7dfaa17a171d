package tenpin;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import kotlin.reflect.jvm.ReflectJvmMapping;
import kotlin.reflect.jvm.internal.KotlinReflectionInternalError;

/** Asks Kotlin's reflection what a build declares. It runs none of the build's code. */
final class Survey {
  private static final int KIND_CLASS = 1;
  private static final int KIND_FILE = 2;
  private static final String GENERATED = "copy|equals|hashCode|toString|component\\d+";
  /** Kotlin writes what an alias stands for in a comment after it. Only that says how a test spells a value. */
  private static final String ALIAS = "[\\w.]+(?:<[^/]*>)?\\?? /\\* = ([^/]*) \\*/";

  private final Catalogue catalogue = new Catalogue();
  private final Code code;

  private Survey(Code code) {
    this.code = code;
  }

  static Catalogue of(Code code) {
    Survey survey = new Survey(code);
    for (Class<?> type : code.classes()) {
      if (kindOf(type) == KIND_FILE) survey.addFile(type);
      if (kindOf(type) == KIND_CLASS) ifSupported(() -> survey.addClass(type));
    }
    return survey.catalogue;
  }

  /** Kotlin's reflection fails on some things, such as the entries of an enum. That must not cost the rest. */
  private static void ifSupported(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | AssertionError | LinkageError | KotlinReflectionInternalError error) {
      // It is left out.
    }
  }

  private void addFile(Class<?> type) {
    List<KCallable<?>> functions = new ArrayList<>();
    for (Method method : type.getDeclaredMethods()) {
      if (!method.isSynthetic()) ifSupported(() -> functions.add(ReflectJvmMapping.getKotlinFunction(method)));
    }
    // Those that Kotlin does not know as functions, such as a property's getter.
    functions.removeIf(Objects::isNull);
    catalogue.functions.putAll(byId(functions));
  }

  private void addClass(Class<?> raw) {
    KClass<?> type = kotlinClass(raw);
    addInstancesOf(type);
    if (type.isCompanion()) return;
    Map<String, Declaration> members = byId(canBeMade(raw) ? type.getConstructors() : List.of());
    KClass<?> object = isObject(raw) ? type : KClasses.getCompanionObject(type);
    if (object != null) {
      members.putAll(addInstancesOf(object));
      catalogue.objectFields.put(raw.getName(), object == type ? "INSTANCE" : object.getSimpleName());
    }
    catalogue.ofClasses.put(raw.getName(), members);
  }

  /** Gives their members. An object's are its class's too, and are surveyed only once. */
  private Map<String, Declaration> addInstancesOf(KClass<?> type) {
    String name = JvmClassMappingKt.getJavaClass(type).getName();
    return catalogue.ofInstances.computeIfAbsent(name, unused -> byId(type.getMembers()));
  }

  private Map<String, Declaration> byId(Collection<? extends KCallable<?>> members) {
    Map<String, Declaration> byId = new TreeMap<>();
    for (KCallable<?> each : members) {
      ifSupported(() -> {
        if (isOffered(each)) byId.put(idOf(each), declarationOf(each));
      });
    }
    return byId;
  }

  private boolean isOffered(KCallable<?> member) {
    if (member.isSuspend() || member.getName().matches(GENERATED)) return false;
    if (member instanceof KProperty) return !((KProperty<?>) member).isConst();
    // Inherited functions too, short of the standard library's.
    return code.isTheirs(compiledFrom(member).getDeclaringClass());
  }

  private static Declaration declarationOf(KCallable<?> member) {
    Declaration declaration = new Declaration(compiledFrom(member));
    declaration.line.addAll(lineOf(member));
    for (KParameter each : member.getParameters()) {
      declaration.valueParameters.set(declaration.parameters++, valueClassOf(each.getType()) != null);
      if (each.getKind() != KParameter.Kind.VALUE) declaration.receivers++;
      if (each.getKind() == KParameter.Kind.INSTANCE) declaration.hasInstance = true;
    }
    Class<?> result = valueClassOf(member.getReturnType());
    if (result != null) declaration.valueResult = result.getName();
    declaration.isResultNullable = member.getReturnType().isMarkedNullable();
    return declaration;
  }

  /** In the JVM's terms, since Kotlin takes milliseconds to write out a type. */
  private static String idOf(KCallable<?> member) {
    return String.join(" ", member.getName(), compiledFrom(member).toString());
  }

  /** Its method, constructor or field. */
  private static Member compiledFrom(KCallable<?> member) {
    if (member instanceof KProperty) {
      Method getter = ReflectJvmMapping.getJavaGetter((KProperty<?>) member);
      return getter == null ? ReflectJvmMapping.getJavaField((KProperty<?>) member) : getter;
    }
    Method method = ReflectJvmMapping.getJavaMethod((KFunction<?>) member);
    return method == null ? ReflectJvmMapping.getJavaConstructor((KFunction<?>) member) : method;
  }

  private static List<Object> lineOf(KCallable<?> member) {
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
    List<Object> fields = new ArrayList<>(List.of("member", kind, idOf(member), member.getName()));
    fields.add(isHidden ? "private" : "public");
    fields.addAll(List.of(isNew ? "?" : bothNamesOf(member.getReturnType(), ""), needs, "fixed"));
    fields.addAll(parameters);
    return fields;
  }

  private static boolean canBeMade(Class<?> raw) {
    KClass<?> type = kotlinClass(raw);
    return !(type.isAbstract() || type.isSealed() || type.isInner() || raw.isEnum() || raw.isLocalClass());
  }

  /** To ask Kotlin would be to make the object, and so to run its code. */
  private static boolean isObject(Class<?> type) {
    return kotlinClass(type).getConstructors().isEmpty() && !type.isInterface();
  }

  private static String bothNamesOf(KType type, String modifier) {
    String written = withoutAliases(type.toString());
    String name = written.equals("kotlin.Unit") ? "none" : Types.nameOf(javaType(type));
    return String.join(":", name, modifier.concat(written.replaceAll(" ?/\\*.*?\\*/|!", "").replace(':', ' ')));
  }

  /** One may stand for another. */
  private static String withoutAliases(String type) {
    String plainer = type.replaceAll(ALIAS, "$1");
    return plainer.equals(type) ? type : withoutAliases(plainer);
  }

  /** The JVM has only the content of a value class, but a test has to make the class. */
  private static Type javaType(KType type) {
    return valueClassOf(type) == null ? ReflectJvmMapping.getJavaType(type) : valueClassOf(type);
  }

  /** For any other type, null. */
  private static Class<?> valueClassOf(KType type) {
    if (!(type.getClassifier() instanceof KClass)) return null;
    Class<?> raw = JvmClassMappingKt.getJavaClass((KClass<?>) type.getClassifier());
    // Of a class with no metadata, such as Int, Kotlin searches for some each time that it is asked.
    return kindOf(raw) == KIND_CLASS && kotlinClass(raw).isValue() ? raw : null;
  }

  private static int kindOf(Class<?> type) {
    Metadata metadata = type.getAnnotation(Metadata.class);
    return metadata == null ? 0 : metadata.k();
  }

  private static KClass<?> kotlinClass(Class<?> type) {
    return JvmClassMappingKt.getKotlinClass(type);
  }
}
