package dev.etl2hop.hop.java;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Processor;
import com.github.javaparser.ast.validator.postprocessors.Java10PostProcessor;
import java.util.List;
import java.util.function.Supplier;

/** Parsers that pass over comments, since changes are made to the text and not to the tree. */
public final class JavaParsers {
  private JavaParsers() {}

  /** The quicker one, which does not ask what a version of Java allows. */
  public static JavaParser anyVersion() {
    return new JavaParser(
        new ParserConfiguration().setAttributeComments(false).setLanguageLevel(null));
  }

  /** For the newest Java that Talend runs on. It also tells {@code var} from a class. */
  public static JavaParser java17() {
    JavaParser parser = anyVersion();
    parser.getParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17);
    return parser;
  }

  /** As {@link #java17}, but leaves it to a compiler to refuse what that version does. */
  public static JavaParser uncheckedJava17() {
    JavaParser parser = java17();
    List<Supplier<Processor>> steps = parser.getParserConfiguration().getProcessors();
    steps.clear();
    new Java10PostProcessor().getPostProcessors().forEach(step -> steps.add(() -> step));
    return parser;
  }
}
