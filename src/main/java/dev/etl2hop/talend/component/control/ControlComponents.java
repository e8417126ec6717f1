package dev.etl2hop.talend.component.control;

import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.plan.Synthetic;

/** The components that decide what runs and when, and those that keep a job's state. */
public final class ControlComponents {
  private static final String JAVA = "Java class";
  private static final String LOOP = "Java class with an executor";

  private ControlComponents() {}

  public static void register(Registry registry) {
    registry.add("tPrejob tPostjob", "A workflow of its own", conversion -> {});
    registry.add(
        "tParallelize", "Java class with an executor for each branch", Parallelize::convert);
    registry.add("tRunJob", "Workflow action, or a Java class with an executor", RunJob::convert);
    registry.add("tDie", "Abort action, or a Java class", Messages::die);
    registry.add("tWarn", "Write to Log action, or a Java class", Messages::warn);
    registry.add("tAssert", JAVA, Messages::assertion);
    registry.add("tMsgBox", "Write to Log action, or a Java class", Messages::box);
    registry.add("tSleep", "Wait For action, or a Java class", Timing::sleep);
    registry.add("tChronometerStart", JAVA, Timing::start);
    registry.add("tChronometerStop", JAVA, Timing::stop);
    registry.add(
        "tLogCatcher tAssertCatcher tStatCatcher tFlowMeterCatcher", JAVA, Catchers::convert);
    registry.add("tFlowMeter", "Dummy, or a Java class", Catchers::meter);
    registry.addLoop("tLoop", LOOP, Loops::loop);
    registry.addLoop("tInfiniteLoop", LOOP, Loops::infinite);
    registry.addLoop("tForeach", LOOP, Loops::forEach);
    registry.addLoop("tFlowToIterate " + Synthetic.EACH_ROW, LOOP, Loops::flowToIterate);
    registry.add("tIterateToFlow", JAVA, Loops::iterateToFlow);
    registry.addLoop("tFileList", LOOP, FileLoops::list);
    registry.addLoop("tWaitForFile", LOOP, FileLoops::waitFor);
    registry.add("tContextLoad", JAVA, Contexts::load);
    registry.add("tContextDump", JAVA, Contexts::dump);
    registry.add("tHashOutput", JAVA, Stores::hashOutput);
    registry.add("tHashInput", JAVA, Stores::hashInput);
    registry.add("tBufferOutput", JAVA, Stores::bufferOutput);
    registry.add("tBufferInput", JAVA, Stores::bufferInput);
    registry.add(Synthetic.IMPLICIT_CONTEXT, JAVA, Contexts::implicit);
    registry.add(Synthetic.CONDITION, JAVA, Conditions::convert);
    registry.add(Synthetic.FAILURE, JAVA, Catchers::failure);
    registry.add(Synthetic.STATISTICS, JAVA, Catchers::statistics);
    registry.add(Synthetic.REFUSED, "Placeholder", Conditions::refuse);
  }
}
