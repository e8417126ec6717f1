package dev.etl2hop.talend.component;

import java.io.Serializable;

/**
 * Converts the components of one type, or of one family. It is serializable only so that the
 * generator of docs/components.md can tell which method a lambda stands for.
 */
@FunctionalInterface
public interface ComponentConverter extends Serializable {
  /**
   * Adds what the component becomes to the conversion.
   *
   * @throws CannotConvert to leave a placeholder instead
   */
  void convert(Conversion conversion);
}
