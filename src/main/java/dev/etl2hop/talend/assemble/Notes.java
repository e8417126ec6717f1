package dev.etl2hop.talend.assemble;

import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.Note;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.Workflow;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.Subjob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shares the notes of a job's canvas out among its files. */
final class Notes {
  private Notes() {}

  /** The notes whose nearest component is in this subjob. */
  static List<Note> beside(Subjob subjob, JobPlan plan) {
    return plan.job().notes().stream()
        .filter(note ->
            plan.graph().nodes().stream()
                .min(Comparator.comparingDouble(node -> distance(node.position(), note.position())))
                .filter(subjob.nodes()::contains)
                .isPresent())
        .toList();
  }

  /** Puts the notes that no pipeline took into the last workflow, which is the job's entry. */
  static List<HopDocument> withTheRest(List<HopDocument> documents, String entry, Job job) {
    List<Note> rest = new ArrayList<>(job.notes());
    documents.forEach(document -> rest.removeAll(document.notes()));
    return documents.stream()
        .map(document ->
            document instanceof Workflow flow && flow.path().equals(entry)
                ? new Workflow(
                    entry, flow.purpose(), flow.parameters(), flow.elements(), flow.hops(), rest)
                : document)
        .toList();
  }

  private static double distance(Position one, Position other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y());
  }
}
