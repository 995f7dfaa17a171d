package tenpin;

import java.io.Serializable;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.BitSet;

/** A function, constructor or property, with all that it takes to use it without Kotlin's reflection. */
final class Declaration implements Serializable {
  private static final long serialVersionUID = 1;

  /** Its line in a list of members. */
  final ArrayList<Object> line = new ArrayList<>();
  /** Which of its parameters are of a value class. */
  final BitSet valueParameters = new BitSet();
  /** How many parameters it has, with its receivers. */
  int parameters;
  /** How many of them are receivers, which come first: its instance, and what it extends. */
  int receivers;
  boolean hasInstance;
  /** The name of the value class that it returns, if it does. */
  String valueResult;
  boolean isResultNullable;

  private final String owner;
  private final String signature;

  Declaration(Member compiled) {
    owner = compiled.getDeclaringClass().getName();
    signature = compiled.toString();
  }

  /** The method, constructor or field that it was compiled to, in one load of the code. */
  Member findIn(Code code) throws ReflectiveOperationException {
    Class<?> type = code.classNamed(owner);
    Member[][] kinds = {type.getDeclaredMethods(), type.getDeclaredConstructors(), type.getDeclaredFields()};
    for (Member[] members : kinds) {
      for (Member each : members) {
        if (each.toString().equals(signature)) return each;
      }
    }
    throw new NoSuchMethodException(signature);
  }
}
