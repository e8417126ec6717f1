package dev.etl2hop.talend.component.database;

import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;

/** Short ways to put a table into a test's job. */
final class Tables {
  private Tables() {}

  /** An Output component for the table "item", behind a file with the same columns. */
  static TestComponent load(TestJob job, TestComponent output, String columns) {
    return job.input("in.csv", columns).to(output).text("TABLE", "item");
  }
}
