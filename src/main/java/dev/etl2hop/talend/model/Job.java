package dev.etl2hop.talend.model;

import dev.etl2hop.hop.model.Note;
import java.util.List;

/**
 * A job or a joblet, with deactivated components and links still in it.
 *
 * @param settings the job's own, such as MULTI_THREAD_EXECATION
 */
public record Job(
    Settings settings,
    String defaultContext,
    List<ContextVariable> context,
    List<Node> nodes,
    List<Link> links,
    List<Note> notes) {}
