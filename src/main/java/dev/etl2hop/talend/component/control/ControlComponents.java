package dev.etl2hop.talend.component.control;

import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.plan.Synthetic;

/** The components that decide what runs, and when. */
public final class ControlComponents {
  private ControlComponents() {}

  public static void register(Registry registry) {
    registry.add("tPrejob tPostjob", "A workflow of its own", conversion -> {});
    registry.add(Synthetic.CONDITION, "Java class", Bookkeeping::condition);
    registry.add(Synthetic.CHILD_START, "Java class", Bookkeeping::childStart);
    registry.add(Synthetic.FAILURE, "Java class", Bookkeeping::failure);
    registry.addLoop(Synthetic.EACH_ROW, "Java class", Bookkeeping::eachRow);
  }
}
