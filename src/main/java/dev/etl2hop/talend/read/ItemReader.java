package dev.etl2hop.talend.read;

import com.google.common.io.Resources;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.SafeXml;
import dev.etl2hop.source.SourceJob;
import dev.etl2hop.talend.model.Job;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltExecutable;

/** Reads one item outside the routes, as joblets and tests need. */
public final class ItemReader {
  private static final XsltExecutable STYLESHEET = compile();

  private ItemReader() {}

  /** What the routes hand to {@link SourceJob#convert}. */
  public static byte[] normalise(InputStream item) throws IOException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Xslt30Transformer transformer = STYLESHEET.load30();
    transformer.setErrorReporter(error -> {});
    try {
      transformer.transform(
          new SAXSource(SafeXml.reader(), SafeXml.source(item)), transformer.newSerializer(output));
    } catch (SaxonApiException e) {
      throw new IOException(e.getMessage(), e);
    }
    return output.toByteArray();
  }

  /** Normalises and converts a job of an index. */
  public static ConvertedJob convert(SourceJob job) throws IOException {
    try (InputStream item = job.open()) {
      return job.convert(normalise(item));
    }
  }

  /** A job or joblet on its own, so that its context variables have their plain names. */
  public static Job read(Path item) throws IOException {
    JobContexts contexts = ItemOutline.of(item, false).contexts();
    try (InputStream input = XmlWalk.open(item)) {
      return NormalForm.parse(normalise(input))
          .toJob(contexts.defaultName(), contexts.variables(name -> name));
    }
  }

  private static XsltExecutable compile() {
    try {
      return new Processor(false)
          .newXsltCompiler()
          .compile(new StreamSource(Resources.getResource(TalendJob.STYLESHEET).toString()));
    } catch (SaxonApiException e) {
      throw new IllegalStateException(e);
    }
  }
}
