package dev.etl2hop.powercenter.read;

import dev.etl2hop.report.JobName;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.Limits;
import dev.etl2hop.source.OverLimit;
import dev.etl2hop.source.SourceJob;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.Function;
import java.util.function.Supplier;

/** A job whose XML is put together from the objects of an export when it is opened. */
record AssembledJob(
    JobName name,
    String stylesheet,
    Supplier<XmlElement> document,
    Function<byte[], ConvertedJob> converter)
    implements SourceJob {
  @Override
  public InputStream open() throws OverLimit {
    byte[] xml = document.get().bytes();
    Limits.checkJobSize(xml.length);
    return new ByteArrayInputStream(xml);
  }

  @Override
  public ConvertedJob convert(byte[] normalised) {
    return converter.apply(normalised);
  }
}
