package dev.etl2hop.hop.java;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Imports, one by one, the common classes that Hop imports by the package. Janino looks for any
 * other name in thirteen packages and through the loader of each carried class, which is most of
 * the time that a pipeline takes to start. A fixed list keeps the output the same on every Java.
 */
final class NamedImports {
  /** The names in the constructor that Hop adds to a transform's class. */
  static final Set<String> OF_CONSTRUCTOR =
      Set.of(
          "HopTransformException",
          "UserDefinedJavaClass",
          "UserDefinedJavaClassData",
          "UserDefinedJavaClassMeta");

  /** Each line has a package, and then its classes. */
  private static final Map<String, String> QUALIFIED =
      qualified(
          "java.lang Boolean Byte CharSequence Character Class Comparable Double Exception Float"
              + " IllegalArgumentException IllegalStateException Integer InterruptedException Long"
              + " Math Number NumberFormatException Object Override ReflectiveOperationException"
              + " RuntimeException Short String StringBuilder SuppressWarnings System Thread Throwable",
          "java.util ArrayList Arrays Collections HashMap LinkedHashMap List Map Properties",
          "org.apache.hop.core.exception HopTransformException",
          "org.apache.hop.core.row IRowMeta",
          "org.apache.hop.core.variables IVariables",
          "org.apache.hop.pipeline.transform TransformMeta",
          "org.apache.hop.pipeline.transforms.userdefinedjavaclass TransformClassBase"
              + " UserDefinedJavaClass UserDefinedJavaClassData UserDefinedJavaClassMeta");

  private NamedImports() {}

  /** Import lines for those of the names that are on the list, and that pass the test. */
  static String of(Stream<String> names, Predicate<String> isFree) {
    return names
        .filter(QUALIFIED::containsKey)
        .filter(isFree)
        .map(name -> "import " + QUALIFIED.get(name) + ";\n")
        .distinct()
        .sorted()
        .collect(joining());
  }

  private static Map<String, String> qualified(String... lines) {
    Map<String, String> byName = new HashMap<>();
    for (String line : lines) {
      List<String> words = Splitter.on(' ').splitToList(line);
      words.stream().skip(1).forEach(name -> byName.put(name, words.getFirst() + "." + name));
    }
    return byName;
  }
}
