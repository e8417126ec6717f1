package dev.etl2hop.talend.component.map;

import java.util.List;

/**
 * What a lookup with a Document column adds to a plain one.
 *
 * @param flatten the method that makes a row of each of the document's loop nodes
 */
record DocumentLookup(String flatten, List<Key> keys) {
  /** A key within the document, as Java for its two sides. */
  record Key(String lookupValue, String mainValue) {}
}
