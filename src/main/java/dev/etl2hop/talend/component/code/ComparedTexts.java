package dev.etl2hop.talend.component.code;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.java.JavaText;
import dev.etl2hop.talend.model.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds a text that is compared with a literal by ==. That holds only for the literal's own object,
 * which in Talend comes from any component that has the same literal.
 */
final class ComparedTexts {
  static final FindingKind SAME_OBJECT =
      FindingKind.partial(
          "text-compared-as-object",
          "It compares a text by == or != with a literal that another component has too. Talend handed on the literal itself, where Hop may hand on a copy.",
          "Use equals, and convert again.");

  private static final Pattern LITERAL =
      Pattern.compile("([!=]=\\s*+)?(" + JavaText.LITERAL + ")(\\s*+[!=]=)?");

  /** The components that have each literal, other than in a comparison. */
  private final Supplier<SetMultimap<String, String>> holders;

  ComparedTexts(List<Node> job) {
    holders =
        Suppliers.memoize(() -> {
          SetMultimap<String, String> byLiteral = HashMultimap.create();
          job.forEach(node ->
              literals(node.expressions(), false)
                  .forEach(literal -> byLiteral.put(literal, node.name())));
          return byLiteral;
        });
  }

  Optional<Finding> in(Node node) {
    return literals(node.expressions().filter(ComparedTexts::compares), true)
        .flatMap(literal -> holders.get().get(literal).stream())
        .filter(holder -> !holder.equals(node.name()))
        .findFirst()
        .map(_ -> SAME_OBJECT.with());
  }

  private static boolean compares(String java) {
    return java.contains("==") || java.contains("!=");
  }

  private static Stream<String> literals(Stream<String> code, boolean compared) {
    return code.flatMap(java -> LITERAL.matcher(java).results())
        .filter(found -> compared == (found.group(1) != null || found.group(3) != null))
        .map(found -> found.group(2));
  }
}
