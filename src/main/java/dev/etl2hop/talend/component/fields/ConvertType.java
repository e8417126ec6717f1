package dev.etl2hop.talend.component.fields;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** tConvertType. Select Values would parse and print by Hop's rules, so it only picks columns. */
final class ConvertType {
  private record Cast(Column from, Column to) {}

  private ConvertType() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Schema output = conversion.schema();
    List<Cast> casts = casts(conversion.settings(), input, output);
    List<Optional<Column>> sources =
        output.columns().stream()
            .map(to ->
                casts.stream()
                    .filter(cast -> cast.to().equals(to))
                    .map(Cast::from)
                    .reduce((first, last) -> last))
            .toList();
    if (conversion.mayBeNative()
        && !casts.isEmpty()
        && conversion.outputs().stream()
            .allMatch(link -> link.schema().fields().equals(output.fields()))
        && conversion.outputs("REJECT").isEmpty()
        && casts.stream()
            .noneMatch(
                cast -> emptiesText(conversion, cast) && cast.from().type() != TalendType.STRING)
        && IntStream.range(0, sources.size())
            .allMatch(index -> keepsValue(sources.get(index), output.columns().get(index)))) {
      addNative(conversion, casts, sources);
    } else {
      addJava(conversion, casts);
    }
  }

  private static void addNative(
      Conversion conversion, List<Cast> casts, List<Optional<Column>> sources) {
    Schema input = conversion.input().schema();
    List<Field> output = conversion.schema().fields();
    List<Tag> emptied =
        casts.stream()
            .filter(cast -> emptiesText(conversion, cast))
            .flatMap(cast -> NullIf.field(input.fieldName(cast.from()), "").stream())
            .toList();
    boolean reshapes =
        emptied.isEmpty()
            || !input.fields().equals(output)
            || !sources.equals(input.columns().stream().map(Optional::of).toList());
    Optional<String> previous = Optional.empty();
    if (!emptied.isEmpty()) {
      previous =
          Optional.of(
              conversion
                  .hop()
                  .then(
                      reshapes ? "empty to null" : "",
                      NullIf.TYPE,
                      input.fields(),
                      Tag.tag("fields", emptied)));
    }
    if (reshapes) {
      Reshape.add(
          conversion.hop(),
          "",
          previous,
          input.fields(),
          output,
          sources.stream().map(source -> source.map(input::fieldName)).toList());
    }
  }

  private static List<Cast> casts(Settings settings, Schema input, Schema output) {
    if (settings.flag("AUTOCAST")) {
      return output.columns().stream()
          .flatMap(to -> input.column(to.name()).map(from -> new Cast(from, to)).stream())
          .toList();
    }
    return settings.table("MANUALTABLE").stream()
        .map(row ->
            new Cast(
                input.required(row.text("INPUT_COLUMN")),
                output.required(row.text("OUTPUT_COLUMN"))))
        .toList();
  }

  private static boolean keepsValue(Optional<Column> source, Column to) {
    return to.takesAsItIs(source)
        || source
            .filter(from -> from.type().isWholeNumber() && to.type().isWholeNumber())
            .filter(from ->
                from.type().compareTo(to.type()) < 0 && (from.isPrimitive() || !to.isPrimitive()))
            .isPresent();
  }

  private static boolean emptiesText(Conversion conversion, Cast cast) {
    TalendType type = cast.from().type();
    return conversion.settings().flag("EMPTYTONULL")
        && (type == TalendType.STRING || type == TalendType.OBJECT);
  }

  private static void addJava(Conversion conversion, List<Cast> casts) {
    TalendClass java = conversion.java();
    Schema output = conversion.schema();
    String row = java.input();
    java.fields().line("int recordNumber;");
    java.in(Phase.BEGIN).line("recordNumber = 0;");
    Code code = java.in(Phase.ROW);
    code.line("%s resultRow = new %1$s();", java.type("result", output.columns()));
    code.line("List rowFaults = new ArrayList();");
    for (Cast cast : conversion.outputs().isEmpty() ? List.<Cast>of() : casts) {
      String value = row + "." + cast.from().name();
      if (emptiesText(conversion, cast)) {
        code.line("if (\"\".equals(%s)) %1$s = null;", value);
      }
      String converted = converted(cast, value);
      String statement = "resultRow.%s = %s;".formatted(cast.to().name(), converted);
      if (converted.equals(value) || conversion.settings().flag("DIEONERROR")) {
        code.text(statement);
      } else {
        code.open("try").text(statement).next("catch (Exception cause)");
        java.put(code, "ERROR_MESSAGE", "cause.getMessage()");
        code.line("rowFaults.add(%s + cause.getMessage());", Code.literal(cast.to().name() + ":"))
            .close();
      }
    }
    code.open("if (rowFaults.isEmpty())");
    java.forward(code, "resultRow", output, conversion.mainOutputs());
    code.next("else").line("String faultText = String.join(\";\", rowFaults);");
    reject(conversion, java, code);
    code.close().line("recordNumber++;");
    java.after("NB_LINE", "recordNumber");
    java.finish();
  }

  private static void reject(Conversion conversion, TalendClass java, Code code) {
    if (conversion.outputs("REJECT").isEmpty()) {
      code.line(
          "transform.logBasic(\"Row \" + (recordNumber + 1) + \" is dropped: \" + faultText);");
    }
    for (Link reject : conversion.outputs("REJECT")) {
      Rejects.send(
          java,
          code,
          "resultRow",
          conversion.schema(),
          reject,
          "faultText.contains(\"Can't support convert\") ? \"1\" : \"2\"",
          "faultText + \" - Line: \" + recordNumber");
    }
  }

  private static String converted(Cast cast, String value) {
    Column from = cast.from();
    Column to = cast.to();
    String boxed = to.type().javaType(true);
    if (to.takesAsItIs(Optional.of(from))) {
      return value;
    } else if (from.type() == TalendType.DATE && to.type() == TalendType.STRING) {
      return "%s == null ? null : TalendDate.formatDate(%s, %1$s)"
          .formatted(value, ColumnJava.pattern(from));
    } else if (from.type() == TalendType.DATE && to.type() == TalendType.LONG) {
      return "%s == null ? %s : Long.valueOf(%1$s.getTime())"
          .formatted(value, to.nullable() ? "null" : "Long.valueOf(0L)");
    } else if (!isSupported(from.type(), to.type())) {
      return "(%s) ValueCasts.unsupported(\"%s\", \"%s\")"
          .formatted(boxed, from.javaType(), to.javaType());
    } else if (to.type() == TalendType.DATE) {
      return "ValueCasts.toDate(%s, %s)".formatted(value, ColumnJava.pattern(to));
    } else if (to.type() == TalendType.DOCUMENT) {
      return ColumnJava.parse(to, value);
    }
    return "(%s) ValueCasts.to(\"%s\", %s)".formatted(boxed, to.javaType(), value);
  }

  private static boolean isSupported(TalendType from, TalendType to) {
    Set<TalendType> general = EnumSet.of(TalendType.STRING, TalendType.OBJECT);
    return from == to
        || general.contains(from)
        || general.contains(to)
        || to == TalendType.LIST
        || (isNumeric(from) && (isNumeric(to) || to == TalendType.BYTES));
  }

  private static boolean isNumeric(TalendType type) {
    return type.isNumber() || type == TalendType.CHARACTER;
  }
}
