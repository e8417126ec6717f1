package dev.etl2hop.runtime.database;

import java.sql.BatchUpdateException;
import java.sql.Savepoint;
import java.sql.Statement;

/**
 * Writes rows to a table. The statements that it is given make the data action: with a lookup, a
 * row is updated if it is there and else inserted; with an update and an insert, it is inserted if
 * the update changes nothing.
 */
public final class TableWriter {
  public RowStatement lookup;
  public RowStatement insert;
  public RowStatement update;
  public RowStatement delete;

  /** MySQL's REPLACE, which counts the rows that it deletes too. */
  public RowStatement replace;

  /** An insert that counts two rows, in MySQL, when it updates one. */
  public RowStatement upsert;

  /** For an action of one statement; 0 runs it at once for each row. */
  public int batchSize;

  /** Keeps a failed row from ending a PostgreSQL transaction. */
  public boolean savepoints;

  public int lines;
  public int inserted;
  public int updated;
  public int deleted;

  private final DatabaseSession session;
  private final SqlErrors errors;
  private int waiting;

  public TableWriter(DatabaseSession session, SqlErrors errors) {
    this.session = session;
    this.errors = errors;
  }

  /** False when the database refused the row. A batch's refusals come too late for that. */
  public boolean write(Object row) throws Exception {
    boolean accepted = true;
    if (batchSize == 0) {
      accepted = writeNow(row, lookup != null && lookup.finds(row));
    } else {
      batched().bind(row);
      batched().statement.addBatch();
      if (++waiting >= batchSize) {
        flush();
      }
    }
    lines++;
    if (session.countRow()) {
      finish();
    }
    return accepted;
  }

  public void finish() throws Exception {
    flush();
    session.commit();
  }

  private boolean writeNow(Object row, boolean found) throws Exception {
    Savepoint savepoint =
        savepoints && !session.connection.getAutoCommit()
            ? session.connection.setSavepoint()
            : null;
    try {
      act(row, found);
    } catch (Exception cause) {
      if (savepoint != null) {
        session.connection.rollback(savepoint);
      }
      errors.handle(cause);
      return false;
    }
    if (savepoint != null) {
      session.connection.releaseSavepoint(savepoint);
    }
    return true;
  }

  private void act(Object row, boolean found) throws Exception {
    if (delete != null) {
      deleted += delete.execute(row);
    } else if (replace != null) {
      deleted += Math.max(0, replace.execute(row) - 1);
      inserted++;
    } else if (upsert != null) {
      if (upsert.execute(row) == 1) {
        inserted++;
      } else {
        updated++;
      }
    } else if (lookup == null) {
      int changed = update == null ? 0 : update.execute(row);
      updated += changed;
      if (changed == 0 && insert != null) {
        inserted += insert.execute(row);
      }
    } else if (!found) {
      inserted += insert.execute(row);
    } else if (update != null) {
      updated += update.execute(row);
    }
  }

  private RowStatement batched() {
    return insert != null ? insert : update != null ? update : delete;
  }

  private void flush() throws Exception {
    if (waiting == 0) {
      return;
    }
    waiting = 0;
    int[] counts;
    try {
      counts = batched().statement.executeBatch();
    } catch (BatchUpdateException cause) {
      errors.handle(cause);
      counts = cause.getUpdateCounts() == null ? new int[0] : cause.getUpdateCounts();
    }
    int rows = 0;
    for (int count : counts) {
      rows += count == Statement.SUCCESS_NO_INFO && insert != null ? 1 : Math.max(0, count);
    }
    if (insert != null) {
      inserted += rows;
    } else if (update != null) {
      updated += rows;
    } else {
      deleted += rows;
    }
  }
}
