package dev.etl2hop.talend.component;

import com.google.common.base.CaseFormat;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.component.code.JobCode;
import dev.etl2hop.talend.component.regroup.MemorizeRows;
import dev.etl2hop.talend.java.ClassCompiler;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.JobScope;
import dev.etl2hop.talend.java.UserCode;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.plan.Iterations;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Builds the Java class of a component. Its code may use what Talend's could: the rows by their
 * links' names, context, globalMap, jobName and the routines; and jobRun, which is the runtime's.
 * Those are declared when they are used. A converter's own names are two words, such as rowCount,
 * which keeps them apart from the names of links.
 */
public final class TalendClass {
  private final Conversion conversion;
  private final ComponentClass target = new ComponentClass();
  private final Set<String> rows = new HashSet<>();
  private final Map<String, Parameter> parameters = new LinkedHashMap<>();
  private final List<Link> pulled = new ArrayList<>();
  private final Map<String, Call.Target> calls = new LinkedHashMap<>();
  private final List<UserCode> statements = new ArrayList<>();
  private final List<String> outsideCalls = new ArrayList<>();
  private final Code afterValues = new Code();

  TalendClass(Conversion conversion) {
    this.conversion = conversion;
  }

  public Code in(Phase phase) {
    return target.in(phase);
  }

  public Code fields() {
    return target.fields();
  }

  public Code members() {
    return target.members();
  }

  public Code constructor() {
    return target.constructor();
  }

  /** Declares statements of the user's, so that a fault in them is reported with its line. */
  public void addStatements(UserCode code) {
    statements.add(code);
  }

  /** Declares a call, such as Text.clean, that comes from outside the component's settings. */
  public void addCall(String method) {
    outsideCalls.add(method);
  }

  public boolean hasStatements() {
    return !statements.isEmpty();
  }

  /** Declares that rows go out only at the end. */
  public void holdRows() {
    target.holdRows();
    conversion.holdsRows();
  }

  /** Takes the main input: each row is in the returned variable when {@link Phase#ROW} starts. */
  public String input() {
    Link link = conversion.input();
    target.inputType(type(link));
    in(Phase.ROW).line("%s = (%s) incoming;", row(link), type(link));
    if (conversion.plan().isShared(link)) {
      in(Phase.ROW).line("jobRun.shareRow(%s, %s);", Code.literal(link.name()), link.name());
    }
    return link.name();
  }

  /** The variable for a link's row, which starts as an empty row. */
  public String row(Link link) {
    if (rows.add(link.name())) {
      fields().line("%s %s = new %1$s();", type(link), link.name());
    }
    return link.name();
  }

  /** The class of a link's rows. */
  public String type(Link link) {
    return type(link.name(), link.schema().columns());
  }

  /** Declares a class with these columns, for rows that belong to no link. */
  public String type(String name, List<Column> columns) {
    Stream.concat(Stream.of(name), columns.stream().map(Column::name))
        .filter(word -> !SourceVersion.isIdentifier(word))
        .findFirst()
        .ifPresent(word -> {
          throw new CannotConvert(JavaExpression.NOT_JAVA.with().quoting(word));
        });
    target.rowClass(
        name + "Struct",
        columns.stream().map(each -> each.javaType() + " " + each.name()).toList());
    return name + "Struct";
  }

  /** A statement that sends the link's variable down the link. */
  public String send(Link link) {
    return send(link, row(link));
  }

  /** A statement that sends any row that has no column that the link lacks. */
  public String send(Link link, String row) {
    return "send(%s, %s);".formatted(Code.literal(link.name()), row);
  }

  /** Sends a row down each link, with the columns of the same name; the others stay empty. */
  public void forward(Code code, String row, Schema schema, List<Link> links) {
    for (Link link : links) {
      if (link.schema().takesRowsOf(schema)) {
        code.text(send(link, row));
      } else {
        copy(code, row, schema, link).text(send(link));
      }
    }
  }

  /** Starts a new row for the link, with the values of the columns of the same name. */
  public Code copy(Code code, String row, Schema schema, Link link) {
    code.line("%s = new %s();", row(link), type(link));
    link.schema().columns().stream()
        .filter(column -> schema.column(column.name()).isPresent())
        .forEach(column -> code.line("%s.%s = %s.%2$s;", link.name(), column.name(), row));
    return code;
  }

  /** As {@link #copy}, from the main input's row; an empty row where there is no input. */
  public Code copyInput(Code code, Link link) {
    Optional<Link> input = conversion.optionalInput();
    return copy(
        code, input.map(Link::name).orElse(""), input.map(Link::schema).orElse(Schema.EMPTY), link);
  }

  /** Java for a List of all the rows of a lookup, which runs the lookup's flow. */
  public String readAll(Link link) {
    pulled.add(link);
    return "readAll(%s, %s.class)".formatted(Code.literal(link.name()), type(link));
  }

  /** A statement that runs an input's flow, with {@link Phase#ROW} for each of its rows. */
  public String stream(Link link) {
    pulled.add(link);
    return "stream(%s, %s.class);".formatted(Code.literal(link.name()), type(link));
  }

  /** Java for a runtime Executor of another file. */
  public String executor(String tag, Call.Target file) {
    boolean isNew = calls.putIfAbsent(tag, file) == null;
    String field = "executor" + (List.copyOf(calls.keySet()).indexOf(tag) + 1);
    if (isNew) {
      fields().line("Executor %s;", field);
      constructor().line("%s = new Executor(this, transform, %s);", field, Code.literal(tag));
    }
    return field;
  }

  /** Takes one turn of each ITERATE link. The component must be registered as a loop. */
  public void iterate(Code code) {
    List<Link> inPlace = conversion.plan().graph().from(conversion.node(), Link.Kind.TURN);
    conversion.plan().graph().from(conversion.node()).stream()
        .filter(link -> link.connector().equals(Iterations.TURN_CONNECTOR))
        .sorted(Comparator.comparingInt(Link::outputOrder))
        .filter(link -> link.kind() != Link.Kind.TURN || link.equals(inPlace.getFirst()))
        .forEach(link -> {
          switch (link.kind()) {
            case TURN -> code.line("turn(LOOP);");
            case MAIN -> code.text(send(link, "new Object[0]"));
            default -> code.line("%s.run();", executor(link.name(), new Call.Turn(link.target())));
          }
        });
  }

  /** A setting's own Java; the fallback is Java too, for when the setting is blank. */
  public String expression(String setting, String fallback) {
    return conversion.text().expression(setting, fallback).java();
  }

  /** Java for a text setting. It goes to the Parameters tab where Hop can resolve it. */
  public String text(String setting, String fallback) {
    JavaExpression expression = conversion.text().expression(setting, fallback);
    return conversion
        .text()
        .withoutJava(expression)
        .map(text -> parameter(setting, text))
        .orElse("String.valueOf(" + expression + ")");
  }

  /** Java for the java.io.File that a setting names. A relative one starts from the base folder. */
  public String file(String setting) {
    conversion.text().notePath(conversion.text().shown(setting));
    return "BaseFolder.file(transform, " + text(setting, "\"\"") + ")";
  }

  /**
   * Java for what a file input reads, which is a path or a stream: see the runtime's TextSource.
   */
  public String source(String setting) {
    JavaExpression expression = conversion.text().expression(setting, "\"\"");
    conversion.text().notePath(conversion.text().shown(setting));
    return conversion
        .text()
        .withoutJava(expression)
        .map(text -> parameter(setting, text))
        .orElse(expression.java());
  }

  /** Java for a password, whose value goes to the secrets file. */
  public String secret(String setting) {
    return parameter(setting, conversion.text().secret(setting));
  }

  /** Java for a value that users can change in the Parameters tab. */
  public String parameter(String tag, String hopText) {
    parameters.put(tag, new Parameter(tag, hopText, ""));
    return "parameter(" + Code.literal(tag) + ")";
  }

  /** Puts one of the component's entries, such as NB_LINE, into globalMap if the job reads it. */
  public void put(Code code, String entry, String value) {
    if (conversion.isRead(entry)) {
      code.line(
          "globalMap.put(%s, %s);", Code.literal(conversion.node().name() + "_" + entry), value);
    }
  }

  /** As {@link #put}, at the end. */
  public void after(String entry, String value) {
    put(afterValues, entry, value);
  }

  /** Counts how often this point in the code is reached, for an entry such as NB_LINE. */
  public void count(Code code, String entry) {
    if (conversion.isRead(entry)) {
      String counter = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, entry + "_COUNT");
      if (rows.add(counter)) {
        fields().line("int %s;", counter);
        target.first(Phase.BEGIN).line("%s = 0;", counter);
        after(entry, counter);
      }
      code.line("%s++;", counter);
    }
  }

  /** Compiles the class and adds it as the component's own transform. */
  public String finish() {
    return finish("", conversion.schema().fields());
  }

  /**
   * Compiles the class and adds it behind the component's last transform.
   *
   * @param fields the layout of its rows, for a transform of this component that follows it
   */
  public String finish(String suffix, List<Field> fields) {
    Fragment fragment = conversion.hop();
    if (conversion.plan().awaitsOutputs(conversion.node())) {
      constructor().line("awaitsOutputs = true;");
    }
    String name =
        fragment.then(
            Transform.of(fragment.nameFor(suffix), fragment.nextPosition(), compile()), fields);
    pulled.forEach(link -> fragment.receive(link, name, RowHop.Kind.INFO));
    conversion.plan().graph().into(conversion.node()).stream()
        .filter(link -> link.kind() == Link.Kind.TURN)
        .forEach(link -> fragment.receiveTurns(link, name));
    calls.forEach((tag, file) -> fragment.call(new Call(name, tag, file)));
    return name;
  }

  /** Compiles the class, for a caller that places it itself. */
  public JavaClass compile() {
    JobPlan plan = conversion.plan();
    in(Phase.END).add(afterValues);
    if (plan.observesFailures() && in(Phase.FAILED).isEmpty()) {
      in(Phase.FAILED).line("jobRun.failed(%s, cause);", Code.literal(conversion.node().name()));
    }
    declareRowsInUse();
    MemorizeRows.declareArrays(conversion, this);
    JobCode job = JobCode.of(plan);
    job.share(conversion.node(), this);
    job.findings(conversion.node()).forEach(conversion.outcome()::add);
    List<List<Field>> layouts = new ArrayList<>();
    plan.graph().hopsFrom(conversion.node()).forEach(link -> layouts.add(link.schema().fields()));
    if (layouts.stream().distinct().count() + (calls.isEmpty() ? 0 : 1) > 1) {
      target.severalLayouts();
    }
    ClassCompiler.Compiled compiled =
        ClassCompiler.compile(
            target,
            List.copyOf(parameters.values()),
            new JobScope(plan.name(), plan.job(), plan.project()),
            job.written(conversion.node(), statements, outsideCalls));
    compiled.findings().forEach(conversion.outcome()::add);
    compiled.jars().forEach(conversion.outcome()::needs);
    compiled.context().forEach(conversion.text()::noteUse);
    return compiled.java();
  }

  /** In Talend every row of a subjob is in scope, not only those of the component's own links. */
  private void declareRowsInUse() {
    JobPlan plan = conversion.plan();
    for (Link link : plan.graph().rowLinks()) {
      if (!rows.contains(link.name())
          && plan.mentions().uses(conversion.node(), link.name())
          && Identifiers.in(target.body()).unqualified().contains(link.name())) {
        row(link);
        if (plan.isShared(link)) {
          in(Phase.ENTER)
              .line("jobRun.copySharedRow(%s, %s);", Code.literal(link.name()), link.name());
        }
      }
    }
  }
}
