package dev.etl2hop.runtime.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hop.core.IRowSet;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.pipeline.transform.IRowListener;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.InfoTransformDefinition;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/**
 * What a generated class does, in phases: load, begin, a call of row for each row, end and close.
 *
 * <p>Hop gives each transform a thread and each hop a queue. Where a hop joins two generated
 * classes, the first calls the second instead. They then see each row, each shared value and each
 * failure in the order that the source tool gives, and no time goes into the queue.
 */
public class Component {
  /** The tag of an info transform that gives no rows, but runs this flow once for each turn. */
  public static final String LOOP = "loop";

  /** Public, since Janino gives the inner classes of a subclass no way to a protected field. */
  public final TransformClassBase transform;

  /** Whether the classes behind queues begin before this one too, so that they do so in order. */
  protected boolean awaitsOutputs;

  private final Class<?> inputType;
  private final CountDownLatch finished = new CountDownLatch(1);
  private Exits exits;
  private Class<?> pulledType;
  private List<Object> pulledRows;
  private IRowMeta inputLayout;
  private RowClass inputClass;
  private boolean loaded;
  private boolean open;

  /** The input type has a public field for each column; null takes Hop's rows as they are. */
  public Component(TransformClassBase transform, Class<?> inputType) {
    this.transform = transform;
    this.inputType = inputType;
    Map<String, Object> offers = Neighbour.announce(transform);
    offers.put("rows", new Receiver());
    for (String phase : "pulled? pull turn load begin end close finish".split(" ")) {
      offers.put(phase, new Signal(phase));
    }
    for (Object info : transform.getMeta().getInfoTransformDefinitions()) {
      offers.put("pulls " + ((InfoTransformDefinition) info).getTransformName(), true);
    }
  }

  /** Reads the lookups, before anything in the flow begins. */
  public void load() throws Exception {}

  /** Runs after the components downstream have begun, and again each time the flow is pulled. */
  public void begin() throws Exception {}

  /** Makes the rows, in a component that has no main input. */
  public void produce() throws Exception {}

  public void row(Object incoming) throws Exception {}

  /** Runs after the last row, unless something failed. */
  public void end() throws Exception {}

  /** Runs after begin was entered, whatever happened since. */
  public void close() throws Exception {}

  /** True when rows go out only in end: the components downstream then begin just before it. */
  protected boolean holdsRows() {
    return false;
  }

  /** Runs whenever control comes to this class's own code. */
  public void enter() throws Exception {}

  /** Runs whenever control leaves this class's own code. */
  public void leave() throws Exception {}

  /** Runs when the exception that stops the pipeline arose here. */
  public void failed(Exception cause) throws Exception {}

  /** The whole of the transform's processRow. */
  public final boolean run() {
    try {
      if (!Inlets.isCalled(transform) && !exits().arePulled()) {
        try {
          flow();
        } catch (Throwable failure) {
          Failure.stop(transform, failure);
        }
        finish();
      }
      boolean over = false;
      while (!over) {
        over = finished.await(20L, TimeUnit.MILLISECONDS) || transform.isStopped();
      }
    } catch (Exception failure) {
      Failure.stop(transform, failure);
    }
    transform.setOutputDone();
    return false;
  }

  /** Sends a row down the hops with this tag, and down those that have none. */
  public final void send(String tag, Object outgoing) throws Exception {
    checkRunning();
    leave();
    exits.send(tag, outgoing);
    enter();
  }

  /** Runs the flow that starts at the target with this tag, which has this class as its loop. */
  protected final void turn(String tag) throws Exception {
    checkRunning();
    leave();
    exits.turn(tag);
    enter();
  }

  /** Runs the flow behind an info transform, and gives its rows. */
  protected final List<Object> readAll(String tag, Class<?> type) throws Exception {
    List<Object> rows = new ArrayList<Object>();
    pull(tag, type, rows);
    return rows;
  }

  /** Runs the flow behind an info transform, with a call of row for each of its rows. */
  protected final void stream(String tag, Class<?> type) throws Exception {
    pull(tag, type, null);
  }

  /** A value from the Parameters tab, with its variables resolved. */
  protected final String parameter(String tag) {
    String text = (String) transform.getData().parameterMap.get(tag);
    return text == null ? "" : transform.getPipeline().resolve(text);
  }

  /** Ends this class's work when another transform has failed, or the user has stopped the run. */
  public final void checkRunning() {
    Inlets.checkRunning(transform);
  }

  private boolean pull(String tag, Class<?> type, List<Object> rows) throws Exception {
    boolean found = false;
    leave();
    pulledType = type == null ? Object[].class : type;
    pulledRows = rows;
    inputLayout = null;
    for (Object each : transform.getMeta().getInfoTransformDefinitions()) {
      InfoTransformDefinition info = (InfoTransformDefinition) each;
      for (IRowSet queue : Inlets.all(transform)) {
        if (tag.equals(info.getTag())
            && queue.getOriginTransformName().equals(info.getTransformName())) {
          found = true;
          runSource(queue);
        }
      }
    }
    pulledType = null;
    pulledRows = null;
    inputLayout = null;
    enter();
    return found;
  }

  private void runSource(IRowSet queue) throws Exception {
    Neighbour source = Neighbour.named(transform, queue.getOriginTransformName());
    if (source != null) {
      source.signal("pull");
    } else {
      receiveAll(queue);
    }
  }

  private void receiveAll(IRowSet queue) throws Exception {
    for (Object[] row = Inlets.next(transform, queue);
        row != null;
        row = Inlets.next(transform, queue)) {
      receive(queue.getRowMeta(), row);
    }
  }

  private void receive(IRowMeta layout, Object[] row) throws Exception {
    try {
      transform.incrementLinesRead();
      Class<?> type = pulledType == null ? inputType : pulledType;
      if (layout != inputLayout) {
        inputLayout = layout;
        inputClass = type == null || type.isArray() ? null : new RowClass(type, layout);
      }
      Object incoming = inputClass == null ? (Object) row : inputClass.read(row);
      if (pulledRows != null) {
        pulledRows.add(incoming);
      } else {
        enter();
        row(incoming);
        leave();
      }
    } catch (Exception cause) {
      throw blame(cause);
    }
  }

  private void flow() throws Exception {
    IRowSet queue = Inlets.main(transform);
    try {
      checkRunning();
      loadAll();
      if (queue == null) {
        beginAll();
        perform("produce");
      } else {
        Inlets.awaitBeginning(transform, queue);
        beginAll();
        receiveAll(queue);
      }
      endAll();
    } finally {
      closeAll();
    }
  }

  private void loadAll() throws Exception {
    if (!loaded) {
      loaded = true;
      exits();
      perform("load");
      exits().lead("load");
    }
  }

  private void beginAll() throws Exception {
    if (!holdsRows()) {
      exits().begin(awaitsOutputs);
    }
    open = true;
    perform("begin");
  }

  private void endAll() throws Exception {
    if (holdsRows()) {
      exits().begin(awaitsOutputs);
    }
    perform("end");
    closeSelf();
    exits().lead("end");
  }

  private void closeAll() throws Exception {
    loaded = false;
    try {
      closeSelf();
    } finally {
      exits().lead("close");
    }
  }

  private void closeSelf() throws Exception {
    if (open) {
      open = false;
      perform("close");
    }
  }

  private void perform(String phase) throws Exception {
    try {
      enter();
      switch (phase) {
        case "load":
          load();
          break;
        case "begin":
          begin();
          break;
        case "produce":
          produce();
          break;
        case "end":
          end();
          break;
        default:
          close();
      }
      leave();
    } catch (Exception cause) {
      throw blame(cause);
    }
  }

  private Exception blame(Exception cause) throws Exception {
    if (Failure.claim(transform, cause)) {
      leave();
      failed(cause);
    }
    return cause;
  }

  private void finish() throws Exception {
    if (finished.getCount() == 0) {
      return;
    }
    finished.countDown();
    exits().finish();
    Inlets.finish(transform);
  }

  private synchronized Exits exits() throws Exception {
    if (exits == null) {
      exits = new Exits(transform);
    }
    return exits;
  }

  Object answer(String phase) throws Exception {
    switch (phase) {
      case "pulled?":
        return Boolean.valueOf(exits().arePulled());
      case "pull":
        if (Inlets.isCalled(transform)) {
          runSource(Inlets.main(transform));
        } else if (!pull(LOOP, null, null)) {
          flow();
        }
        break;
      case "turn":
        flow();
        break;
      case "load":
        loadAll();
        break;
      case "begin":
        beginAll();
        break;
      case "end":
        endAll();
        break;
      case "close":
        closeAll();
        break;
      default:
        finish();
    }
    return null;
  }

  final class Signal implements Callable<Object> {
    private final String phase;

    Signal(String phase) {
      this.phase = phase;
    }

    @Override
    public Object call() throws Exception {
      return answer(phase);
    }
  }

  final class Receiver implements IRowListener {
    @Override
    public void rowWrittenEvent(IRowMeta layout, Object[] row) throws HopTransformException {
      try {
        receive(layout, row);
      } catch (Exception cause) {
        throw new HopTransformException(cause);
      }
    }

    @Override
    public void rowReadEvent(IRowMeta layout, Object[] row) {}

    @Override
    public void errorRowWrittenEvent(IRowMeta layout, Object[] row) {}
  }
}
