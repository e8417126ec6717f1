package dev.etl2hop.source;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.xml.sax.SAXParseException;

/** Words for why something failed. */
public final class Causes {
  private static final int MAX_LENGTH = 500;

  private Causes() {}

  /** One line about the root cause. */
  public static String of(Throwable failure) {
    String text = describe(Throwables.getRootCause(failure));
    return Ascii.truncate(text.strip().replaceAll("\\s+", " "), MAX_LENGTH, "...");
  }

  private static String describe(Throwable cause) {
    String message = cause.getMessage();
    if (cause instanceof StackOverflowError) {
      return "it nests too deeply";
    } else if (cause instanceof OutOfMemoryError) {
      return "it needs more memory than Java was given (see ETL2HOP_JAVA_OPTS)";
    } else if (cause instanceof SAXParseException parse) {
      return "line " + parse.getLineNumber() + ": " + message;
    } else if (cause instanceof AccessDeniedException) {
      return message + ": permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return message + ": no such file or folder";
    } else if (cause instanceof FileAlreadyExistsException) {
      return message + ": a file is in the way";
    } else if (message == null) {
      return cause.getClass().getSimpleName();
    } else if (cause.getClass() == IllegalArgumentException.class) {
      return message;
    } else if (cause instanceof RuntimeException || cause instanceof Error) {
      return cause.getClass().getSimpleName() + ": " + message;
    }
    return message;
  }
}
