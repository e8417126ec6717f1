package dev.etl2hop.talend.component.database;

import com.google.common.base.Splitter;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Locale;

/** A schema's column in CREATE TABLE. */
final class ColumnDefinition {
  /** The order of the types in {@link #defaults}. */
  private static final List<TalendType> ORDER =
      List.of(
          TalendType.STRING,
          TalendType.BOOLEAN,
          TalendType.BYTE,
          TalendType.SHORT,
          TalendType.INTEGER,
          TalendType.LONG,
          TalendType.FLOAT,
          TalendType.DOUBLE,
          TalendType.BIG_DECIMAL,
          TalendType.CHARACTER,
          TalendType.DATE,
          TalendType.BYTES,
          TalendType.OBJECT);

  private static final String TEXT =
      "N?(VAR)?CHAR(ACTER)?2?|(N?CHAR|CHARACTER) VARYING|UNI(VAR)?CHAR|VARGRAPHIC";
  private static final String DECIMAL = "DEC|DECIMAL|NUMERIC|NUMBER|FIXED";

  private ColumnDefinition() {}

  static String of(Vendor vendor, Column column) {
    return type(vendor, column)
        + defaultValue(column.defaultValue().strip())
        + (column.nullable() ? "" : " NOT NULL");
  }

  static String type(Vendor vendor, Column column) {
    String type = column.databaseType().strip();
    // A schema that came from a file has Java's names in place of the database's.
    if (type.isEmpty()
        || (type.equals(column.type().javaType(true))
            && !type.matches("Integer|Date|Boolean|Float"))) {
      int index = ORDER.indexOf(column.type());
      type =
          Splitter.on(',').splitToList(defaults(vendor)).get(index < 0 ? ORDER.size() - 1 : index);
    }
    boolean unsigned = type.endsWith(" UNSIGNED");
    String base = unsigned ? type.substring(0, type.lastIndexOf(' ')) : type;
    return base
        + size(vendor, base.toUpperCase(Locale.ROOT), column)
        + (unsigned ? " UNSIGNED" : "");
  }

  private static String size(Vendor vendor, String type, Column column) {
    int length = Math.max(0, column.length());
    int precision = Math.max(0, column.precision());
    boolean scaled =
        type.matches(DECIMAL)
            || (vendor.isMysql() && type.matches("FLOAT|DOUBLE"))
            || (vendor == Vendor.SQL_SERVER && type.endsWith("INT IDENTITY") && precision > 0);
    if (scaled) {
      return length == 0 ? "" : "(" + length + "," + precision + ")";
    } else if (type.matches(vendor == Vendor.ORACLE ? "TIMESTAMP" : "DATETIME2|DATETIMEOFFSET")) {
      return column.precision() < 0 ? "" : "(" + precision + ")";
    } else if (!type.matches(TEXT) && !type.matches(sized(vendor))) {
      return "";
    } else if (length > 0 || (vendor.isMysql() && type.matches(TEXT + "|VARBINARY"))) {
      // Talend does make a MySQL column VARCHAR(0) when its length is not stated.
      return "(" + length + ")";
    }
    return vendor == Vendor.SQL_SERVER && type.matches("N?VAR(CHAR|BINARY)") ? "(MAX)" : "";
  }

  /** The types that take a length, besides those for text. */
  private static String sized(Vendor vendor) {
    return switch (vendor) {
      case MYSQL, MARIADB -> "(TINY|SMALL|MEDIUM|BIG)?INT|(VAR)?BINARY|BIT";
      case POSTGRESQL, GREENPLUM, PARACCEL -> "BIT|INTERVAL|TIME|TIMESTAMP";
      case SQL_SERVER, HANA, TERADATA -> "FLOAT|VARBINARY|VARBYTE";
      case DB2, DERBY -> "[BC]LOB";
      default -> "RAW|VARBINARY";
    };
  }

  private static String defaults(Vendor vendor) {
    return switch (vendor) {
      case MYSQL, MARIADB ->
          "VARCHAR,BIT,TINYINT,SMALLINT,INT,BIGINT,FLOAT,DOUBLE,DECIMAL,CHAR,DATETIME,BLOB,BLOB";
      case POSTGRESQL ->
          "VARCHAR,BOOL,INT2,INT2,INT4,INT8,FLOAT4,FLOAT8,NUMERIC,CHAR,TIMESTAMP,BYTEA,POINT";
      case GREENPLUM, PARACCEL ->
          "VARCHAR,BOOL,INT2,INT2,INT4,INT8,FLOAT4,FLOAT8,NUMERIC,CHAR,DATE,BYTEA,POINT";
      case SQL_SERVER ->
          "VARCHAR,BIT,TINYINT,SMALLINT,INT,BIGINT,REAL,FLOAT,DECIMAL,CHAR,DATETIME,BINARY,VARBINARY";
      case SYBASE ->
          "VARCHAR,BIT,TINYINT,SMALLINT,INT,BIGINT,FLOAT,DOUBLE PRECISION,DECIMAL,CHAR,DATE,BINARY,BINARY";
      case ORACLE ->
          "VARCHAR2,NUMBER,SMALLINT,SMALLINT,INT,NUMBER,FLOAT,DOUBLE PRECISION,DEC,CHAR,DATE,BLOB,BLOB";
      case SQLITE, HSQLDB ->
          "VARCHAR,BIT,TINYINT,SMALLINT,INT,BIGINT,FLOAT,DOUBLE,DECIMAL,CHAR,DATE,BLOB,BLOB";
      case ACCESS ->
          "VARCHAR,YESNO,TINYINT,SMALLINT,INTEGER,INTEGER,FLOAT,DOUBLE,NUMERIC,VARCHAR,DATE,OLE,OLE";
      case DB2 ->
          "VARCHAR,CHAR,SMALLINT,SMALLINT,INTEGER,BIGINT,FLOAT,DOUBLE,DECIMAL,CHARACTER,TIMESTAMP,BLOB,BLOB";
      case TERADATA ->
          "VARCHAR,BYTEINT,BYTEINT,SMALLINT,INTEGER,BIGINT,DECIMAL,FLOAT,DECIMAL,CHAR,TIMESTAMP,VARBYTE,BLOB";
      case INFORMIX ->
          "VARCHAR,BOOLEAN,SMALLINT,SMALLINT,INTEGER,INT8,SMALLFLOAT,FLOAT,DECIMAL,CHAR,DATETIME YEAR TO FRACTION,BLOB,BLOB";
      case HIVE ->
          "STRING,BOOLEAN,TINYINT,SMALLINT,INT,BIGINT,FLOAT,DOUBLE,DECIMAL,STRING,TIMESTAMP,BINARY,STRING";
      case BIGQUERY ->
          "STRING,BOOL,INT64,INT64,INT64,INT64,FLOAT64,FLOAT64,NUMERIC,STRING,TIMESTAMP,BYTES,STRING";
      case REDSHIFT ->
          "VARCHAR,BOOLEAN,SMALLINT,SMALLINT,INTEGER,BIGINT,REAL,DOUBLE PRECISION,DECIMAL,CHAR,DATE,VARBYTE,VARCHAR";
      case NETEZZA, JDBC, ODBC ->
          "VARCHAR,BOOLEAN,SMALLINT,SMALLINT,INTEGER,BIGINT,FLOAT,DOUBLE PRECISION,NUMERIC,CHAR,TIMESTAMP,BLOB,BLOB";
      case AS400,
          DERBY,
          EXASOL,
          FIREBIRD,
          HANA,
          INGRES,
          INTERBASE,
          MAXDB,
          SNOWFLAKE,
          VECTORWISE,
          VERTICA ->
          "VARCHAR,BOOLEAN,SMALLINT,SMALLINT,INTEGER,BIGINT,FLOAT,DOUBLE PRECISION,DECIMAL,CHAR,DATE,BINARY,BLOB";
    };
  }

  /** Quotes of either kind make it a text, even around a function that the Studio read back. */
  private static String defaultValue(String value) {
    if (value.isEmpty() || value.equals("\"\"")) {
      return "";
    }
    return " DEFAULT "
        + (value.matches("(?s)[\"'].*[\"']")
            ? "'" + value.substring(1, value.length() - 1) + "'"
            : value);
  }
}
