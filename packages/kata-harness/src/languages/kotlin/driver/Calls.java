package tenpin;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Uses a declaration, in one load of the code, as the code from Kotlin's compiler would. */
final class Calls {
  private final Code code;
  private final Declaration declaration;
  private final Member member;
  /** What is called instead if an argument is left out. It is found when first wanted. */
  private Executable twin;

  Calls(Code code, Declaration declaration) throws ReflectiveOperationException {
    this.code = code;
    this.declaration = declaration;
    member = declaration.findIn(code);
  }

  /** `values` start with the instance, if it has one, and may stop short of those with defaults. */
  Object make(List<Object> values) throws Exception {
    Object result;
    if (member instanceof Field) result = open((Field) member).get(declaration.hasInstance ? values.get(0) : null);
    else result = call((Executable) member, values);
    if (declaration.valueResult == null || (result == null && declaration.isResultNullable)) return result;
    // The JVM has only the content of a value class, but its members are found by the class.
    return boxed(result, code.classNamed(declaration.valueResult));
  }

  private Object call(Executable target, List<Object> values) throws Exception {
    List<Object> args = argumentsFor(target, values);
    if (values.size() >= declaration.parameters) return invoke(target, args);
    if (target instanceof Constructor) args.subList(declaration.parameters, args.size()).clear();
    if (twin == null) twin = withDefaults(target, args.size());
    int from = isOfInstance(target) ? 1 : 0;
    for (int at = from; at < args.size(); at++) {
      Class<?> type = twin.getParameterTypes()[at];
      if (type != target.getParameterTypes()[at - from]) args.set(at, boxed(args.get(at), type));
    }
    int leftOut = -1 << (values.size() - declaration.receivers);
    args.addAll(Arrays.asList(leftOut, null));
    return invoke(twin, args);
  }

  /** The instance, if the method has one, and then one for each parameter that the JVM knows of. */
  private List<Object> argumentsFor(Executable target, List<Object> values) throws Exception {
    List<Object> args = new ArrayList<>(values.subList(0, isOfInstance(target) ? 1 : 0));
    // A value class's static method has the instance as a parameter. An object's does without it.
    int at = target.getParameterCount() < declaration.parameters ? 1 : 0;
    for (Parameter parameter : target.getParameters()) {
      // Besides those that are left out, a constructor may have one that only tells it from another.
      if (at >= values.size()) args.add(zeroOf(parameter.getType()));
      else if (declaration.valueParameters.get(at)) args.add(unboxed(values.get(at), parameter.getType()));
      else args.add(Types.convert(values.get(at), parameter.getParameterizedType()));
      at++;
    }
    return args;
  }

  /** Its twin, which takes `count` arguments and two more: a bit for each that is left out, and a null. */
  private Executable withDefaults(Executable target, int count) throws NoSuchMethodException {
    List<Executable> candidates = new ArrayList<>(List.of(target.getDeclaringClass().getDeclaredConstructors()));
    // The defaults are with the function that it overrides, and an interface may keep them in a class within it.
    for (Class<?> type : code.withSupertypes(target.getDeclaringClass())) {
      candidates.addAll(List.of(type.getDeclaredMethods()));
      for (Class<?> inner : type.getDeclaredClasses()) {
        if (inner.getSimpleName().equals("DefaultImpls")) candidates.addAll(List.of(inner.getDeclaredMethods()));
      }
    }
    String name = target instanceof Constructor ? target.getName() : target.getName().concat("$default");
    int from = isOfInstance(target) ? 1 : 0;
    for (Executable each : candidates) {
      if (!each.isSynthetic() || !each.getName().equals(name) || each.getParameterCount() != count + 2) continue;
      // Where the content of a value class may be null, the twin takes the class.
      if (contentsOf(each).subList(from, count).equals(contentsOf(target).subList(0, count - from))) return each;
    }
    throw new NoSuchMethodException(name);
  }

  /** The types of its parameters, with each value class's content in place of the class. */
  private static List<Class<?>> contentsOf(Executable target) {
    List<Class<?>> types = new ArrayList<>();
    for (Class<?> type : target.getParameterTypes()) {
      Method unbox = methodNamed("unbox-impl", type);
      types.add(unbox == null ? type : unbox.getReturnType());
    }
    return types;
  }

  private static Object boxed(Object value, Class<?> box) throws Exception {
    return box.isInstance(value) ? value : invoke(methodNamed("box-impl", box), Collections.singletonList(value));
  }

  private static Object unboxed(Object value, Class<?> type) throws Exception {
    if (value == null || value.getClass() == type) return value;
    return invoke(methodNamed("unbox-impl", value.getClass()), List.of(value));
  }

  /** `args` start with the instance, if it has one. */
  private static Object invoke(Executable target, List<Object> args) throws Exception {
    if (target instanceof Constructor) return open((Constructor<?>) target).newInstance(args.toArray());
    if (!isOfInstance(target)) return open((Method) target).invoke(null, args.toArray());
    return open((Method) target).invoke(args.get(0), args.subList(1, args.size()).toArray());
  }

  private static boolean isOfInstance(Executable target) {
    return target instanceof Method && !Modifier.isStatic(target.getModifiers());
  }

  /** If it has none, null. */
  private static Method methodNamed(String name, Class<?> type) {
    for (Method each : type.getDeclaredMethods()) {
      if (each.getName().equals(name)) return each;
    }
    return null;
  }

  private static Object zeroOf(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
