package dev.etl2hop.runtime.database;

import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.sql.SQLException;
import java.util.Locale;

/** The parts of a bulk load that are known only when it runs. */
public final class BulkLoad {
  private BulkLoad() {}

  /** A text as standard SQL writes it. */
  public static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  public static String mysqlLiteral(String text) {
    return literal(text.replace("\\", "\\\\"));
  }

  /** MySQL's name for one of Java's character sets. */
  public static String mysqlCharset(String encoding) {
    String name = encoding.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    switch (name) {
      case "utf8":
        return "utf8mb4";
      case "iso88591":
      case "iso885915":
      case "windows1252":
        return "latin1";
      case "iso88592":
        return "latin2";
      case "usascii":
        return "ascii";
      default:
        return name.replace("windows", "cp");
    }
  }

  /** Runs PostgreSQL's COPY FROM STDIN, which its driver has outside JDBC. */
  public static long copyIn(DatabaseSession session, String sql, File file) throws Exception {
    Object copier =
        session
            .connection
            .getClass()
            .getMethod("getCopyAPI", new Class<?>[0])
            .invoke(session.connection, new Object[0]);
    InputStream bytes = new FileInputStream(file);
    try {
      return ((Long)
              copier
                  .getClass()
                  .getMethod("copyIn", new Class<?>[] {String.class, InputStream.class})
                  .invoke(copier, new Object[] {sql, bytes}))
          .longValue();
    } catch (InvocationTargetException failure) {
      throw new SQLException(failure.getCause().getMessage(), failure);
    } finally {
      bytes.close();
    }
  }

  /** The command for SQL*Loader, which does not take JDBC's short form of an address with a SID. */
  public static String[] sqlLoader(String url, String user, String password, File control) {
    String service =
        url.substring(url.indexOf('@') + 1)
            .replaceFirst(
                "^([^:/(]+):(\\d+):(.+)$",
                "(description=(address=(protocol=tcp)(host=$1)(port=$2))(connect_data=(SID=$3)))");
    return new String[] {
      "sqlldr",
      "'" + user + "/" + password + "@" + service + "'",
      "CONTROL='" + control + "'",
      "LOG='" + control + ".log'"
    };
  }
}
