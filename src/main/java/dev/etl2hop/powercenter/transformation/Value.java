package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.powercenter.model.PortType;

/** A field, under a name of its own in the job. Ports that only hand it on share it. */
record Value(String name, PortType type) {
  Field field() {
    return new Field(name, type.kind().field());
  }
}
