package dev.etl2hop.runtime.flow;

import java.util.List;
import org.apache.hop.core.IRowSet;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** The hops out of a generated class, and the signals that go down them. */
public final class Exits {
  private final Neighbour self;
  private final Outlet[] outlets;

  /** To be called when the pipeline runs: only then are all its classes known. */
  public Exits(TransformClassBase transform) throws Exception {
    self = Neighbour.named(transform, transform.getTransformName());
    List<IRowSet> queues = transform.getOutputRowSets();
    outlets = new Outlet[queues.size()];
    for (int i = 0; i < outlets.length; i++) {
      outlets[i] = new Outlet(transform, (IRowSet) queues.get(i));
    }
  }

  public void send(String tag, Object row) throws Exception {
    for (Outlet outlet : outlets) {
      if (outlet.takes(tag)) {
        outlet.send(row);
      }
    }
  }

  public void turn(String tag) throws Exception {
    for (Outlet outlet : outlets) {
      if (outlet.takes(tag)) {
        outlet.neighbour.signal("turn");
      }
    }
  }

  public void begin(boolean behindQueuesToo) throws Exception {
    self.mark(Neighbour.SENDING);
    for (Outlet outlet : outlets) {
      if (outlet.follows()) {
        outlet.neighbour.signal("begin");
      } else if (behindQueuesToo && outlet.neighbour == null) {
        outlet.awaitBeginning();
      }
    }
  }

  /** Takes the classes that follow this one into a phase. */
  public void lead(String phase) throws Exception {
    for (Outlet outlet : outlets) {
      if (outlet.follows()) {
        outlet.neighbour.signal(phase);
      }
    }
  }

  public void finish() throws Exception {
    for (Outlet outlet : outlets) {
      if (outlet.neighbour != null) {
        outlet.neighbour.signal("finish");
      }
    }
  }

  /** Whether a class downstream runs this flow when it wants the rows. */
  public boolean arePulled() throws Exception {
    for (Outlet outlet : outlets) {
      if (outlet.neighbour != null
          && (!outlet.follows() || Boolean.TRUE.equals(outlet.neighbour.signal("pulled?")))) {
        return true;
      }
    }
    return false;
  }
}
