import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.hop.core.HopEnvironment;
import org.apache.hop.core.Result;
import org.apache.hop.core.logging.HopLogStore;
import org.apache.hop.core.logging.LogLevel;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.variables.Variables;
import org.apache.hop.metadata.util.HopMetadataInstance;
import org.apache.hop.metadata.util.HopMetadataUtil;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.engine.PipelineEngineFactory;
import org.apache.hop.workflow.WorkflowMeta;
import org.apache.hop.workflow.engine.WorkflowEngineFactory;

/**
 * Runs on Hop's class path, and keeps one Hop warm for many tests. Each line of input is a request
 * in JSON, and each line of output is its answer.
 */
public class HopRunner {
  private static final ObjectMapper JSON = new ObjectMapper();

  public static void main(String[] arguments) throws Exception {
    PrintStream answers = System.out;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream console = new PrintStream(log, true, StandardCharsets.UTF_8);
    System.setOut(console);
    System.setErr(console);
    HopEnvironment.init();
    HopLogStore.init();
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      log.reset();
      boolean succeeded = false;
      try {
        succeeded = run(JSON.readTree(line));
      } catch (Exception e) {
        e.printStackTrace();
      }
      answers.println(
          JSON.writeValueAsString(
              Map.of("succeeded", succeeded, "log", log.toString(StandardCharsets.UTF_8))));
    }
    System.exit(0);
  }

  private static boolean run(JsonNode request) throws Exception {
    String project = request.get("project").asText();
    String entry = project + "/" + request.get("entry").asText();
    IVariables variables = Variables.getADefaultVariableSpace();
    variables.setVariable("PROJECT_HOME", project);
    variables.setVariable("HOP_METADATA_FOLDER", project + "/metadata");
    variables.setVariable("HOP_ENVIRONMENT_NAME", request.get("environment").asText());
    for (String kind : new String[] {"config", "secrets"}) {
      File file =
          new File(
              project,
              "environments/" + request.get("environment").asText() + "-" + kind + ".json");
      if (file.exists()) {
        for (JsonNode variable : JSON.readTree(file).get("variables")) {
          variables.setVariable(variable.get("name").asText(), variable.get("value").asText());
        }
      }
    }
    request
        .get("variables")
        .properties()
        .forEach(each -> variables.setVariable(each.getKey(), each.getValue().asText()));
    var metadata = HopMetadataUtil.getStandardHopMetadataProvider(variables);
    HopMetadataInstance.setMetadataProvider(metadata);
    if (entry.endsWith(".hpl")) {
      var pipeline =
          PipelineEngineFactory.createPipelineEngine(
              variables, "local", metadata, new PipelineMeta(entry, metadata, variables));
      pipeline.setLogLevel(LogLevel.BASIC);
      pipeline.setMetadataProvider(metadata);
      pipeline.execute();
      pipeline.waitUntilFinished();
      return pipeline.getErrors() == 0;
    }
    var meta = new WorkflowMeta(variables, entry, metadata);
    var workflow =
        WorkflowEngineFactory.createWorkflowEngine(variables, "local", metadata, meta, null);
    workflow.setLogLevel(LogLevel.BASIC);
    workflow.copyParametersFromDefinitions(meta);
    for (String name : workflow.listParameters()) {
      workflow.setParameterValue(name, variables.getVariable(name));
    }
    workflow.activateParameters(workflow);
    Result result = workflow.startExecution();
    return result.isResult();
  }
}
