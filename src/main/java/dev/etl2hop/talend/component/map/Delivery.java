package dev.etl2hop.talend.component.map;

import dev.etl2hop.talend.model.Link;
import java.util.function.Function;

/**
 * How a map hands its rows on, which is where tXMLMap differs from tMap.
 *
 * @param survivesErrors whether a failing expression drops the row, and not the job
 * @param guard the head of an if statement around the filling of a link's row; may be empty
 * @param send the statement that takes a link's row
 */
record Delivery(
    boolean survivesErrors, Function<Link, String> guard, Function<Link, String> send) {}
