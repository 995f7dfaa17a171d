package tenpin;

import java.text.CharacterIterator;
import java.text.StringCharacterIterator;
import java.util.ArrayList;
import java.util.List;

/** As much of JSON as requests use, since Java has no reader for it: lists, strings, integers and null. */
final class Json {
  private Json() {}

  static List<?> readList(String text) {
    return (List<?>) read(new StringCharacterIterator(text));
  }

  private static Object read(CharacterIterator text) {
    if (text.current() == '[') {
      List<Object> items = new ArrayList<>();
      for (text.next(); text.current() != ']'; ) {
        items.add(read(text));
        if (text.current() == ',') text.next();
      }
      text.next();
      return items;
    }
    StringBuilder word = new StringBuilder();
    if (text.current() == '"') {
      while (text.next() != '"') word.append(text.current() == '\\' ? text.next() : text.current());
      text.next();
      return word.toString();
    }
    for (; text.current() != ',' && text.current() != ']'; text.next()) word.append(text.current());
    return "null".contentEquals(word) ? null : Integer.valueOf(word.toString());
  }
}
