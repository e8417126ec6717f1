package dev.etl2hop.talend.component;

/** Converts the components of one type, or of one family. */
@FunctionalInterface
public interface ComponentConverter {
  /**
   * Adds what the component becomes to the conversion.
   *
   * @throws CannotConvert to leave a placeholder instead
   */
  void convert(Conversion conversion);
}
