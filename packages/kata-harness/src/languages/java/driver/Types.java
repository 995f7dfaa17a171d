package tenpin;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/** Java's types: the protocol's name for each, and a request's value as one. */
final class Types {
  private static final List<Class<?>> WHOLE_NUMBERS =
      List.of(
          int.class, long.class, short.class, byte.class,
          Integer.class, Long.class, Short.class, Byte.class);

  private Types() {}

  static String nameOf(Type type) {
    Class<?> raw = rawClass(type);
    if (itemType(type) != null) return String.join("", "[", nameOf(itemType(type)), "]");
    if (WHOLE_NUMBERS.contains(raw)) return "int";
    if (raw == String.class || raw == CharSequence.class) return "text";
    if (raw == char.class || raw == Character.class) return "char";
    if (raw == boolean.class || raw == Boolean.class) return "boolean";
    if (raw == void.class) return "none";
    return raw == Object.class ? "?" : raw.getSimpleName();
  }

  /** The protocol's name, and then Java's. */
  static String bothNamesOf(Type type) {
    return String.join(":", nameOf(type), type.getTypeName());
  }

  /** The same for a result, which goes by what it holds if it is a future or an optional. */
  static String bothNamesOfResult(Type type) {
    Class<?> raw = rawClass(type);
    boolean holds = raw == Optional.class || Future.class.isAssignableFrom(raw);
    if (!holds || !(type instanceof ParameterizedType)) return bothNamesOf(type);
    Type content = ((ParameterizedType) type).getActualTypeArguments()[0];
    return String.join(":", nameOf(content), type.getTypeName());
  }

  static Object convert(Object value, Type type) {
    Class<?> raw = rawClass(type);
    Type itemType = itemType(type);
    if (value instanceof List && itemType != null) {
      List<Object> items =
          raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
      for (Object item : (List<?>) value) items.add(convert(item, itemType));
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

  /** The last item of a list or an array, or null if it is empty. */
  static Object lastOf(Object items) {
    Object array = items instanceof List ? ((List<?>) items).toArray() : items;
    return Array.getLength(array) == 0 ? null : Array.get(array, Array.getLength(array) - 1);
  }

  private static Class<?> rawClass(Type type) {
    if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return rawClass(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof GenericArrayType) {
      return Array.newInstance(rawClass(itemType(type)), 0).getClass();
    }
    return type instanceof Class ? (Class<?>) type : Object.class;
  }

  /** The type of a list's or an array's items. For any other type, null. */
  private static Type itemType(Type type) {
    if (type instanceof GenericArrayType) {
      return ((GenericArrayType) type).getGenericComponentType();
    }
    Class<?> raw = rawClass(type);
    boolean isList = Iterable.class.isAssignableFrom(raw) && raw.isAssignableFrom(LinkedList.class);
    if (!isList && raw != ArrayList.class) return raw.getComponentType();
    if (type instanceof ParameterizedType) {
      return ((ParameterizedType) type).getActualTypeArguments()[0];
    }
    return Object.class;
  }
}
