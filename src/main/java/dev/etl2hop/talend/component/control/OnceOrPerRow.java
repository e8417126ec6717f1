package dev.etl2hop.talend.component.control;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;

/** The class of a component that does its work once, or else for each row that it passes on. */
record OnceOrPerRow(Conversion conversion, TalendClass java, Code code) {
  static OnceOrPerRow of(Conversion conversion) {
    TalendClass java = conversion.java();
    if (conversion.optionalInput().isEmpty()) {
      return new OnceOrPerRow(conversion, java, java.in(Phase.PRODUCE));
    }
    java.input();
    return new OnceOrPerRow(conversion, java, java.in(Phase.ROW));
  }

  void finish() {
    conversion
        .optionalInput()
        .ifPresentOrElse(
            input -> java.forward(code, input.name(), input.schema(), conversion.outputs()),
            () -> conversion.outputs().forEach(output -> code.text(java.send(output))));
    java.finish();
  }
}
