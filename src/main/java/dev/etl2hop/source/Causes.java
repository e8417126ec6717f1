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
    return switch (cause) {
      case StackOverflowError _ -> "it nests too deeply";
      case OutOfMemoryError _ -> "it needs more memory than Java was given (see ETL2HOP_JAVA_OPTS)";
      case SAXParseException parse -> "line " + parse.getLineNumber() + ": " + message;
      case AccessDeniedException _ -> message + ": permission denied";
      case NoSuchFileException _ -> message + ": no such file or folder";
      case FileAlreadyExistsException _ -> message + ": a file is in the way";
      case Throwable _ when message == null -> cause.getClass().getSimpleName();
      case Throwable _ when cause.getClass() == IllegalArgumentException.class -> message;
      case RuntimeException _, Error _ -> cause.getClass().getSimpleName() + ": " + message;
      default -> message;
    };
  }
}
