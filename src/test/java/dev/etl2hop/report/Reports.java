package dev.etl2hop.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Invented reports. A component's type decides its finding. */
public final class Reports {
  private Reports() {}

  /** Each component becomes a transform of its name, and a tMap a second one too. */
  public static JobReport job(String name, List<String> types, String... children) {
    JobName job = new JobNames().claim(name, "0.1", "daily");
    String file = job.stem() + ".hpl";
    List<ComponentReport> components = new ArrayList<>();
    List<Canvas.Box> source = new ArrayList<>();
    List<Canvas.Box> hop = new ArrayList<>();
    List<Canvas.Arrow> arrows = new ArrayList<>();
    for (String type : types) {
      int place = components.size();
      String component = type + "_" + (place + 1);
      List<String> made =
          type.equals("tMap") ? List.of(component, component + "_out") : List.of(component);
      components.add(
          new ComponentReport(
              component,
              type,
              findings(type),
              made.stream().map(each -> new HopElement(file, each)).toList()));
      source.add(new Canvas.Box(component, component, type, 128 * place, 0));
      made.forEach(each ->
          hop.add(new Canvas.Box(each, each, "Dummy", 128 * place, 96 * made.indexOf(each))));
      if (place > 0) {
        arrows.add(new Canvas.Arrow(source.get(place - 1).name(), component, "row" + place, false));
      }
    }
    return new JobReport(
        job,
        Optional.of(file),
        List.of(new FileReport(file, "The job's one data flow.", new Canvas(hop, arrows))),
        components,
        List.of(),
        new Canvas(source, arrows),
        Arrays.stream(children).map(child -> "jobs/daily/" + child + "_0_1").toList(),
        List.of(new DataAccess(DataAccess.Direction.WRITES, DataAccess.Kind.TABLE, "dw." + name)),
        List.of());
  }

  /** Orders is ready; Stock and Billing need work; Nightly waits for Stock. */
  static ProjectReport shop() {
    return of(
        job("Orders", List.of("tInput", "tMap", "tOutput"))
            .requiring(
                new Requirement(Requirement.Kind.PASSWORD, "dw_Password", "For the warehouse")),
        job("Stock", List.of("tSapInput", "tOutput")),
        job("Billing", List.of("tSapInput", "tJava")),
        job("Nightly", List.of("tRunJob"), "Orders", "Stock"));
  }

  static ProjectReport of(JobReport... jobs) {
    return new ProjectReport(
        "shop",
        List.of(jobs),
        List.of(new SkippedItem("Bus", "0.1", "route", "Only standard jobs are converted.")),
        new Changes(
            List.of("daily/Orders"),
            List.of(),
            List.of(),
            List.of(new Changes.StatusChange("daily/Stock", Status.AUTO, Status.UNSUPPORTED)),
            List.of(new Changes.EditedFile("jobs/a.hpl", Optional.empty()))));
  }

  /** Jobs of twenty components, a quarter of which have findings. */
  static ProjectReport large(int size) {
    List<String> types =
        Collections.nCopies(5, List.of("tFileInputDelimited", "tMap", "tJava", "tMysqlOutput"))
            .stream()
            .flatMap(List::stream)
            .toList();
    return of(
        IntStream.range(0, size)
            .mapToObj(number -> job("LoadWarehouse" + number, types, "LoadWarehouse" + number / 2))
            .toArray(JobReport[]::new));
  }

  static String file(ProjectReport report, String name) throws IOException {
    return ReportFiles.of(report).stream()
        .filter(file -> file.path().equals("report/" + name))
        .findFirst()
        .orElseThrow()
        .content()
        .asCharSource(StandardCharsets.UTF_8)
        .read();
  }

  private static List<Finding> findings(String type) {
    return switch (type) {
      case "tSapInput" ->
          List.of(FindingKind.unsupported("no-converter", "No converter.", "Rebuild it.").with());
      case "tJava" ->
          List.of(
              FindingKind.manual("code", "It does not compile.", "Rewrite the code.")
                  .with()
                  .at("CODE")
                  .quoting("if (a < b) open(\"</script><img src=x>ftp://me:hunter2@files\");"));
      default -> List.of();
    };
  }
}
