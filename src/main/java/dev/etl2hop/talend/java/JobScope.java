package dev.etl2hop.talend.java;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.JobName;
import dev.etl2hop.talend.model.ContextVariable;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.TalendProject;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Declares in a generated class the names of Talend's job that its code uses. */
public final class JobScope {
  /** What Talend imports into every job. */
  private static final List<String> IMPORTS =
      List.of(
          "java.io.ByteArrayInputStream",
          "java.io.ByteArrayOutputStream",
          "java.io.DataInputStream",
          "java.io.DataOutputStream",
          "java.io.IOException",
          "java.io.ObjectInputStream",
          "java.io.ObjectOutputStream",
          "java.math.BigDecimal",
          "java.text.ParseException",
          "java.text.SimpleDateFormat",
          "java.util.Date",
          "java.util.List");

  /** It starts at the letters that all its forms have, which is many times as quick to find. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "ontext(?:(?<=\\bcontext)\\s*\\.\\s*(\\w+\\s*([-+*/%|&]?=[^=]|\\+\\+|--)|put|set|load|sync|remove)"
              + "|(?=\\s*[,)])(?<=[(,]\\s{0,200}context)"
              + "|\\b(?<=(?:\\+\\+|--)\\s{0,20}context|\\bjobContext))");

  private static final Pattern WHOLE_CONTEXT =
      Pattern.compile(
          "ontext\\b(?:(?<=\\bcontext)(?!\\s*\\.\\s*\\w++\\s*+(?!\\())|(?<=\\bjobContext))");

  private final JobName name;
  private final Job job;
  private final TalendProject project;

  public JobScope(JobName name, Job job, TalendProject project) {
    this.name = name;
    this.job = job;
    this.project = project;
  }

  public static boolean assignsContext(String code) {
    return ASSIGNMENT.matcher(code).find();
  }

  static List<String> importsFor(Identifiers names, Collection<String> stated) {
    return IMPORTS.stream()
        .filter(type -> names.unqualified().contains(simpleName(type)))
        .filter(
            type -> stated.stream().noneMatch(line -> line.endsWith("." + simpleName(type) + ";")))
        .map(type -> "import " + type + ";")
        .toList();
  }

  static boolean imports(String simpleName) {
    return IMPORTS.stream().anyMatch(type -> simpleName(type).equals(simpleName));
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  /** Adds the declarations, and gives the context variables that the code names. */
  List<ContextVariable> declare(ComponentClass target, String code, Identifiers names) {
    Set<String> used = names.unqualified();
    // A link or a variable of the user's hides the job's own of that name.
    Set<String> taken = Identifiers.in(target.fields().toString()).unqualified();
    Code constructor = new Code();
    Map<String, String> values = new LinkedHashMap<>();
    values.put("java.util.Map<String, Object> globalMap", "jobRun.globalMap()");
    values.put("java.util.List<String[]> globalBuffer", "jobRun.buffer()");
    values.put("String pid", "jobRun.pid()");
    values.put("String rootPid", "jobRun.rootPid()");
    values.put("String fatherPid", "jobRun.fatherPid()");
    values.put("long startTime", "jobRun.startTime()");
    values.put("boolean isChildJob", "jobRun.parentState() != null");
    values.put("String jobName", Code.literal(name.name()));
    values.put("String jobVersion", Code.literal(name.version()));
    values.put("String projectName", Code.literal(project.name()));
    values.put("String contextStr", "jobRun.resolve(\"${HOP_ENVIRONMENT_NAME}\")");
    values.forEach((declaration, value) -> {
      String field = declaration.substring(declaration.lastIndexOf(' ') + 1);
      if ((used.contains(field) || code.contains("this." + field)) && !taken.contains(field)) {
        target.fields().line("%s;", declaration);
        constructor.line("%s = %s;", field, value);
      }
    });
    if (names.all().contains("Numeric")) {
      target.first(Phase.ENTER).line("Numeric.useSequences(sequences);");
      target.fields().line("java.util.Map<String, Integer> sequences;");
      constructor.line("sequences = jobRun.sequences();");
    }
    List<ContextVariable> named = List.of();
    if (used.contains("context") || used.contains("jobContext")) {
      named =
          job.context().stream()
              .filter(
                  each -> names.all().contains(each.name()) || names.all().contains(getterOf(each)))
              .toList();
      declareContext(target, WHOLE_CONTEXT.matcher(code).find() ? job.context() : named, names);
      constructor.line("jobContext = new JobContext(jobRun, context);");
      if (assignsContext(code)) {
        target.in(Phase.LEAVE).line("jobContext.save();");
      }
    }
    if (used.contains("jobRun") || constructor.toString().contains("jobRun")) {
      target.fields().line("JobRun jobRun;");
      target.preamble().line("jobRun = new JobRun(transform, %s);", Code.literal(name.baseName()));
    }
    target.preamble().add(constructor);
    return named;
  }

  private static String getterOf(ContextVariable variable) {
    String name = variable.name();
    return "get" + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  private static void declareContext(
      ComponentClass target, List<ContextVariable> variables, Identifiers names) {
    target.fields().line("final ContextProperties context = new ContextProperties();");
    target.fields().line("JobContext jobContext;");
    target.first(Phase.ENTER).line("jobContext.refresh();");
    Code members = target.members().blank();
    members.open("public class ContextProperties extends Properties");
    for (ContextVariable variable : variables) {
      String type = variable.type().javaType(true);
      String field = variable.name();
      String getter = getterOf(variable);
      members.line("public %s %s;", type, field);
      if (names.all().contains(getter)) {
        members.line("public %s %s() { return %s; }", type, getter, field);
      }
    }
    if (names.all().contains("synchronizeContext")) {
      members.line(
          "public void synchronizeContext() throws Exception { jobContext.synchronize(); }");
    }
    members.close();
  }
}
