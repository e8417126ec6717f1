package dev.etl2hop.hop.java;
import com.github.javaparser.ast.validator.postprocessors.Java10PostProcessor;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;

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

  /** Tells {@code var} from a class too, and leaves it to a compiler to refuse what Java does. */
  public static JavaParser withVar() {
    JavaParser parser = anyVersion();
    parser.getParserConfiguration().getProcessors().add(0, () -> new Java10PostProcessor().getPostProcessors().get(0));
    return parser;
  }
}
